"""What plain mode says of the people in the card room."""

from lastcard.plain.room_news import changes_of_people
from lastcard.room.listing import IN_THE_LOBBY, Person, RoomListing


def room_with(name, visit):
    return RoomListing((Person(name, IN_THE_LOBBY, visit=visit),))


def test_a_change_of_name_is_told_apart_from_one_person_replacing_another():
    assert changes_of_people(room_with("Bob", 1), room_with("Ann", 1)) == ["Bob is now called Ann."]
    assert changes_of_people(room_with("Bob", 1), room_with("Ann", 2)) == ["Ann has come in.", "Bob has gone."]
    assert changes_of_people(room_with("Bob", 1), room_with("Bob", 2)) == []
