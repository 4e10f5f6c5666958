"""Cards and suits as small coloured labels inside a line of text."""

from textual.content import Content

from lastcard.engine.cards import Deck, Suit


def _style(suit: Suit | None) -> str:
    if suit is None:
        return "bold $on-card-wild on $card-wild"
    if suit.symbol:
        return f"bold $pip-{suit.colour} on $card-paper"
    return f"bold $on-card-{suit.colour} on $card-{suit.colour}"


def card_chip(deck: Deck, card: str, end: str = " ") -> Content:
    facts = deck[card]
    return Content.styled(f" {facts.corner}{end}", _style(deck.suits.get(facts.suit)))


def suit_chip(deck: Deck, letter: str, end: str = " ") -> Content:
    suit = deck.suits[letter]
    name = f"{suit.symbol} {suit.name.capitalize()}".strip()
    return Content.styled(f" {name}{end}", _style(suit))
