"""`lastcard stats` prints the player's record."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence

from lastcard.cli import exit_status
from lastcard.cli.streams import print_problems
from lastcard.games import GAMES
from lastcard.plain.chart import SHARES, Scale, chart
from lastcard.plain.record import paragraphs
from lastcard.profile.history import summaries
from lastcard.profile.paths import user_paths
from lastcard.profile.statistics import FORM_WINDOW, Stats, stats


def _print_chart(title: str, values: Sequence[float], scale: Scale) -> None:
    print()
    print(title)
    for row in chart(values, width=72, height=5, scale=scale):
        print(row.axis + row.bars.rstrip())


def _print_text(record: Stats, with_charts: bool) -> None:
    print(*paragraphs(record), sep="\n\n")
    if not with_charts:
        return
    if len(record.form) > 1:
        _print_chart(f"Form: wins in the last {FORM_WINDOW} matches, over time", record.form, SHARES)
    for game, rating in record.ratings.items():
        _print_chart(f"{GAMES[game].title} rating, over time", rating.recent, Scale.around(rating.recent))


def run(args: Namespace) -> int:
    problems: list[str] = []
    root = user_paths().matches
    saved = list(summaries(root, problems))
    record = stats(summary for _path, summary in saved)
    print_problems(problems)
    if not args.json:
        plain = "plain" in args and args.plain
        _print_text(record, with_charts=not plain)  # A screen reader can make nothing of a chart.
        sys.stdout.flush()
    from lastcard.play.progress import progress  # The record is printed without waiting for numpy.

    found = progress(root, saved)
    if args.json:
        print(json.dumps(record.as_json() | found.as_json()))
    elif lines := found.in_words():
        print("", *lines, sep="\n")
    return exit_status.SUCCESS
