"""Small positions, and a move that each rule refuses."""

from cangkul import Game, Rule


def table(hands, moves="", stock="", **options):
    named = dict(zip("ABCDE", hands.split("|"), strict=False))
    return Game(named, stock, moves=[move for move in moves.split(",") if move], **options)


REFUSALS = [
    (Rule.HAND_IS_OVER, table("3H|2C", "3H"), "2C"),
    (Rule.OWN_CARDS, table("3H|2C"), "2C"),
    (Rule.MUST_LEAD, table("3H|2C", stock="4C"), "draw"),
    (Rule.FOLLOW_SUIT, table("3H 4H|2C 5H", "3H"), "2C"),
    (Rule.FOLLOW_SUIT, table("3H 4H|2C 5H", "3H", "6H"), "draw"),
    (Rule.PLAY_DUG_CARD, table("3H 4H|2C", "3H,draw", "5H 6H"), "draw"),
    (Rule.MUST_DIG, table("3H 4H|2C", "3H", "5H"), "pass"),
    (Rule.MUST_PASS, table("3H 4H|2C", "3H"), "2C"),
    (Rule.EMPTY_STOCK, table("3H 4H|2C", "3H"), "draw"),
    (Rule.MUST_TAKE, table("3H 4H|2C|3C", "3H,pass,pass"), "2C"),
    (Rule.TAKE_FROM_TRICK, table("3H 4H|2C|3C", "3H,pass,pass"), "take 4H"),
    (Rule.NOTHING_TO_TAKE, table("3H 4H|2C", "3H"), "take 3H"),
    (Rule.SET_THE_SUIT, table("JK 4H|2C", "JK", joker="void"), "pass"),
    (Rule.JOKER_NEEDS_VOID, table("3H 4H|JK 5H", "3H", joker="void"), "JK"),
    (Rule.JOKER_IS_FORCED, table("3H 4H|JK 2C", "3H", "5H", joker="forced"), "draw"),
    (Rule.STOCK_LIES_FLAT, table("3H 4H|2C", "3H", "5H", game="burro-deitado"), "topple"),
]
