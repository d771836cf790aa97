"""The rules by name."""

# Our names for the rules that the outside sources number.
_BY_LETTER = {
    "C": "players rank direction deal lead follow trick dig pass pickup shared-pickup lead-after-pickup going-out",
    "V": "play-on casual-pickup joker-anytime joker-void joker-forced pickup-at-once",
    "R": "hand-size turned-opening fewest-cards",
    "S": "burro-players spanish-pack burro-deal burro-play free-pass dropping-out penalty-points",
    "P": "portuguese-rank portuguese-deal free-draw flat-stock standing-stock first-out",
}
NAMES = {
    f"{letter}{n}": name for letter, names in _BY_LETTER.items() for n, name in enumerate(names.split(), 1)
}
NOT_ABOUT_PLAY = {"players", "burro-players", "flat-stock"}
