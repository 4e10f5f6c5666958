"""A shell completes commands by a script that is printed once, so pressing Tab starts no Python."""

from argparse import Namespace

import shtab

from lastcard.cli.arguments import build_parser


def run(args: Namespace) -> int:
    print(shtab.complete(build_parser(), args.completion))
    return 0
