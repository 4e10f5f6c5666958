import shutil

import pytest

from benchmarks import ratings


@pytest.mark.parametrize("flags", [[], ["--write"]])
def test_the_shipped_ratings_are_rewritten_only_when_asked(flags, tmp_path, monkeypatch):
    table = shutil.copy(ratings.LEVEL_RATINGS, tmp_path / "ratings.toml")
    before = table.read_text("utf-8")
    monkeypatch.setattr(ratings, "LEVEL_RATINGS", table)
    monkeypatch.setattr("sys.argv", ["ratings", "easy", "--deals", "2", *flags])
    ratings.main()
    assert (table.read_text("utf-8") != before) == bool(flags)
