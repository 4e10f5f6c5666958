"""A position file holds a table set up by hand, and the moves made from it."""

from collections.abc import Iterable, Mapping
from functools import partial

from lastcard.engine.errors import LastcardError, Unreadable, quoted
from lastcard.engine.game import Game
from lastcard.engine.house_rules import CLASSIC, Rules
from lastcard.engine.match import Match, Setup
from lastcard.engine.notation import parse_cards, parse_move, parse_suit
from lastcard.engine.position import Position
from lastcard.games import GAMES
from lastcard.storage.documents import MAX_MOVES, parse_toml, take
from lastcard.storage.values import MAX_POINTS, as_list, as_rules, as_seed, as_text, one_of, whole, with_plain_keys

KEYS = {"game", "hands", "discard", "draw", "moves"}
OPTIONAL_KEYS = {"turn", "direction", "dealer", "scores", "target", "rest", "seed", "rules"}


def as_game(value: object) -> Game:
    return GAMES[one_of(GAMES)(value)]


def _as_cards(game: Game, value: object) -> tuple[str, ...]:
    parts = value if isinstance(value, list) else [value]
    return tuple(card for part in parts for card in parse_cards(game, as_text(part)))


def _as_hands(game: Game, rules: Rules, value: object) -> tuple[tuple[str, ...], ...]:
    hands = tuple(_as_cards(game, hand) for hand in as_list(value))
    if not 2 <= len(hands) <= game.max_seats:
        raise Unreadable(f"{game.title} needs 2 to {game.max_seats} hands, not {len(hands)}")
    for seat, hand in enumerate(hands):
        if not hand:
            raise Unreadable(f"the hand of seat {seat} is empty")
        if len(hand) > game.round.hand_limit(rules):
            raise Unreadable(f"seat {seat} has {len(hand)} cards, and the limit is {game.round.hand_limit(rules)}")
    return hands


def _as_scores(seats: int, value: object) -> tuple[int, ...]:
    scores = tuple(map(whole(0, 2 * MAX_POINTS), as_list(value)))
    if len(scores) != seats:
        raise Unreadable(f"there must be one for each of the {seats} hands")
    return scores


def _as_direction(value: object) -> int:
    word = str(value).strip().lower()
    if word in ("1", "+1", "1.0", "left"):
        return 1
    if word in ("-1", "-1.0", "right"):
        return -1
    raise Unreadable("must be 1 (left) or -1 (right)")


def _suit_in_force(game: Game, table: Mapping[str, object], top: str) -> str:
    facts, key = game.deck[top], game.deck.suit_word
    suit = take(table, key, lambda value: parse_suit(game, as_text(value)), "")
    if facts.wild and not suit:
        raise Unreadable(f"{key}: this key is needed, because the top card is {top}")
    if not facts.wild and suit not in ("", facts.suit):
        raise Unreadable(f"{key}: {suit} contradicts the top card, {top}")
    return suit or facts.suit


def read_rules(game: Game, table: Mapping[str, object]) -> Rules:
    return take(table, "rules", partial(as_rules, game), CLASSIC)


def read_position(game: Game, rules: Rules, table: Mapping[str, object]) -> Position:
    hands = take(table, "hands", partial(_as_hands, game, rules))
    seats = len(hands)
    discard: tuple[str, ...] = take(table, "discard", partial(_as_cards, game), ())
    position = Position(
        hands=hands,
        dealer=take(table, "dealer", whole(0, seats - 1), seats - 1),
        scores=take(table, "scores", partial(_as_scores, seats), (0,) * seats),
        draw=take(table, "draw", partial(_as_cards, game), ()),
        discard=discard,
        suit=_suit_in_force(game, table, discard[-1]) if discard else "",
        turn=take(table, "turn", whole(0, seats - 1), 0),
        direction=take(table, "direction", _as_direction, 1),
        rest=take(table, "rest", one_of(("draw", "discard")), "draw"),
    )
    for card, count in position.named_cards().items():
        if count > (copies := game.deck[card].copies):
            piles = {"hands": sum(hands, ()), "discard": discard, "draw": position.draw}
            keys = ", ".join(key for key, cards in piles.items() if card in cards)
            raise Unreadable(f"{keys}: {card} is named {count} times, and the deck has only {copies}")
    return position


def write_position(game: Game, position: Position) -> dict[str, object]:
    table: dict[str, object] = {"hands": [" ".join(hand) for hand in position.hands]}
    if position.discard:
        table |= {"discard": " ".join(position.discard), game.deck.suit_word: position.suit, "turn": position.turn}
    return table | {
        "draw": " ".join(position.draw),
        "direction": position.direction,
        "dealer": position.dealer,
        "scores": list(position.scores),
        "rest": position.rest,
    }


def check_move_count(count: int) -> None:
    if count > MAX_MOVES:
        raise Unreadable(f"there are too many moves: the limit is {MAX_MOVES:,}")


def play_moves(match: Match, moves: Iterable[object]) -> None:
    for number, text in enumerate(moves, 1):
        try:
            match.apply(match.round.as_listed(parse_move(match.game, as_text(text))))
        except LastcardError as error:
            raise Unreadable(f"move {number} ({quoted(text)}): {error}") from error


def parse_position_file(text: str) -> Match:
    table = with_plain_keys(parse_toml(text))
    game = take(table, "game", as_game)
    known = {*KEYS, *OPTIONAL_KEYS, game.deck.suit_word}
    for key in table:
        if key not in known:
            raise Unreadable(f"{quoted(key)} is not a key of a position in {game.title}")
    rules = read_rules(game, table)
    position = read_position(game, rules, table)
    target = take(table, "target", whole(1, MAX_POINTS), game.defaults.points)
    moves: list[object] = take(table, "moves", as_list, [])
    check_move_count(len(moves))
    match = Match(Setup(game, len(position.hands), target, take(table, "seed", as_seed, 0), position, rules))
    play_moves(match, moves)
    return match
