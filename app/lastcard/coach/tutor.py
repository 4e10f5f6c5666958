"""This decides what a lesson's teacher says and suggests.

It all follows from the pupil's view, and from no script. So any legal move, an undo or a quit leaves the lesson whole.
"""

from collections import Counter
from dataclasses import dataclass

from lastcard.coach.lesson import lesson_for
from lastcard.engine import refusals
from lastcard.engine.cards import CardFacts, Effect
from lastcard.engine.events import Dealt, Declared, Drew, Passed, Played
from lastcard.engine.moves import DECLARE, DRAW, PASS, Move, Play
from lastcard.engine.refusals import Cause, refusal_in_words
from lastcard.engine.view import View

COSTLY_POINTS = 20
CARD_TOPICS = ("suit", "rank", "costly", *(effect.name.lower() for effect in Effect), "wild")
"""Where several new cards fit, they are taught in this order."""


@dataclass(frozen=True)
class Guidance:
    heading: str
    words: str
    move: Move | None = None
    """This is the move to mark, if it is the pupil's turn."""


def guide(view: View) -> Guidance:
    if view.hand_over:
        return _speak(view, "end")
    met = _topics_met(view)
    if view.turn != view.seat:
        return _speak(view, "waiting", opening=_reaction(view, met))
    topic, move = _next_step(view, met)
    has_just_moved = view.turn == _last_mover(view)
    return _speak(view, topic, move, opening=_reaction(view, met) if has_just_moved else "")


def guide_to_suit(view: View, card: str) -> Guidance:
    """Return the guidance for a wild card that has been picked, and still needs its suit."""
    return _speak(view, "name_suit", _play_of(view, card))


def objection(view: View, cause: Cause) -> str:
    """Return the teacher's words for a move that was refused."""
    topics = lesson_for(view.game).topics
    match cause:
        case refusals.Undeclared():
            return _speak(view, "undeclared").words
        case refusals.Mismatch(card, top):
            return topics["mismatch"].advice.format(card=_the(card), top=_the(top))
    return topics["refused"].advice.format(reason=refusal_in_words(cause, spoken=True))


def the_card(view: View, card: str) -> str:
    return _the(view.deck[card])


def _the(card: CardFacts) -> str:
    """Return the card in whole words, because a newcomer does not know the short names yet."""
    return f"the {card.spoken}"


def _next_step(view: View, met: list[str]) -> tuple[str, Move]:
    if not view.playable:
        if PASS in view.legal:
            return "pass", PASS
        if view.drawn:
            return "draw_again", DRAW
        return ("draw_later" if "draw" in met else "draw"), DRAW
    if DECLARE in view.legal:
        return "declare", DECLARE
    fitting = [card for card in view.hand if card in view.playable]
    if len(view.hand) == 1:
        return "last", _play_of(view, fitting[0])
    topics = {card: _card_topic(view, card, view.suit) for card in fitting}
    if new := [card for card in fitting if topics[card] not in met]:
        card = min(new, key=lambda card: CARD_TOPICS.index(topics[card]))
        return topics[card], _play_of(view, card)
    card = max(fitting, key=lambda card: (not view.deck[card].wild, view.deck[card].points))
    return "again", _play_of(view, card)


def _card_topic(view: View, card: str, suit_in_force: str) -> str:
    facts, effect = view.deck[card], view.effect_of(card)
    if effect is not Effect.NONE:
        return effect.name.lower()
    if facts.wild:
        return "wild"
    if facts.points >= COSTLY_POINTS:
        return "costly"
    return "suit" if facts.suit == suit_in_force else "rank"


def _play_of(view: View, card: str) -> Play:
    if Play(card) in view.legal:
        return Play(card)
    lengths = Counter(view.deck[held].suit for held in view.hand if not view.deck[held].wild)
    return Play(card, max(view.deck.suits, key=lambda suit: lengths[suit]))


def _topics_met(view: View) -> list[str]:
    """Return the topic of each move that the pupil has made."""
    met: list[str] = []
    suit = ""
    for event in view.history:
        is_pupils = event.seat == view.seat
        match event:
            case Dealt():
                suit = view.deck[event.turned_up].suit
            case Played():
                if is_pupils:
                    topic = _card_topic(view, event.card, suit)
                    met.append("again" if topic in met else topic)
                suit = event.named_suit or view.deck[event.card].suit
            case Drew() if is_pupils:
                met.append("draw")
            case Passed() if is_pupils:
                met.append("pass")
            case Declared() if is_pupils:
                met.append("declare")
    return met


def _last_mover(view: View) -> int | None:
    movers = [event.seat for event in view.history if isinstance(event, Played | Drew | Passed | Declared)]
    return movers[-1] if movers else None


def _reaction(view: View, met: list[str]) -> str:
    return lesson_for(view.game).topics[met[-1]].after if met else ""


def _speak(view: View, topic_name: str, move: Move | None = None, opening: str = "") -> Guidance:
    deck, topic = view.deck, lesson_for(view.game).topics[topic_name]
    facts: dict[str, object] = {
        "top": the_card(view, view.top),
        "suit": deck.suits[view.suit].name,
        "yours": view.scores[view.seat],
        "theirs": view.scores[view.next_seat],
    }
    if view.drawn and view.hand:
        facts["drawn"] = the_card(view, view.hand[-1])
    if isinstance(move, Play):
        facts |= {"card": the_card(view, move.card), "points": deck[move.card].points}
        if move.named_suit:
            facts["named"] = deck.suits[move.named_suit].name
    return Guidance(topic.heading, f"{opening} {topic.advice.format_map(facts)}".strip(), move)
