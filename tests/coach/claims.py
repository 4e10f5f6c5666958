"""What each kind of reason claims. A claim is checked by making both moves in the real match, hidden cards and all."""

from collections import Counter

from lastcard.engine.cards import Effect
from lastcard.engine.events import Drew, Forced, Played, Skipped
from lastcard.engine.moves import ACCEPT, CHALLENGE, DECLARE, DRAW, PASS, Jump, Play
from lastcard.engine.scoring import leaders, points_to_go, same_side

NAMES = [f"P{seat}" for seat in range(10)]
PARTS = {
    "SEAT": r"P(\d)",
    "NUMBER": r"(\d+|none)",
    "CARDS": r"(\d+) cards?",
    "POINTS": r"(\d+) points?",
    "SUIT": r"(blue|green|red|yellow|clubs|diamonds|spades|hearts)",
    "CARD": r"(.+?)",
}


class After:
    """This is the real round after a move. A swap that it calls for has not yet been made."""

    def __init__(self, match, seat, move):
        before, self.move = match.round, move
        self.round = now = before.copy()
        if isinstance(move, Play) and DECLARE in now.legal_for(seat):
            now.apply(DECLARE)
        if move:
            now.apply(move)
        events = now.events[len(before.events) :]
        self.card = getattr(move, "card", "")
        self.held = now.hands[seat]
        self.kept = list((Counter(before.hands[seat]) - Counter([self.card])).elements())
        self.stopped = [event.seat for event in events if isinstance(event, Skipped | Forced)]
        self.shed = now.deck[self.card].points if self.card else 0
        self.effect = now.effect_of(self.card, now.rules) if self.card else Effect.NONE
        self.wild = bool(self.card) and now.deck[self.card].wild
        self.trades = self.effect in (Effect.SWAP_HANDS, Effect.ROTATE_HANDS)
        self.next = (seat + now.direction) % len(now.hands) if move == DRAW else now.turn
        self.suit = now.suit
        self.top = now.top
        plain = [now.deck[card] for card in self.kept if not now.deck[card].wild]
        self.suits = Counter(facts.suit for facts in plain)
        self.ranks = {facts.rank for facts in plain}
        self.suit_points = sum(facts.points for facts in plain if facts.suit == now.suit)


def can_go_out(now, seat):
    if now.over or now.turn != seat:
        return now.went_out == seat
    for move in now.legal_for(seat):
        if isinstance(move, Play):
            then = now.copy()
            then.declared = True
            then.apply(move)
            if can_go_out(then, seat):
                return True
    return False


