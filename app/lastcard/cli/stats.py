"""`lastcard stats` prints the player's record."""

import json
from argparse import Namespace

from lastcard.cli import exit_status
from lastcard.cli.streams import print_problems
from lastcard.plain.chart import chart
from lastcard.profile.history import summaries
from lastcard.profile.paths import user_paths
from lastcard.profile.statistics import FORM_WINDOW, Stats, stats


def _print_text(record: Stats, with_chart: bool) -> None:
    for line in record.table():
        print(line)
    print()
    for line in record.remarks():
        print(line)
    if with_chart and len(record.form) > 1:
        print()
        print(f"Form: wins in the last {FORM_WINDOW} matches, over time")
        for row in chart(record.form, width=72, height=5):
            print(row.axis + row.bars.rstrip())


def run(args: Namespace) -> int:
    problems: list[str] = []
    saved = summaries(user_paths().matches, problems)
    record = stats(summary for _path, summary in saved)
    print_problems(problems)
    if args.json:
        print(json.dumps(record.as_json()))
    else:
        plain = "plain" in args and args.plain
        _print_text(record, with_chart=not plain)  # A screen reader can make nothing of a chart.
    return exit_status.SUCCESS
