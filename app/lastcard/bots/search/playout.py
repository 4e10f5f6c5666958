"""Plays a hand to its end as fast as Python can. A test holds it to the engine, move for move.

It is one long function on purpose: calls and attribute look-ups would halve its speed.
"""

from collections.abc import Callable, Sequence

from lastcard.bots.search.bits import DRAW_TWO, REVERSE, SKIP, SWAP, WILD, Deck, unpack

Picker = Callable[[int, int, int, int, int, int, int], tuple[int, int]]
"""(hand, the cards of it that fit, suit in force, smallest other hand's size, next hand's size, a bit
for each suit that the next seat drew on, the discards seen) -> (card, suit in force afterwards)."""

State = tuple[int, int, int, int, int, int, int]
"""Top card, suit in force, turn, direction, cards drawn in this turn, the discards seen, cards owed."""

MOST_TURNS = 300
"""With the deck used up, eights can pass round the table for ever. Such a hand is scored as it stands."""
_size = int.bit_count


def play_out(
    deck: Deck,
    pickers: Sequence[Picker],
    hands: list[int],
    pile: list[int],
    lacks: list[int],
    state: State,
    shuffle: Callable[[list[int]], list[int]],
    first: tuple[int, int] | None = None,
    log: list[tuple[str, int, int]] | None = None,
) -> None:
    """Changes the three lists in place.

    `first`, if given, is the first card to be played, with its suit. Everyone declares ONE, and nobody
    jumps in, bluffs or challenges.
    """
    top, suit, turn, direction, drawn, gone, owed = state
    bit, effects, suit_of, in_suit, all_fits = deck.bit, deck.effect, deck.suit_of, deck.in_suit, deck.fits
    wilds, fours, limit, draws = deck.wilds, deck.fours, deck.limit, deck.draws
    seats, dry_passes = len(hands), 0
    sides = 2 if deck.teams else seats
    fit = all_fits[top][suit]

    def refill() -> bool:
        nonlocal gone
        gone = bit[top]
        pile.extend(shuffle(unpack(deck.everything - sum(hands) - bit[top])))
        return bool(pile)

    def punish(seat: int, count: int) -> None:
        lacks[seat] = 0
        for _ in range(count):
            if _size(hands[seat]) < limit and (pile or refill()):
                hands[seat] |= bit[pile.pop()]

    for _ in range(MOST_TURNS):
        hand = hands[turn]
        after = (turn + direction) % seats
        fits = hand & fit
        if first:
            top, suit = first
            first = None
        else:
            if owed:
                fits = hand & (fours if bit[top] & fours else deck.same_rank[top]) if deck.stacking else 0
                if not fits:
                    punish(turn, owed)
                    turn, owed = after, 0
                    continue
            elif not fits:
                while drawn < draws and _size(hand) < limit and (pile or refill()):
                    new = bit[pile.pop()]
                    hands[turn] = hand = hand | new
                    lacks[turn] = 1 << suit if drawn else lacks[turn] | 1 << suit
                    drawn += 1
                    if log is not None:
                        log.append(("draw", 0, 0))
                    if new & fit:
                        fits = new
                        break
                else:
                    if log is not None:
                        log.append(("pass", 0, 0))
                    dry_passes = 0 if drawn else dry_passes + 1
                    if dry_passes == seats:
                        return
                    turn, drawn = after, 0
                    continue
            top = fits.bit_length() - 1
            if fits == bit[top] and not fits & wilds:
                suit = suit_of[top]
            else:
                if fits & fours and hand & in_suit[suit] and not owed:
                    fits &= ~fours
                near = following = _size(hands[after])
                if seats > 2:
                    hands[turn] = hands[after]
                    near = min(map(_size, hands))
                top, suit = pickers[turn](hand, fits, suit, near, following, lacks[after], gone)
        if log is not None:
            log.append(("play", top, suit))
        hands[turn] = hand = hand ^ bit[top]
        gone |= bit[top]
        fit = all_fits[top][suit]
        drawn = dry_passes = 0
        effect = effects[top]
        if not effect or effect == WILD:
            turn = after
        elif effect == SKIP:
            turn = (after + direction) % seats
        elif effect == REVERSE:
            direction = -direction
            turn = turn if seats == 2 and deck.reverse_skips else (turn + direction) % seats
        elif effect < SWAP:
            owed += 2 if effect == DRAW_TWO else 4
            turn = after
            if not (deck.stacking and hand):
                punish(after, owed)
                turn, owed = (after + direction) % seats, 0
        elif hand:
            if effect == SWAP:
                _, other = min((_size(held), seat) for seat, held in enumerate(hands) if (seat - turn) % sides)
                hands[turn], hands[other] = hands[other], hand
            else:
                hands[:] = hands[-direction:] + hands[:-direction]
            turn, lacks[:] = after, [0] * seats
        if not hand:
            return
