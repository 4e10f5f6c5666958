"""The state of an ordinary table is worked out here from the player's turn. A policy then changes what differs."""

from itertools import dropwhile, takewhile

from lastcard.coach.advice import one_for_each_card
from lastcard.engine import events
from lastcard.engine.moves import Play, Swap
from lastcard.engine.narration import plural
from lastcard.engine.scoring import leaders
from lastcard.engine.view import View
from lastcard.play.choice import ChoiceStage
from lastcard.play.seat import Update
from lastcard.play.table.prompts import prompt_for
from lastcard.play.table.state import (
    Badge,
    CaptionState,
    DeckState,
    DiscardState,
    HandState,
    LogState,
    ResultState,
    SeatState,
    Span,
    TableState,
    Text,
)
from lastcard.play.table.turn import Turn

BADGE_LOOKS_BACK = 12
"""A badge goes once this many more things have happened."""
DISCARDS_KEPT = 4
EVENTS_KEPT = 200
"""This many fill the tallest log."""


def ordinary_table(turn: Turn) -> TableState:
    update, view = turn.update, turn.view
    is_waiting = turn.stage is ChoiceStage.NOTHING and not (update.cut or view.hand_over or update.behind_curtain)
    return TableState(
        turn,
        seats=tuple(_seat(update, seat) for seat in view.seats),
        deck=DeckState(view.draw_count, update.my_turn, is_marked=False),
        discard=DiscardState(
            view.discards[-DISCARDS_KEPT:] or (view.top,), view.suit if view.deck[view.top].wild else ""
        ),
        caption=_caption(update),
        hand=_hand(turn),
        log=_log(update),
        prompt=prompt_for(turn),
        status=(view.game.title, f"hand {view.hand_number}", *["practice"] * update.practice),
        remarks=(update.remark,) if update.remark else (),
        result=ResultState(update) if view.hand_over else None,
        question=None if is_waiting else (update.revision, turn.stage, turn.choice.picked, turn.can_go_on),
    )


def _event_badge(view: View, event: events.Event) -> Badge | None:
    match event:
        case events.ForgotToDeclare():
            return Badge(f"FORGOT +{event.count}", f"+{event.count}", is_bad_news=True)
        case events.CaughtBluffing():
            return Badge(f"CAUGHT +{event.count}", f"+{event.count}", is_bad_news=True)
        case events.Forced():
            return Badge(f"+{event.count}", f"+{event.count}", is_bad_news=True)
        case events.Skipped():
            return Badge("SKIPPED", "SKIP", is_bad_news=True)
        case events.Reversed():
            return Badge("REVERSE", "⇄")
        case events.Swapped() | events.Rotated():
            return Badge("SWAP", "SWAP")
        case events.Declared():
            return _last_card_badge(view)
    return None


def _last_card_badge(view: View) -> Badge:
    word = view.game.words.declaration or "LAST"
    return Badge(f"{word}!", word)


def _badge(view: View, seat: int) -> Badge | None:
    if view.turn == seat and view.owed:
        return Badge(f"+{view.owed}?", f"+{view.owed}?", is_bad_news=True)
    if view.counts[seat] == 1:
        return _last_card_badge(view)
    latest = next((event for event in reversed(view.history[-BADGE_LOOKS_BACK:]) if event.seat == seat), None)
    return (_event_badge(view, latest) or _run_of_draws_badge(view, seat)) if latest else None


def _run_of_draws_badge(view: View, seat: int) -> Badge | None:
    """The player needs no telling of their own draws."""
    if seat == view.seat:
        return None
    since_its_turn = dropwhile(lambda event: event.seat != seat, reversed(view.history))
    draws = sum(isinstance(event, events.Drew) for event in takewhile(lambda event: event.seat == seat, since_its_turn))
    return Badge.for_draws(draws) if draws > 1 else None


def _seat(update: Update, seat: int) -> SeatState:
    view = update.view
    return SeatState(
        update.players[seat],
        update.seat_name(seat),
        update.mood_of(seat),
        view.counts[seat],
        view.scores[seat],
        _badge(view, seat),
        is_to_move=view.turn == seat,
        is_leading=leaders(view.rules, view.scores) == (seat,),
        can_be_swapped_with=Swap(seat) in view.legal,
    )


def _hand(turn: Turn) -> HandState:
    figures = one_for_each_card(turn.hint.figures) if turn.hint else []
    marks = {figure.move.card: figure.mark for figure in figures if isinstance(figure.move, Play)}
    if figures and isinstance(figures[0].move, Play) and turn.marked_place is None:  # The hint is to declare first.
        marks[figures[0].move.card] = "BEST"
    is_stuck = turn.stage is ChoiceStage.CARD and not turn.view.playable
    in_order = tuple(marks.get(held.card, "") for held in turn.cards)
    return HandState(turn.cards, turn.cursor, turn.marked_place, is_stuck, in_order)


def _what_fits(view: View) -> Text:
    if not view.suit:
        return (f"No {view.deck.suit_word} yet",)
    top = view.deck[view.top]
    if top.wild:
        return Span("suit", view.suit), " was named"
    rank = Span("strong", top.corner.removeprefix(top.suit).removesuffix(view.deck.suits[top.suit].symbol))
    return ("Another ", rank) if view.in_run else (Span("suit", view.suit), " or ", rank)


def _log(update: Update) -> LogState:
    history = () if update.cut else update.view.history
    first = max(0, len(history) - EVENTS_KEPT)
    return LogState(history[first:], update.names, update.my_turn, update.view.seat, update.handovers, first)


def _caption(update: Update) -> CaptionState:
    view = update.view
    arrow = who_follows = ""
    if len(view.counts) > 2:
        arrow = "»" if view.direction == 1 else "«"
    if arrow and view.turn is not None:
        follower = (view.turn + view.direction) % len(view.counts)
        who_follows = update.narrator.does(follower, "go next", "goes next")
    kind: tuple[str, ...] = ("the daily match",) if update.daily else ()
    if view.rules:
        rules = view.game.rules_in_force(view.rules)
        titles = ", ".join(rule.title for rule in rules)
        presets = (f"{name.capitalize()} rules" for name, preset in view.game.presets.items() if preset == view.rules)
        count = plural(len(view.rules), "house rule")
        kind = (titles, *presets, f"{count}: see Help", count)
        if len(rules) == 1 and rules[0].brief:
            kind = (rules[0].brief, *kind)
    return CaptionState(_what_fits(view), arrow, who_follows, kind, opens_help=bool(view.rules) and update.my_turn)
