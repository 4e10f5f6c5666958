"""A newcomer to a card room finds all that the front page offers at home."""


def test_a_newcomer_clicks_through_the_front_page_and_is_never_asked_to_register(open_room):
    ann = open_room.connect("Ann")
    for label in ("New here?", "THIS"):
        ann.click(label)
    ann.see("5 cards to go")
    for label in ("Leave the lesson", "No record yet", "Esc Back", "Next: Rex"):
        ann.click(label)
    ann.see("The Back Garden")
    for label in ("Esc Back", "A new deal"):
        ann.click(label)
    ann.see("the daily match")
    ann.click("Scores")
    ann.see("Hand by hand")
    assert b"Register" not in ann.raw
