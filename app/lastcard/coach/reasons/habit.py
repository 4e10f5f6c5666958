"""Reasons are sorted by what a player could learn from them."""

from enum import Enum


class Habit(Enum):
    """A kind of reason. Its value is a key for files and JSON."""

    GOING_OUT = "going-out"
    DECLARING = "declaring"
    STOPPING = "stopping"
    ATTACKING = "attacking"
    SAVING_WILDS = "saving-wilds"
    SAVING_ACTIONS = "saving-actions"
    SHEDDING_POINTS = "shedding-points"
    FOLLOWING_ON = "following-on"
    KEEPING_OPTIONS = "keeping-options"
    READING_OTHERS = "reading-others"
    COUNTING_CARDS = "counting-cards"
    PLAYING_WHAT_FITS = "playing-what-fits"
    DRAWING_ON_PURPOSE = "drawing-on-purpose"
    TRADING_HANDS = "trading-hands"
    CHALLENGING = "challenging"
    HELPING_A_PARTNER = "helping-a-partner"
    JUDGEMENT = "judgement"
    """No single fact tells the moves apart, so there is little to teach."""

    @property
    def title(self) -> str:
        return LESSONS[self][0]

    @property
    def advice(self) -> str:
        return LESSONS[self][1]


LESSONS = {
    Habit.GOING_OUT: ("Look for a way out", "See whether cards that let you play again could empty your hand."),
    Habit.DECLARING: ("Make your call", "With two cards left, call before you play the first of them."),
    Habit.STOPPING: ("Stop whoever is nearly out", "Keep the turn away from a player with one or two cards."),
    Habit.ATTACKING: ("Use your action cards", "A turn that an opponent loses is a turn that you gain."),
    Habit.SAVING_WILDS: ("Save your wild cards", "A card that fits on anything is worth most when nothing else fits."),
    Habit.SAVING_ACTIONS: ("Save your action cards", "Hold an action card until there is somebody to stop."),
    Habit.SHEDDING_POINTS: ("Shed your points", "Play the dear cards before somebody else goes out."),
    Habit.FOLLOWING_ON: ("Play to your strength", "Leave on top what the rest of your hand can follow."),
    Habit.KEEPING_OPTIONS: ("Keep your options open", "Keep the cards that give you the most ways to match."),
    Habit.READING_OTHERS: ("Watch the others", "Players lack what they draw on, and hold what they name."),
    Habit.COUNTING_CARDS: ("Count the cards", "Leave on top what few of the unseen cards can match."),
    Habit.PLAYING_WHAT_FITS: ("Draw less", "Every card that you take is one more to get rid of."),
    Habit.DRAWING_ON_PURPOSE: ("Draw on purpose", "When every card that fits would do harm, draw for a better one."),
    Habit.TRADING_HANDS: ("Trade hands with care", "Trade when the hand that you get is smaller than your own."),
    Habit.CHALLENGING: ("Weigh a challenge", "The more cards a player holds, the likelier a bluff is."),
    Habit.HELPING_A_PARTNER: ("Help your partner", "Give your partner the turn, and something to play on."),
    Habit.JUDGEMENT: ("Close calls", "Compare your choice with the coach's, since no one rule settles these."),
}
