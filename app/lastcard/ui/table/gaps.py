"""Shows how far each move is behind a hint's: under the cards, and for the other moves in the message box's frame."""

from lastcard.coach.figures import Figure, one_for_each_card
from lastcard.engine.moves import NameSuit, Play, Swap
from lastcard.play.choice import ChoiceStage
from lastcard.ui.table.turn import Turn


def _gap(figure: Figure) -> str:
    return f"-{figure.behind}" if figure.behind else "="


def card_gaps(turn: Turn) -> tuple[str, ...]:
    """Return a figure for each place in the hand, which is empty where there is none."""
    figures = one_for_each_card(turn.hint.figures) if turn.hint else []
    gaps = {figure.move.card: _gap(figure) for figure in figures if isinstance(figure.move, Play)}
    if figures and isinstance(figures[0].move, Play) and turn.hinted is None:  # The hint is to declare first.
        gaps[figures[0].move.card] = "BEST"
    return tuple(gaps.get(held.card, "") for held in turn.cards)


def _label(turn: Turn, figure: Figure) -> str:
    """Return an empty string for a move that the present question does not offer, or that a card stands for."""
    match figure.move:
        case Play(card, suit) if turn.stage is ChoiceStage.SUIT:
            return suit if card == turn.choice.card else ""
        case NameSuit(suit):
            return suit
        case Swap(seat):
            return turn.update.names[seat]
        case Play():
            return ""
    return "" if turn.stage is ChoiceStage.SUIT else str(figure.move)


def gaps_footnote(turn: Turn) -> str:
    """Return an empty string if there are no figures to explain."""
    if not turn.hint or len(turn.hint.figures) < 2:
        return ""
    others = [f"{label} {_gap(figure)}" for figure in turn.hint.figures[1:] if (label := _label(turn, figure))]
    if not others:
        return "figures are points behind"
    return f"points behind: {others[0]}" if len(others) == 1 else f"points: {', '.join(others)}"