def claims(match, seat, better, worse):
    """Return a test for each form of words. It takes the parts that are in capitals, in order."""
    view = match.view(seat)
    deck, counts, rules = view.deck, view.counts, view.rules
    good, bad = After(match, seat, better), After(match, seat, worse)
    opponents = [other for other in view.seats if not same_side(rules, seat, other)]
    fewest = min(counts[other] for other in opponents)
    unseen = Counter(deck.every_copy) - Counter(view.hand) - Counter(view.discards)
    still_out = [deck[card] for card in unseen.elements() if not deck[card].wild]

    def is_partner(other):
        return other != seat and other not in opponents

    def drew(other, suit):
        return Drew(other, suit) in view.history

    def named(other, suit):
        return [e.named_suit for e in view.history if isinstance(e, Played) and e.seat == other][-1] == suit

    def gain(after, other):
        return len(after.round.hands[other]) - counts[other]

    def wait(other):
        return (other - seat) * view.direction % len(counts)

    def would_follow(after):
        return sum(facts.suit == after.suit or facts.rank == deck[after.top].rank for facts in still_out)

    def openings(after):
        return sum(facts.suit in after.suits or facts.rank in after.ranks for facts in still_out)

    def gets(after, other):
        if after.effect is Effect.ROTATE_HANDS:
            return after.held[: counts[other]] == match.round.hands[other]
        return after.effect is Effect.SWAP_HANDS and counts[other] == fewest

    def is_saved(card):
        return card == bad.card != good.card and card in good.kept

    def ends_the_match(after):
        scorers = opponents if "winner-scores" in rules else [seat]
        scores = [view.scores[scorer] for scorer in scorers]
        return [points_to_go(view.game, rules, view.target, [score + deck.points(after.kept)]) <= 0 for score in scores]

    def sends(count, other, held):
        return (good.round.owed, good.next, counts[other]) == (count, other, held) and bad.round.owed < count

    return {
        "It is your last card, and ends the hand": lambda: not good.kept and bool(bad.kept),
        "You play again, and can go out with CARD": lambda card: good.kept == [card] and can_go_out(good.round, seat),
        "You play again, and can go out before .*": lambda: (
            can_go_out(good.round, seat) and not (bad.card and can_go_out(bad.round, seat))
        ),
        "You play again, and can follow it with CARD": lambda card: (
            good.next == seat and not good.round.refusal(Play(card))
        ),
        "Going out now could end the match while SEAT leads": lambda s: (
            not bad.kept and s in leaders(rules, view.scores) and s in opponents
        ),
        "You cannot call ONE out of turn, so jumping in costs CARDS": lambda n: len(bad.kept) == 1 and n == 2,
        "You hold SUIT, so CARD would lose a challenge": lambda suit, card: (
            suit == view.suit and is_saved(card) and bad.suits[suit] and "challenge" in rules
        ),
        "It trades your CARDS for SEAT's NUMBER": lambda n, s, m: (
            len(good.kept) == n > m == counts[s] and gets(good, s)
        ),
        "Playing CARD would trade your CARDS for SEAT's NUMBER": lambda card, n, s, m: (
            card == bad.card and len(bad.kept) == n < m == counts[s] and gets(bad, s)
        ),
        "Playing CARD would give away your partner's last CARDS": lambda card, n: (
            is_saved(card) and bad.effect is Effect.ROTATE_HANDS and counts[(seat + 2) % 4] == n
        ),
        "Playing CARD would give away your wild": lambda card: bad.trades and {"W", "W4"} & set(bad.kept),
        "It takes the hand away from SEAT, who has CARDS": lambda s, n: good.trades and counts[s] == n == fewest,
        "It hands on your cards, and the POINTS .*": lambda n: good.trades and deck.points(good.kept) == n,
        "It lets you choose whose hand you get, .*": lambda: good.effect is Effect.SWAP_HANDS is not bad.effect,
        "It stops SEAT, who has CARDS": lambda s, n: s in good.stopped and s not in bad.stopped and counts[s] == n,
        "It gives CARDS to SEAT, who has CARDS": lambda n, s, m: gain(good, s) == n > gain(bad, s) and counts[s] == m,
        "It sends CARDS to SEAT, who has CARDS": lambda *parts: sends(*parts) and not good.round.bluffed,
        "It is a bluff, but sends CARDS to SEAT, who has CARDS": lambda *parts: sends(*parts) and good.round.bluffed,
        "It makes SEAT take CARDS and miss a turn": lambda s, n: (
            s in good.stopped and gain(good, s) == n > gain(bad, s)
        ),
        "It makes SEAT miss a turn": lambda s: s in good.stopped and s not in bad.stopped,
        "It keeps the turn away from SEAT, who has CARDS": lambda s, n: bad.next == s != good.next and counts[s] == n,
        "It gives the turn to your partner SEAT, who has CARDS": lambda s, n: (
            good.next == s != bad.next and is_partner(s) and counts[s] == n
        ),
        "SEAT is next, and drew on SUIT, so may have none": lambda s, suit: (
            ((good.round.turn, good.suit) == (s, suit) != (bad.next, bad.suit) or bad.round.owed) and drew(s, suit)
        ),
        "SEAT drew on SUIT, so may have none": lambda s, suit: good.suit == suit != bad.suit and drew(s, suit),
        "Getting caught with CARD would cost enough points .*": lambda card: (
            card == good.card and ends_the_match(good) != ends_the_match(bad)
        ),
        "It gets rid of POINTS, and SEAT has only CARDS": lambda n, s, m: good.shed == n > bad.shed and counts[s] == m,
        "It gets rid of POINTS, and CARD is worth only NUMBER": lambda n, card, m: (
            good.shed == n > m == bad.shed and card == bad.card
        ),
        "It (?:saves|leaves) your (?:wild|eight) .*": lambda: bad.wild and is_saved(bad.card),
        "It saves CARD, (?:to|which) .*": lambda card: is_saved(card) and bad.effect is not Effect.NONE,
        "It saves CARD for a time when more cards are at stake": lambda card: better == ACCEPT and is_saved(card),
        "You have NUMBER in SUIT to follow it with, and (?:only )?NUMBER in SUIT": lambda n, suit, m, other: (
            good.suits[suit] == n > m == bad.suits[other] and (suit, other) == (good.suit, bad.suit)
        ),
        "You have POINTS to get rid of in SUIT, and NUMBER in SUIT": lambda n, suit, m, other: (
            good.suit_points == n > m == bad.suit_points and (suit, other) == (good.suit, bad.suit)
        ),
        "Your partner SEAT named SUIT, .*": lambda s, suit: is_partner(s) and named(s, suit) and good.suit == suit,
        "It avoids SUIT, which your partner SEAT drew on": lambda suit, s: (
            is_partner(s) and drew(s, suit) and bad.suit == suit != good.suit
        ),
        "It avoids SUIT, which SEAT named .*": lambda suit, s: named(s, suit) and bad.suit == suit != good.suit,
        "It leaves you NUMBER (?:colours|suits) to match with, instead of NUMBER": lambda n, m: (
            len(good.suits) == n > m == len(bad.suits)
        ),
        "It keeps CARD and CARD, a pair .*": lambda one, other: (
            is_saved(one) and other in good.kept and deck[one].rank == deck[other].rank
        ),
        "You have another CARD, but only one CARD": lambda one, other: (
            view.hand.count(one) > 1 == view.hand.count(other) and (one, other) == (good.card, bad.card)
        ),
        "It is harder to follow: NUMBER of .*, against NUMBER": lambda n, m: (
            would_follow(good) == n < m == would_follow(bad)
        ),
        "The cards that you keep match more .*": lambda: openings(good) > openings(bad),
        "More cards are still out in SUIT than in SUIT, .*": lambda suit, other: (
            sum(facts.suit == suit for facts in still_out) > sum(facts.suit == other for facts in still_out)
        ),
        "Playing CARD would change from SUIT, which SEAT drew on": lambda card, suit, s: (
            view.suit == suit != bad.suit and drew(s, suit)
        ),
        "Playing CARD would not stop SEAT, who has CARDS": lambda card, s, n: bad.next == s and counts[s] == n,
        "Playing CARD would leave you with nothing in SUIT": lambda card, suit: (
            bad.suit == suit and not bad.suits[suit]
        ),
        "No opponent has under CARDS, .*": lambda n: better == DRAW and fewest == n,
        "You may draw a better card, and CARD is worth only POINTS": lambda card, n: is_saved(card) and bad.shed == n,
        "It is the only card that fits, and a draw .*": lambda: view.playable == {good.card} and worse == DRAW,
        "It gets rid of a card, and a draw would add one": lambda: good.card and worse == DRAW,
        "It gets rid of (?:a|another) card, and passing does not": lambda: good.card and worse == PASS,
        "It gets rid of a card without waiting for your turn": lambda: isinstance(better, Jump),
        "SEAT has only CARDS, so more cards could cost you": lambda s, n: counts[s] == n and worse == DRAW,
        "Another draw would add a card, .*": lambda: (better, worse) == (PASS, DRAW),
        "Another draw may find .*": lambda: (better, worse) == (DRAW, PASS),
        "Jumping in would take the turn from your partner": lambda: is_partner(view.turn),
        "Your own turn should come next anyway": lambda: view.turn == view.previous_seat,
        "It passes the CARDS on to SEAT, .*": lambda n, s: view.owed == n and (good.next == s or s in good.stopped),
        "With CARDS, SEAT may well hold SUIT and be bluffing": lambda n, s, suit: (
            counts[s] == n and s == view.previous_seat and suit == suit_before(match)
        ),
        "If it was a bluff, SEAT takes the CARDS instead of you": lambda s, n: (
            better == CHALLENGE and (not match.round.bluffed or good.held == list(view.hand)) and view.owed == n
        ),
        "SEAT drew on SUIT, so a challenge .*": lambda s, suit: drew(s, suit) and suit == suit_before(match),
        "SEAT has only CARDS, so a challenge .*": lambda s, n: counts[s] == n and s == view.previous_seat,
        "A wrong challenge would cost you two more cards": lambda: worse == CHALLENGE,
        "SEAT has only CARDS, and SEAT has NUMBER": lambda s, n, other, m: len(good.held) == n < m == len(bad.held),
        "It leaves your partner SEAT with only CARDS": lambda s, n: (
            is_partner(s) and len(good.round.hands[s]) == n < len(bad.round.hands[s])
        ),
        "It gives your CARDS to your partner, .*": lambda n: is_partner(better.other_seat) and counts[seat] == n,
        "It gives your CARDS to an opponent, .*": lambda n: is_partner(worse.other_seat) and counts[seat] == n,
        "SEAT must wait longer than SEAT .*": lambda s, other: s == better.other_seat and wait(s) > wait(other),
        "It slows SEAT, whose turn comes before SEAT's": lambda s, other: gain(good, s) > 0 and wait(s) < wait(other),
    }


def suit_before(match):
    """Return the suit that was in force when the top card was played."""
    return [then.round.suit for then, move in match.retrace() if isinstance(move, Play | Jump)][-1]
