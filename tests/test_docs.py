"""The manual's links lead somewhere, and it covers every command, setting and house rule."""

import re
from pathlib import Path

from lastcard.cli.arguments import build_parser
from lastcard.games import GAMES
from lastcard.profile.fields import every_field

ROOT = Path(__file__).parents[1]
MANUAL = sorted(ROOT.glob("docs/*.md"))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_and_anchor_exists():
    broken = []
    for page in [*ROOT.glob("*.md"), *MANUAL]:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme = prose(ROOT / "README.md")
    assert [page.name for page in MANUAL if f"](docs/{page.name}) |" not in readme] == []


def test_every_command_is_listed():
    commands = re.findall(r"^    (\w+)", build_parser().format_help(), flags=re.MULTILINE)
    playing = prose(ROOT / "docs" / "playing.md")
    assert "serve" in commands
    assert [command for command in commands if f"`lastcard {command}" not in playing] == []


def test_every_setting_is_listed():
    settings = prose(ROOT / "docs" / "settings.md")
    assert [key for key in every_field() if f"`{key}`" not in settings] == []


def test_every_house_rule_and_preset_is_listed():
    rules = prose(ROOT / "docs" / "rules.md")
    names = [name for game in GAMES.values() for name in (*game.presets, *(rule.name for rule in game.house_rules))]
    assert [name for name in names if name != "classic" and f"`{name}`" not in rules] == []
