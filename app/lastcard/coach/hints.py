"""The expert's move, with a reason that is true of the position."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from lastcard.bots.habits import options_of
from lastcard.bots.memory import suits_drawn_on
from lastcard.bots.search.expert import Verdict, decide
from lastcard.bots.search.inference import Checkpoint
from lastcard.engine.cards import Effect
from lastcard.engine.moves import (
    CHALLENGE,
    DRAW,
    Accept,
    Challenge,
    Declare,
    Draw,
    Move,
    NameSuit,
    Pass,
    Play,
    Swap,
)
from lastcard.engine.narration import plural
from lastcard.engine.view import View


def _reasons(view: View, verdict: Verdict, names: Sequence[str]) -> Iterator[str]:
    """The most telling first. Each is checked against the view before it is given."""
    move = verdict.move
    match move:
        case Declare():
            yield "Playing one of two cards undeclared costs two more"
        case Swap():
            yield f"No other opponent has fewer cards than {names[move.other_seat]}"
        case Accept() if CHALLENGE in view.legal:
            yield "You have no answer, and a wrong challenge costs two more"
        case Accept():
            yield "You have no answer"
        case Challenge():
            yield "A hand that large may well have held the colour"
        case Draw() | Pass() if view.playable:
            yield "All that fits is a bluff, which could be challenged"
        case Pass() if DRAW in view.legal:
            yield "Nothing fits, and more cards mean more points"
        case Draw() | Pass():
            yield "Nothing fits"
        case Play():
            yield from _reasons_for_play(view, move, verdict, names)
        case NameSuit():
            yield from _reasons_for_suit(view, move.named_suit, view.hand, names)
    if verdict.samples:
        yield f"No other play did clearly better in {verdict.samples} sampled deals"
    yield "No other play looks better"


def _reasons_for_play(view: View, play: Play, verdict: Verdict, names: Sequence[str]) -> Iterator[str]:
    facts, effect = view.deck[play.card], view.effect_of(play.card)
    rivals = [view.deck[option.card] for option in options_of(view) if isinstance(option, Play)]
    if len(view.hand) == 1:
        yield "It is your last card, and ends the hand"
    if [move for move in view.legal if isinstance(move, Play)] == [play]:
        yield "It is the only card that fits"
    nearest = min(view.other_seats, key=view.counts.__getitem__)
    trades = effect in (Effect.SWAP_HANDS, Effect.ROTATE_HANDS)
    giver = nearest if effect is Effect.SWAP_HANDS else view.previous_seat
    if trades and view.counts[giver] < len(view.hand) - 1:
        yield f"It trades your hand for {names[giver]}'s {plural(view.counts[giver], 'card')}"
    if verdict.beat_hard and play.named_suit and play.named_suit not in suits_drawn_on(view, view.next_seat):
        yield f"Naming {view.deck.suits[play.named_suit].name} did best in {verdict.samples} sampled deals"
    stops = effect in (Effect.SKIP, Effect.DRAW_TWO, Effect.DRAW_FOUR) and not {"stacking", "teams"} & view.rules
    if stops and view.counts[view.next_seat] <= 2:
        yield f"It stops {names[view.next_seat]}, who has {plural(view.counts[view.next_seat], 'card')}"
    worth = [rival.points for rival in rivals]
    dearest = bool(worth) and facts.points == max(worth) > min(worth)
    if dearest and view.counts[nearest] <= 3:
        yield f"It sheds {facts.points} points, and {names[nearest]} has only {plural(view.counts[nearest], 'card')}"
    kept = [] if trades else list((Counter(view.hand) - Counter([play.card])).elements())
    yield from _reasons_for_suit(view, play.named_suit or facts.suit, kept, names)
    if not facts.wild and any(rival.wild for rival in rivals):
        yield f"It saves your {view.game.words.wild} for later"
    if dearest:
        yield f"It sheds {facts.points} points, as many as any card that fits"


def _reasons_for_suit(view: View, suit: str, kept: Sequence[str], names: Sequence[str]) -> Iterator[str]:
    name = view.deck.suits[suit].name
    if suit in suits_drawn_on(view, view.next_seat):
        yield f"{names[view.next_seat]} drew on {name}, and may have none"
    lengths = Counter(view.deck[card].suit for card in kept if not view.deck[card].wild)
    if lengths[suit] and lengths[suit] == max(lengths.values()):
        yield f"It leaves you {lengths[suit]} in {name}, and you hold no {view.deck.suit_word} longer"


def advise(view: View, seed: int, names: Sequence[str], checkpoint: Checkpoint = lambda: None) -> tuple[Move, str]:
    """Depends on the view and the seed alone."""
    verdict = decide(view, Random(f"hint {seed}"), checkpoint=checkpoint)
    return verdict.move, next(_reasons(view, verdict, names))
