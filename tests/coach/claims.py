"""What each kind of reason claims. A claim is checked by making both moves in the real match, hidden cards and all."""

from collections import Counter

from lastcard.coach.reasons import facts as kind
from lastcard.engine.cards import Effect
from lastcard.engine.events import Drew, Forced, Played, Skipped
from lastcard.engine.moves import ACCEPT, CHALLENGE, DECLARE, DRAW, PASS, Jump, Play
from lastcard.engine.scoring import leaders, points_to_go, same_side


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
        self.wilds = sum(now.deck[card].wild for card in self.kept)
        self.wild = bool(self.card) and now.deck[self.card].wild
        self.trades = self.effect in (Effect.SWAP_HANDS, Effect.ROTATE_HANDS)
        self.next = (seat + now.direction) % len(now.hands) if move == DRAW else now.turn
        self.suit = now.suit
        self.top = now.top
        plain = [now.deck[card] for card in self.kept if not now.deck[card].wild]
        self.suits = Counter(facts.suit for facts in plain)
        self.ranks = {facts.rank for facts in plain}
        self.suit_points = sum(facts.points for facts in plain if facts.suit == now.suit)


def claims(match, seat, better, worse):
    """Return a test for each kind of reason. It takes the reason's fields, in order."""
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
        return card == bad.card and card in good.kept and card not in bad.kept

    def ends_the_match(after):
        scorers = opponents if "winner-scores" in rules else [seat]
        scores = [view.scores[scorer] for scorer in scorers]
        return [points_to_go(view.game, rules, view.target, [score + deck.points(after.kept)]) <= 0 for score in scores]

    def plays_out(line, now):
        for move in line:
            assert now.mover(move) == seat
            now.apply(move)
        return now.went_out == seat

    def is_a_run(cards, after):
        now = after.round.copy()
        now.suit, now.turn, now.owed, now.in_run = deck[cards[0]].suit, seat, 0, False
        for card in cards:
            if now.turn != seat:
                return False
            now.declared = True
            now.apply(next(move for move in reversed(now.legal_for(seat)) if getattr(move, "card", "") == card))
            if deck[card].wild and not now.over:
                now.suit = deck[cards[len(cards) - len(now.hands[seat])]].suit or now.suit
        return now.went_out == seat

    def every_play():
        return [After(match, seat, move) for move in view.legal if isinstance(move, Play)]

    def finds(search, does_it):
        """No card in the hand does it, and every card that is looked for can be drawn, played, and does."""
        pile = list(unseen.elements()) if view.draw_count else view.discards[:-1]
        for card in search.cards:
            lucky = match.copy()
            lucky.round.pile.append(card)
            lucky.round.apply(DRAW)
            plays = [move for move in lucky.round.legal_for(seat) if getattr(move, "card", "") == card]
            if card not in pile or not any(does_it(After(lucky, seat, move)) for move in plays):
                return False
        chance = sum(card in search.cards for card in pile) / len(pile)
        return better == DRAW and search.chance == chance and not any(map(does_it, every_play()))

    def has_the_turn(other, after):
        return after.next == other and not after.round.owed

    def could_matter(card):
        effect = view.effect_of(card)
        is_idle = effect is Effect.REVERSE and len(counts) == 2 and view.game.key == "eights"
        return effect is not Effect.NONE and not is_idle

    return {
        kind.LastCard: lambda: not good.held and bool(bad.held),
        kind.WayOut: lambda line: line[0] == better and plays_out(line[1:], good.round.copy()),
        kind.KeepsARun: lambda cards: sorted(cards) == sorted(good.kept) != sorted(bad.kept) and is_a_run(cards, good),
        kind.PlaysAgain: lambda card: good.next == seat and not good.round.refusal(Play(card)),
        kind.WouldLoseTheMatch: lambda s: not bad.kept and s in leaders(rules, view.scores) and s in opponents,
        kind.JumpsUndeclared: lambda n: len(bad.kept) == 1 and n == 2,
        kind.WouldLoseChallenge: lambda card, suit: (
            suit == view.suit and card == bad.card != good.card and bad.suits[suit] and "challenge" in rules
        ),
        kind.TradesDown: lambda n, s, m: len(good.kept) == n > m == counts[s] and gets(good, s),
        kind.WouldTradeUp: lambda card, n, s, m: (
            card == bad.card and len(bad.kept) == n < m == counts[s] and gets(bad, s)
        ),
        kind.WouldTradePartnersHand: lambda card, n: (
            card == bad.card and bad.effect is Effect.ROTATE_HANDS and counts[(seat + 2) % 4] == n
        ),
        kind.WouldGiveAwayWild: lambda card: bad.trades and not good.trades and bad.wilds,
        kind.TakesHandFrom: lambda s, n: good.trades and not bad.trades and counts[s] == n == fewest,
        kind.HandsOnPoints: lambda n: good.trades and not bad.trades and deck.points(good.kept) == n,
        kind.ChoosesHand: lambda card: good.effect is Effect.SWAP_HANDS is not bad.effect,
        kind.Stops: lambda s, n: s in good.stopped and s not in bad.stopped and counts[s] == n,
        kind.GivesCards: lambda n, s, m: gain(good, s) == n > gain(bad, s) and counts[s] == m,
        kind.SendsCards: lambda n, s, m, is_bluff: (
            (good.round.owed, good.next, counts[s], good.round.bluffed) == (n, s, m, is_bluff) and bad.round.owed < n
        ),
        kind.Hinders: lambda s, n: (
            s in good.stopped and (gain(good, s) == n > gain(bad, s) if n else s not in bad.stopped)
        ),
        kind.KeepsTurnFrom: lambda s, n: bad.next == s != good.next and counts[s] == n,
        kind.TurnToPartner: lambda s, n: good.next == s != bad.next and is_partner(s) and counts[s] == n,
        kind.NextSeatLacks: lambda s, suit: (
            ((good.round.turn, good.suit) == (s, suit) != (bad.next, bad.suit) or bad.round.owed) and drew(s, suit)
        ),
        kind.OpponentLacks: lambda s, suit: good.suit == suit != bad.suit and drew(s, suit),
        kind.CouldEndTheMatch: lambda card: card == good.card and ends_the_match(good) != ends_the_match(bad),
        kind.ShedsInTime: lambda n, s, m: good.shed == n > bad.shed and counts[s] == m,
        kind.ShedsMore: lambda n, card: good.shed == n > bad.shed and card == bad.card,
        kind.SavesWild: lambda n, is_last: (
            good.wilds == n > bad.wilds and (better != DRAW or all(after.wild for after in every_play()))
        ),
        kind.SavesAction: lambda card, _: is_saved(card) and could_matter(card) and better != DRAW,
        kind.SavesTrade: lambda card: is_saved(card) and bad.trades,
        kind.SavesChoiceOfHand: lambda card: is_saved(card) and bad.effect is Effect.SWAP_HANDS,
        kind.SavesAnswer: lambda card: better == ACCEPT and is_saved(card),
        kind.LongerSuit: lambda n, suit, m, other: (
            good.suits[suit] == n > m == bad.suits[other] and (suit, other) == (good.suit, bad.suit)
        ),
        kind.DearerSuit: lambda n, suit, m, other: (
            good.suit_points == n > m == bad.suit_points and (suit, other) == (good.suit, bad.suit)
        ),
        kind.PartnerNamed: lambda s, suit: is_partner(s) and named(s, suit) and good.suit == suit != bad.suit,
        kind.PartnerLacks: lambda s, suit: is_partner(s) and drew(s, suit) and bad.suit == suit != good.suit,
        kind.AvoidsNamedSuit: lambda s, suit: named(s, suit) and bad.suit == suit != good.suit,
        kind.MoreSuits: lambda n, m: len(good.suits) == n > m == len(bad.suits),
        kind.KeepsPair: lambda one, other: is_saved(one) and other in good.kept and deck[one].rank == deck[other].rank,
        kind.PlaysSpare: lambda one, other: (
            view.hand.count(one) > 1 == view.hand.count(other) and (one, other) == (good.card, bad.card)
        ),
        kind.HarderToFollow: lambda n, m: would_follow(good) == n < m == would_follow(bad),
        kind.KeepsMoreMatches: lambda: openings(good) > openings(bad),
        kind.SuitShouldLast: lambda suit, other: (
            sum(facts.suit == suit for facts in still_out) > sum(facts.suit == other for facts in still_out)
        ),
        kind.DrawsToStop: lambda s, search: counts[s] == 1 and finds(search, lambda then: not has_the_turn(s, then)),
        kind.DrawsToBlock: lambda s, suits, search: (
            counts[s] == 1 and all(drew(s, suit) for suit in suits) and finds(search, lambda then: then.suit in suits)
        ),
        kind.DrawsToChangeSuit: lambda s, suit, search: (
            counts[s] == 1 and suit == view.suit and finds(search, lambda then: then.suit != suit)
        ),
        kind.DrawsToLearn: lambda s: (
            better == DRAW and counts[s] == 1 and view.draw_count and set(unseen.values()) == {1}
        ),
        kind.PlaysInsteadOfDrawing: lambda is_only: worse == DRAW and is_only == (view.playable == {good.card}),
        kind.PlaysInsteadOfPassing: lambda in_run: good.card and worse == PASS and in_run == view.in_run,
        kind.JumpsIn: lambda: isinstance(better, Jump),
        kind.NoTimeToDraw: lambda s, n: counts[s] == n and worse == DRAW,
        kind.DrawMayNotFit: lambda: (better, worse) == (PASS, DRAW),
        kind.DrawMayHelp: lambda: (better, worse) == (DRAW, PASS) and not view.playable,
        kind.WouldCutInOnPartner: lambda: is_partner(view.turn),
        kind.OwnTurnIsNext: lambda: view.turn == view.previous_seat,
        kind.PassesDebtOn: lambda n, s, _: view.owed == n and (good.next == s or s in good.stopped),
        kind.MayBeBluffing: lambda s, n, suit: (
            counts[s] == n and s == view.previous_seat and suit == suit_before(match)
        ),
        kind.BlufferWouldPay: lambda s, n: (
            better == CHALLENGE and (not match.round.bluffed or good.held == list(view.hand)) and view.owed == n
        ),
        kind.DrewSoIsHonest: lambda s, suit: drew(s, suit) and suit == suit_before(match),
        kind.TooFewToBluff: lambda s, n: counts[s] == n and s == view.previous_seat,
        kind.WrongChallengeCosts: lambda: worse == CHALLENGE,
        kind.SmallerHand: lambda s, n, other, m: len(good.held) == n < m == len(bad.held),
        kind.SparesPartner: lambda s, n: is_partner(s) and len(good.round.hands[s]) == n < len(bad.round.hands[s]),
        kind.HandGoesToRightSide: lambda n, to_partner: (
            is_partner((better if to_partner else worse).other_seat) and counts[seat] == n
        ),
        kind.WaitsLonger: lambda s, other: s == better.other_seat and wait(s) > wait(other),
        kind.SlowsSooner: lambda s, other: gain(good, s) > 0 and wait(s) < wait(other),
    }


def suit_before(match):
    """Return the suit that was in force when the top card was played."""
    return [then.round.suit for then, move in match.retrace() if isinstance(move, Play | Jump)][-1]
