"""`lastcard hint` advises on a move, and `lastcard review` judges a match."""

import json
from argparse import Namespace
from pathlib import Path

from lastcard.cli.progress import progress_bar
from lastcard.cli.reports import report_each
from lastcard.coach.hints import advise
from lastcard.coach.review import Review, review
from lastcard.engine.errors import LastcardError
from lastcard.plain.chart import chart
from lastcard.storage.record import Record
from lastcard.storage.values import printable


def hint(args: Namespace) -> int:
    def report(path: Path, record: Record) -> str:
        if (seat := record.match.turn) is None:
            raise LastcardError(printable(f"{path}: the hand is over, so there is no move to make"))
        names = [f"seat {other}" for other in range(len(record.players))]
        advice = advise(record.match.view(seat), names)
        reason = advice.reason[0].upper() + advice.reason[1:]
        if args.json:
            moves = [
                {"move": str(figure.move), "points": round(figure.points, 1), "chance": round(figure.chance, 3)}
                for figure in advice.figures
            ]
            return json.dumps({"move": str(advice.move), "reason": reason, "moves": moves})
        return f"{advice.move}: {reason}."

    return report_each(args.files, args.json, report)


def _as_json(result: Review) -> str:
    mistakes = [
        {
            "hand": choice.view.hand_number,
            "move_number": choice.number,
            "move": str(choice.move),
            "better": str(choice.judgement.better),
            "cost": round(choice.judgement.points, 1),
        }
        for choice in result.mistakes
    ]
    shares = {"cards": round(result.cards, 3), "play": round(result.play, 3)}
    chances = [round(chance, 3) for chance in result.chances]
    return json.dumps({"choices": len(result.choices), "mistakes": mistakes, "chances": chances, **shares})


def review_match(args: Namespace) -> int:
    def report(path: Path, record: Record) -> str:
        with progress_bar("Reviewing") as show:
            result = review(record.match, record.seat, show)
        if args.json:
            return _as_json(result)
        picture = ("".join(row).rstrip() for row in chart(result.chances, 72, 7))
        return "\n".join(
            ["Your chance of winning, through the match", *picture, "", *result.summary(), *result.lessons()]
        )

    return report_each([args.file] if args.file else [], args.json, report)
