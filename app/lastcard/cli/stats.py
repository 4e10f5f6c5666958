"""`lastcard stats`."""

import json
import sys
from argparse import Namespace

from lastcard.plain.chart import chart
from lastcard.profile.history import summaries
from lastcard.profile.paths import user_paths
from lastcard.profile.statistics import FORM_WINDOW, stats


def run(args: Namespace) -> int:
    problems: list[str] = []
    result = stats(summary for _, summary in summaries(user_paths().matches, problems))
    for problem in problems:
        print(f"lastcard: {problem}", file=sys.stderr)
    if args.json:
        print(json.dumps(result.as_json()))
        return 0
    print(*result.table(), "", *result.remarks(), sep="\n")
    if len(result.form) > 1 and not vars(args).get("plain"):
        print(f"\nForm: wins in the last {FORM_WINDOW} matches, over time")
        print(*("".join(row).rstrip() for row in chart(result.form, 72, 5)), sep="\n")
    return 0
