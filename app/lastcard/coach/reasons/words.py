"""Reasons are put into whole sentences here, in which "it" is the better move."""

from lastcard.coach.reasons import facts
from lastcard.coach.reasons.facts import Reason, Search
from lastcard.engine.moves import Accept, Draw, Jump, Move, Pass, Play, Swap
from lastcard.engine.narration import Narrator, in_words, listed, plural, with_article


def reason_in_words(reason: Reason, narrator: Narrator) -> str:
    return f"{reason_without_stop(reason, narrator)}."


def reason_without_stop(reason: Reason, narrator: Narrator) -> str:
    """The commands' JSON gives a reason in this form."""
    game, names, card_name, suit_name = narrator.game, narrator.names, narrator.card, narrator.suit
    deck, wild, declaration = game.deck, game.words.wild, game.words.declaration

    def cards(count: int) -> str:
        return plural(count, "card")

    def who_has(seat: int, held: int) -> str:
        return f"{names[seat]}, who has {cards(held)}"

    match reason:
        case facts.LastCard():
            return "It is your last card, and ends the hand"
        case facts.WayOut(line):
            return _way_out_in_words(line, narrator)
        case facts.EitherGoesOut():
            return "Either way, you go out before anybody else has a turn"
        case facts.KeepsARun(run):
            return f"It leaves {listed([card_name(card) for card in run])}, which can all go in one turn"
        case facts.WouldLoseTheMatch(leader):
            return f"Going out now could end the match while {names[leader]} leads"
        case facts.PlaysAgain(card):
            return f"You play again, and can follow it with {card_name(card)}"
        case facts.MustDeclare(0):
            return f"You go down to one card. If you forget {declaration} before a trade, it is called for you"
        case facts.MustDeclare(cost):
            return f"Going down to one card without calling {declaration} costs {cards(cost)}"
        case facts.JumpsUndeclared(cost):
            return f"You cannot call {declaration} out of turn, so jumping in costs {cards(cost)}"
        case facts.Stops(seat, held):
            return f"It stops {who_has(seat, held)}"
        case facts.GivesCards(count, seat, held):
            return f"It gives {cards(count)} to {who_has(seat, held)}"
        case facts.KeepsTurnFrom(seat, held):
            return f"It keeps the turn away from {who_has(seat, held)}"
        case facts.SendsCards(count, seat, held, is_bluff):
            return f"It {'is a bluff, but ' if is_bluff else ''}sends {cards(count)} to {who_has(seat, held)}"
        case facts.Hinders(seat, taken=0):
            return f"It makes {names[seat]} miss a turn"
        case facts.Hinders(seat, taken):
            return f"It makes {names[seat]} take {cards(taken)} and miss a turn"
        case facts.PassesDebtOn(count, seat, instead_of_challenging):
            gain = "risks no wrong challenge" if instead_of_challenging else "you take none"
            return f"It passes the {count} cards on to {names[seat]}, and {gain}"
        case facts.SavesWild(as_last_card=True):
            return f"It leaves your {wild} as your last card, to go out with"
        case facts.SavesWild(kept) if kept > 1:
            return f"It saves {'both' if kept == 2 else 'all'} your {wild}s for when nothing else fits"
        case facts.SavesWild():
            return f"It saves your {wild} for when nothing else fits"
        case facts.WouldGiveAwayWild(card):
            return f"Playing {card_name(card)} would give away your {wild}"
        case facts.SavesAction(card, only_turns_play=True):
            return f"It saves {card_name(card)}, to turn play round when you need to"
        case facts.SavesAction(card):
            return f"It saves {card_name(card)}, to stop somebody later"
        case facts.SavesAnswer(card):
            return f"It saves {card_name(card)} for a time when more cards are at stake"
        case facts.CouldEndTheMatch(card):
            return f"Without {card_name(card)}, your cards are worth too little to end the match"
        case facts.ShedsInTime(points, seat, held):
            return f"It gets rid of {plural(points, 'point')}, and {names[seat]} has only {cards(held)}"
        case facts.ShedsMore(points, other):
            return (
                f"It gets rid of {plural(points, 'point')}, and {card_name(other)} is worth only {deck[other].points}"
            )
        case facts.DearerSuit(points, suit, fewer, other):
            dear = plural(points, "point")
            return f"You can then get rid of {dear} in {suit_name(suit)}, against {fewer} in {suit_name(other)}"
        case facts.LongerSuit(count, suit, fewer, other):
            few = f"only {fewer}" if fewer else "none"
            return (
                f"You have {count} in {suit_name(suit)} to follow it with, but would have {few} in {suit_name(other)}"
            )
        case facts.MoreSuits(count, fewer):
            return f"It leaves you {plural(count, deck.suit_word)} to match with, instead of {fewer}"
        case facts.KeepsPair(card, mate):
            return f"It keeps {card_name(card)} and {card_name(mate)}, a pair that can change the {deck.suit_word}"
        case facts.PlaysSpare(card, other):
            return f"You have another {card_name(card)}, but only one {card_name(other)}"
        case facts.NextSeatLacks(seat, suit):
            return f"{names[seat]} is next, and drew on {suit_name(suit)}, so may have none"
        case facts.OpponentLacks(seat, suit):
            return f"{names[seat]} drew on {suit_name(suit)}, so may have none"
        case facts.AvoidsNamedSuit(seat, suit):
            return f"It avoids {suit_name(suit)}, which {names[seat]} named and probably holds"
        case facts.HarderToFollow(count, more):
            return f"It is harder to follow: {count} of the cards still out would match, against {more}"
        case facts.KeepsMoreMatches():
            return "The cards that you keep match more of those that are still out"
        case facts.SuitShouldLast(suit, other):
            return f"More cards are still out in {suit_name(suit)} than in {suit_name(other)}, so it should last"
        case facts.PlaysInsteadOfDrawing(is_only_card=True):
            return "It is the only card that fits, and a draw would make your hand bigger"
        case facts.PlaysInsteadOfDrawing():
            return "It gets rid of a card, and a draw would add one"
        case facts.PlaysInsteadOfPassing(in_run):
            return f"It gets rid of {'another' if in_run else 'a'} card, and passing does not"
        case facts.JumpsIn():
            return "It gets rid of a card without waiting for your turn"
        case facts.OwnTurnIsNext():
            return "Your own turn should come next anyway"
        case facts.NoTimeToDraw(seat, held):
            return f"{names[seat]} has only {cards(held)}, so more cards could cost you"
        case facts.DrawMayNotFit():
            return "Another draw would add a card, and it might not fit"
        case facts.DrawMayHelp():
            return "Another draw may find a card that fits, and passing cannot"
        case facts.DrawsToStop(seat, None):
            return f"Nothing that you hold stops {who_has(seat, 1)}"
        case facts.DrawsToBlock(seat, suits, None):
            return f"{names[seat]} has 1 card, and seems to lack {listed([suit_name(suit) for suit in suits])}"
        case facts.DrawsToChangeSuit(seat, suit, None):
            return f"{names[seat]} could go out on {suit_name(suit)}"
        case facts.DrawsToStop(seat, Search() as search):
            return f"Nothing that you hold stops {who_has(seat, 1)}. {_odds(search)} of a card that does"
        case facts.DrawsToBlock(seat, suits, Search() as search):
            lacked = listed([suit_name(suit) for suit in suits])
            return f"{names[seat]} has 1 card, and drew on {lacked}. {_odds(search)} of {_sought(search, narrator)}"
        case facts.DrawsToChangeSuit(seat, suit, Search() as search):
            danger = f"{names[seat]} could go out on {suit_name(suit)}"
            return f"{danger}. {_odds(search)} of {_sought(search, narrator)}, to change {deck.suit_word}"
        case facts.DrawsToLearn(seat):
            return f"{names[seat]} has 1 card, and every card that you draw narrows down what it can be"
        case facts.TradesDown(count, seat, held):
            return f"It trades your {cards(count)} for {names[seat]}'s {held}"
        case facts.WouldTradeUp(card, count, seat, held):
            return f"Playing {card_name(card)} would trade your {cards(count)} for {names[seat]}'s {held}"
        case facts.TakesHandFrom(seat, held):
            return f"It takes the hand away from {who_has(seat, held)}"
        case facts.HandsOnPoints(points):
            return f"It hands on your cards, and the {plural(points, 'point')} that they would cost"
        case facts.SavesTrade(card):
            return f"It saves {card_name(card)}, to trade hands when that gains you more"
        case facts.ChoosesHand(other):
            return f"It lets you choose whose hand you get, and {card_name(other)} does not"
        case facts.SavesChoiceOfHand(card):
            return f"It saves {card_name(card)}, which lets its holder choose whose hand to take"
        case facts.SmallerHand(seat, held, other_seat, more):
            return f"{names[seat]} has only {cards(held)}, and {names[other_seat]} has {more}"
        case facts.WaitsLonger(seat, other_seat):
            return f"{names[seat]} must wait longer than {names[other_seat]} to play the cards that you give up"
        case facts.SlowsSooner(seat, other_seat):
            return f"It slows {names[seat]}, whose turn comes before {names[other_seat]}'s"
        case facts.WouldLoseChallenge(card, suit):
            return f"You hold {suit_name(suit)}, so {card_name(card)} would lose a challenge"
        case facts.MayBeBluffing(seat, held, suit):
            return f"With {cards(held)}, {names[seat]} may well hold {suit_name(suit)} and be bluffing"
        case facts.BlufferWouldPay(seat, count):
            return f"If it was a bluff, {names[seat]} takes the {count} cards instead of you"
        case facts.DrewSoIsHonest(seat, suit):
            return f"{names[seat]} drew on {suit_name(suit)}, so a challenge would probably fail"
        case facts.TooFewToBluff(seat, held):
            return f"{names[seat]} has only {cards(held)}, so a challenge would probably fail"
        case facts.WrongChallengeCosts():
            return "A wrong challenge would cost you two more cards"
        case facts.TurnToPartner(seat, held):
            return f"It gives the turn to your partner {who_has(seat, held)}"
        case facts.PartnerNamed(seat, suit):
            return f"Your partner {names[seat]} named {suit_name(suit)}, so probably has more"
        case facts.PartnerLacks(seat, suit):
            return f"It avoids {suit_name(suit)}, which your partner {names[seat]} drew on"
        case facts.WouldTradePartnersHand(card, held):
            return f"Playing {card_name(card)} would give away your partner's last {cards(held)}"
        case facts.SparesPartner(seat, held):
            return f"It leaves your partner {names[seat]} with only {cards(held)}"
        case facts.HandGoesToRightSide(count, to_partner=True):
            return f"It gives your {cards(count)} to your partner, and not to an opponent"
        case facts.HandGoesToRightSide(count):
            return f"It gives your {cards(count)} to an opponent, and not to your partner"
        case facts.WouldCutInOnPartner():
            return "Jumping in would take the turn from your partner"
        case facts.NoChoice(Draw()):
            return "Nothing fits, so you must draw"
        case facts.NoChoice(Pass()):
            return "You have nothing to play and cannot draw, so you must pass"
        case facts.NoChoice(Accept(), owed):
            return f"You have no card that passes the {owed} cards on"
        case facts.NoChoice(Swap()):
            return "There is nobody else to swap with"
        case facts.NoChoice():
            return "It is the only card that you may play"
        case facts.JustAsGood():
            return _tie_in_words(reason, narrator)
        case facts.NoSimpleReason():
            return "No one thing decides it, but it does better over many hands"
    raise AssertionError(reason)


