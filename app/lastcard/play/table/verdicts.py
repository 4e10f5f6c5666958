"""An exercise's verdicts are put into words here, for the screen or for a narrator that speaks."""

from collections.abc import Iterator

from lastcard.coach.reasons import reason_without_stop
from lastcard.coach.verdict import Finding, Verdict
from lastcard.engine.moves import DECLARE, Move, Play
from lastcard.engine.narration import Narrator, choice_in_words, in_words, plural, with_article
from lastcard.engine.view import View
from lastcard.play.table.state import Span, Text, joined


def _choice(view: View, move: Move | None, narrator: Narrator) -> str:
    return choice_in_words(view, move, narrator.names, narrator.spoken)


def title_of(verdict: Verdict, view: View, narrator: Narrator) -> str:
    if verdict.finding is Finding.SHOWN:
        return f"Best: {_choice(view, verdict.best, narrator)}"
    return {
        Finding.BEST: "The best line!" if verdict.line else "The best move!",
        Finding.AS_GOOD: "As good as any!",
        Finding.ON_COURSE: "Right! And now?",
        Finding.FORGOT: f"You forgot {view.game.words.declaration}",
        Finding.CLOSE: "Close",
        Finding.WRONG: "Not that one",
        Finding.WRONG_SUIT: f"Right card, wrong {view.deck.suit_word}",
    }[verdict.finding]


def _explanation(verdict: Verdict, view: View, narrator: Narrator) -> Iterator[str]:
    if verdict.finding is Finding.SHOWN and isinstance(verdict.best, Play) and DECLARE in view.legal:
        yield f"Declare {view.game.words.declaration} first"
    if verdict.drawing_for:
        suit, wild = narrator.suit(verdict.drawing_for), with_article(view.game.words.wild)
        yield f"{narrator.subject(view.next_seat)} has one card, and drew on {suit}"
        if verdict.has_drawn_enough:
            yield f"Now {narrator.card(view.hand[-1])} can make it {suit}, so draw no more"
        else:
            yield f"Draw for {wild}, or another card that makes it {suit}"
    yield from (reason_without_stop(reason, narrator) for reason in verdict.reasons)
    if rival := verdict.runner_up:
        choice = f"card, {narrator.card(rival.card)}"
        if isinstance(verdict.best, Play) and verdict.best.card == rival.card:
            choice = f"{view.deck.suit_word}, {narrator.suit(rival.named_suit)}"
        yield f"The next best {choice}, is {plural(verdict.points, 'point')} worse"


def explanation_of(verdict: Verdict, view: View, narrator: Narrator) -> str:
    match verdict.finding:
        case Finding.FORGOT:
            return f"Declare {view.game.words.declaration} first, and then choose your card."
        case Finding.AS_GOOD:
            return f"The coach would {_choice(view, verdict.best, narrator)}."
        case Finding.CLOSE | Finding.WRONG | Finding.WRONG_SUIT if verdict.points:
            return f"That gives away about {plural(verdict.points, 'point')}. Choose again."
        case Finding.WRONG | Finding.WRONG_SUIT:
            return "That misses a sure way out. Choose again."
    if sentences := dict.fromkeys(_explanation(verdict, view, narrator)):
        return " ".join(f"{sentence}." for sentence in sentences)
    if verdict.finding is Finding.ON_COURSE:
        return "Keep going."
    return "" if verdict.line else "There is no other move."


def _step_of_a_line(move: Move, narrator: Narrator) -> Text:
    if not isinstance(move, Play):
        return (in_words(narrator.game, move, narrator.names),)
    card, suit = move.card, move.named_suit
    if narrator.spoken:
        return (f"{narrator.card(card)} naming {narrator.suit(suit)}" if suit else narrator.card(card),)
    return (Span("card", card), Span("suit", suit)) if suit else (Span("card", card),)


def line_of(verdict: Verdict, narrator: Narrator) -> Text:
    """Return the line as cards. A narrator that speaks gets only strings."""
    moves = list(verdict.line)
    if not any(isinstance(move, Play) for move in moves):
        return ()
    if verdict.goes_out and isinstance(last := moves[-1], Play):
        moves[-1] = Play(last.card)  # The suit of a last card does not matter.
    between = ", then " if narrator.spoken else "›"
    steps = joined(between, (_step_of_a_line(move, narrator) for move in moves))
    return ("The line: ", *steps, f"{between.rstrip()} out" * verdict.goes_out, "." * narrator.spoken)


def spoken_verdict(verdict: Verdict, view: View, narrator: Narrator) -> str:
    title = title_of(verdict, view, narrator)
    is_exclaimed = verdict.is_right or verdict.finding is Finding.ON_COURSE
    line = "".join(map(str, line_of(verdict, narrator)))
    sentences = title if is_exclaimed else f"{title}.", explanation_of(verdict, view, narrator), line
    return " ".join(filter(None, sentences))
