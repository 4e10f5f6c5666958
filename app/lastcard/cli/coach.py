"""`lastcard hint` advises on a move, and `lastcard review` judges a match."""

import json
from argparse import Namespace
from pathlib import Path

from lastcard.cli.reports import report_each
from lastcard.coach import wording
from lastcard.coach.advice import Figure
from lastcard.coach.hints import advise
from lastcard.coach.reasons import reason_without_stop
from lastcard.coach.review import Decision, Review, review
from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import Narrator
from lastcard.plain.chart import chart
from lastcard.profile.counting import Look
from lastcard.storage.record import Record
from lastcard.storage.values import printable

NO_JUMP = "wait"
"""Letting a chance of jumping in go by is no move, so it has no notation of its own."""


def _figure_as_json(figure: Figure) -> dict[str, object]:
    if figure.behind is None:
        return {"move": str(figure.move), "points": None, "chance": None}
    return {"move": str(figure.move), "points": round(figure.points, 1), "chance": round(figure.chance, 3)}


def _look_of_hint(record: Record) -> Look:
    """Advice for another seat names its cards, and there is none to give between hands."""
    if record.match.turn is None:
        return Look.PAST
    return Look.ADVICE if record.match.turn == record.seat else Look.HIDDEN_CARDS


def hint(args: Namespace) -> int:
    def report(path: Path, record: Record) -> str:
        if (seat := record.match.turn) is None:
            raise LastcardError(printable(f"{path}: the hand is over, so there is no move to make"))
        names = [f"Seat {other}" for other in range(len(record.players))]
        advice = advise(record.match.view(seat))
        reason = ". ".join(reason_without_stop(each, Narrator(record.match.game, names)) for each in advice.reasons)
        if args.json:
            moves = [_figure_as_json(figure) for figure in advice.figures]
            return json.dumps({"move": str(advice.move), "reason": reason, "moves": moves})
        return f"{advice.move}: {reason}."

    return report_each(args.files, args.json, _look_of_hint, report)


def _choice_as_json(choice: Decision, narrator: Narrator) -> dict[str, object]:
    return {
        "hand": choice.view.hand_number,
        "move_number": choice.number,
        "move": str(choice.judgement.move or NO_JUMP),
        "better": str(choice.judgement.better or NO_JUMP),
        "cost": round(choice.judgement.points, 1),
        "reason": reason_without_stop(choice.reason, narrator),
    }


def _as_json(result: Review, narrator: Narrator) -> str:
    lessons = [
        {
            "habit": lesson.habit.value,
            "title": lesson.habit.title,
            "advice": lesson.habit.advice,
            "times": lesson.times,
            "cost": round(lesson.points, 1),
            "example": _choice_as_json(lesson.example, narrator),
        }
        for lesson in result.lessons
    ]
    return json.dumps(
        {
            "choices": len(result.choices),
            "mistakes": [_choice_as_json(mistake, narrator) for mistake in result.mistakes],
            "lessons": lessons,
            "chances": [round(chance, 3) for chance in result.chances],
            "cards": round(result.cards, 3),
            "play": round(result.play, 3),
            "best_moves": result.best_moves,
            "points_a_move": round(result.points_a_move, 2),
            "level": result.level,
        }
    )


def review_match(args: Namespace) -> int:
    def report(path: Path, record: Record) -> str:
        result = review(record.match, record.seat, record.joined)
        narrator = Narrator(record.match.game, [player.name for player in record.players])
        if args.json:
            return _as_json(result, narrator)
        picture = ["".join(row).rstrip() for row in chart(result.chances, 72, 7)]
        findings = [text for _, text in wording.findings(result, narrator)]
        return "\n".join(
            ["Your chance of winning, through the match", *picture, "", *wording.summary(result), *findings]
        )

    return report_each([args.file] if args.file else [], args.json, lambda _: Look.ADVICE, report)