def _tie_in_words(tie: facts.JustAsGood, narrator: Narrator) -> str:
    choice = in_words(narrator.game, tie.other, narrator.names, narrator.spoken)
    if tie.is_same_card and isinstance(tie.other, Play):
        choice = f"name {narrator.suit(tie.other.named_suit)}"
    if tie.is_alike:
        choice += f", which has the same {narrator.game.deck.suit_word} and is worth the same"
    return f"It is {'nearly' if tie.is_a_little_worse else 'just'} as good to {choice}"


def _way_out_in_words(line: tuple[Move, ...], narrator: Narrator) -> str:
    steps = []
    for move in line:
        if isinstance(move, Play) and move.named_suit and move is not line[-1]:
            steps.append(f"{narrator.card(move.card)} naming {narrator.suit(move.named_suit)}")
        elif isinstance(move, Play | Jump):
            steps.append(narrator.card(move.card))
    return f"It begins a way out: {', then '.join(steps)}"


def _odds(search: Search) -> str:
    percent = max(1, round(100 * search.chance))
    return f"A draw has {'an' if percent in (8, 11, 18) or 80 <= percent < 90 else 'a'} {percent}% chance"


def _sought(search: Search, narrator: Narrator) -> str:
    deck = narrator.game.deck
    kinds = [narrator.card(card) for card in search.cards if not deck[card].wild]
    if len(kinds) < len(search.cards):
        kinds.append(with_article(narrator.game.words.wild))
    return listed(kinds, "or")
