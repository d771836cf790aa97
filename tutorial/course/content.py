"""Lists the parts of our own course that the code knows by name. `paper/plans.py` names a few pages too."""

from tutorial.words.language import N_

# This hand earns its star by being watched. Our other hands earn theirs by being played.
WORKED_EXAMPLE = "worked-example"
FIRST_HAND = "first-hand"  # The name under which the first game's place and star are stored.
FIRST_GAMES = {"short": "first-game", "full": FIRST_HAND}  # The first game's record, by its length.
HANDS = (  # The records in the list of short games, in order.
    "long-dig", "dry-stock", "what-they-lack", "shared-pickup",
    "joker-hand", "playing-on", "burro-hand", "em-pe-hand",
)  # fmt: skip
BOOK = (  # The annotated games that stop and ask, by chapter. Each has a notebook of its own.
    "three-aces", "queen-or-ace", "three-good-clubs",
    "three-hearts", "count-the-spades", "from-last-place",
    "stop-dewi", "budis-last-card", "four-good-leads",
    "last-of-all", "spade-or-heart", "every-card-known",
)  # fmt: skip
# The pages that our single file shows with JavaScript off.
PAGES_WITHOUT_JAVASCRIPT = ("rules", "05-worked-example", "08-check")

PLAY = "15-play"  # The page for free play.
PROBLEMS = "31-problems"
# The line on a page's tile of the map, once the page has stored numbers for its fields with `Screen.tile`.
TILE_LINES = {
    PROBLEMS: N_("Level {number} of {total}"),
}
# Each page's picture on the map: a few cards, or the name of a portrait.
# Any other page gets a card with its number.
PICTURES = {
    "00-ten-minutes": "hoe", "05-worked-example": "Dewi", "07-first-hand": "Budi", "08-check": "star",
    "33-real-cards": "7S 7H 7C",
    PLAY: "Eko", "26-practise": "Rina", "27-today": "sun", "rules": "book", "01-cards": "AS KH QC",
    "02-tricks": "4H 9H KH", "03-digging": "hoe", "04-passing": "5D JD", "06-going-out": "star",
    "14-hands": "Wati", "16-strategy": "Tono", PROBLEMS: "2C AD", "09-variants": "Agus", "10-joker": "JK",
    "11-burro": "1O 12C", "12-portugal": "7S AD", "13-family": "KC 12E",
    "40-three-aces": "AH AC AD", "41-queen-or-ace": "QC AC", "42-three-good-clubs": "9C JC AC",
    "43-three-hearts": "2H 9H KH", "44-count-the-spades": "7S 10S KS", "45-from-last-place": "JH QH AH",
    "46-stop-dewi": "Dewi", "47-budis-last-card": "Budi", "48-four-good-leads": "5H 6H QH",
    "49-last-of-all": "AD 4H", "50-spade-or-heart": "6S 6H", "51-every-card-known": "QS AS",
}  # fmt: skip

# A fresh position makes the same point as its drill, and often has the same answer. So each
# question is drawn from drills that ask alike and answer differently, and the order is shuffled.
_TURN_DRILLS = "dig-or-follow pass-or-dig out-not-yet"
_WORKSHEET_DRILLS = {
    "cangkul": (
        "follow-all", "leads-winner", _TURN_DRILLS, "picks-one share-one-card",
        "share-count check-pickup", "leads-after-pass",
    ),
    "burro": ("spanish-highest", "burro-follow", "burro-picks", "burro-lead-on", _TURN_DRILLS, "wins-high"),
    "burro-deitado": (
        "portuguese-highest", "portuguese-wins", "free-draw-decide", "pass-or-dig out-not-yet",
        "portuguese-highest", "portuguese-wins",
    ),
}  # fmt: skip
_BORROWS_DRILLS_FROM = {"burro-40": "burro", "burro-em-pe": "burro-deitado"}


def worksheet_groups(game: str) -> list[list[str]]:
    """Return, for each question of a game's worksheet, the ids of the drills that it may be modelled on."""
    return [ids.split() for ids in _WORKSHEET_DRILLS[_BORROWS_DRILLS_FROM.get(game, game)]]
