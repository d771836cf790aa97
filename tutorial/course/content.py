"""All that the code knows by name of our own course. The lesson plans on paper name a few pages too."""

WORKED_EXAMPLE = "worked-example"  # It earns its star by being watched, and our other hands by being played.
FIRST_HAND = "first-hand"  # The name of the first game's place and star.
FIRST_GAMES = {"short": "first-game", "full": FIRST_HAND}
HANDS = (  # Those on the shelf of annotated hands, in order.
    "long-dig", "dry-stock", "what-they-lack", "shared-pickup",
    "joker-hand", "playing-on", "burro-hand", "em-pe-hand",
)  # fmt: skip
WITHOUT_SCRIPTS = (
    "rules",
    "05-worked-example",
    "08-check",
)  # What our single file shows with JavaScript off.

PLAY = "15-play"
# On the map: a few cards, or a name that has a portrait. Any other page gets a card with its number.
PICTURES = {
    "00-ten-minutes": "hoe", "05-worked-example": "Dewi", "07-first-hand": "Budi", "08-check": "star",
    PLAY: "Eko", "26-practise": "Rina", "27-today": "sun", "rules": "book", "01-cards": "AS KH QC",
    "02-tricks": "4H 9H KH", "03-digging": "hoe", "04-passing": "5D JD", "06-going-out": "star",
    "14-hands": "Wati", "16-strategy": "Tono", "09-variants": "Agus", "10-joker": "JK",
    "11-burro": "1O 12C", "12-portugal": "7S AD", "13-family": "KC 12E",
}  # fmt: skip

# A fresh position makes the same point as its drill, and often has the same answer. So each
# question is drawn from drills that ask alike and answer differently, and the order is shuffled.
_YOUR_TURN = "dig-or-follow pass-or-dig out-not-yet"
_FOR_GAME = {
    "cangkul": (
        "follow-all", "leads-winner", _YOUR_TURN, "picks-one share-one-card",
        "share-count check-pickup", "leads-after-pass",
    ),
    "burro": ("spanish-highest", "burro-follow", "burro-picks", "burro-lead-on", _YOUR_TURN, "wins-high"),
    "burro-deitado": (
        "portuguese-highest", "portuguese-wins", "free-draw-decide", "pass-or-dig out-not-yet",
        "portuguese-highest", "portuguese-wins",
    ),
}  # fmt: skip
_LIKE = {"burro-40": "burro", "burro-em-pe": "burro-deitado"}


def worksheet_groups(game: str) -> list[list[str]]:
    """For each question of a game's worksheet, the ids of the drills that it may be like."""
    return [ids.split() for ids in _FOR_GAME[_LIKE.get(game, game)]]
