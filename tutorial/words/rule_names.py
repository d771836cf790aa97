"""Names each rule, for telling a teacher which ones her class misses."""

from .language import N_, _

RULE_NAMES = {
    "players": N_("How many can play"),
    "rank": N_("From low to high"),
    "direction": N_("Whose turn it is"),
    "deal": N_("The deal"),
    "lead": N_("Leading"),
    "follow": N_("Following suit"),
    "trick": N_("Who leads next"),
    "dig": N_("Digging"),
    "pass": N_("Passing"),
    "pickup": N_("Picking up"),
    "shared-pickup": N_("Sharing a pickup"),
    "lead-after-pickup": N_("The lead after a pickup"),
    "going-out": N_("Going out"),
    "play-on": N_("Play on for a loser"),
    "casual-pickup": N_("Casual pickup"),
    "joker-anytime": N_("Joker at any time"),
    "joker-void": N_("Joker only without the suit"),
    "joker-forced": N_("Joker forced without the suit"),
    "pickup-at-once": N_("Pickup at once"),
    "hand-size": N_("Cards dealt"),
    "turned-opening": N_("Turned opening card"),
    "fewest-cards": N_("Fewest cards win"),
    "burro-players": N_("How many can play"),
    "spanish-pack": N_("The Spanish pack"),
    "burro-deal": N_("The deal"),
    "burro-play": N_("Following suit"),
    "free-pass": N_("Passing"),
    "dropping-out": N_("Play on for a loser"),
    "penalty-points": N_("Penalty points"),
    "portuguese-rank": N_("From low to high"),
    "portuguese-deal": N_("The deal"),
    "free-draw": N_("Digging by choice"),
    "flat-stock": N_("Burro Deitado"),
    "standing-stock": N_("Burro em Pé"),
    "first-out": N_("First out wins"),
}
_COMBINED_RULE_NAMES = {
    "follow-with-joker": N_("Following suit, with a joker in hand"),
    "dig-with-joker": N_("Digging, with a joker in hand"),
    "pass-with-joker": N_("Passing, with a joker in hand"),
}
STOCK_RULE = "dig"  # An empty stock is not shown until this rule has been taught.


def rule_name(rule: str) -> str:
    """Return a rule's name in the language in use. A teacher's own rule is returned as she wrote it."""
    name = RULE_NAMES.get(rule) or _COMBINED_RULE_NAMES.get(rule)
    return _(name) if name else rule
