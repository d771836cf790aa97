"""Selectors for the parts of a page that no single role or public hook names.

A test uses a role or a hook of docs/public.md where there is one. Any class that it needs is named here.
"""

# By their roles and attributes.
HOME = "header a[aria-label]"
LANGUAGES = "header summary"
SETTINGS = "details:has([role=switch]) > summary"
SETTINGS_MENU = "div:has(> [role=switch])"
FELT = ":is([data-seats], [data-rows])"
STOCK = "[data-place=stock]"
STEADY_CARD = "dialog button[aria-label]"

# A page.
PROSE = ".ck-prose"
ILLUSTRATED_RULE = ".ck-illustrated"
LOADING = ".ck-loading"
STILL = ".ck-still"  # What stands in for a table until it is drawn.
PRINTED = ".ck-printed"

# A table.
FRAME = ".ck-frame"
TITLE = ".ck-title"
COUNTER = ".ck-counter"
CONTROLS = ".ck-controls"
TOOLS = ".ck-tools"
BOARDS = ".ck-boards"
NEAR_SIDE = ".ck-near"
FAR_SIDE = ".ck-far"
SEAT_NAME = ".ck-name"
PORTRAIT = ".ck-portrait"
BACKS = ".ck-backs"
STEADY_COURSE = ".ck-course"
STEADY_LANE = ".ck-lane"

# The end of a lesson or a game.
CHEER = ".ck-cheer"
CONFETTI = ".ck-bits i"
ENDING = ".ck-ending"
WINNER = ".ck-winner"
HAND_IN_FORM = ".ck-hand-in"

# The map.
MAP = ".ck-map"
PORCH = ".ck-porch"
OWN_BADGE = ".ck-me"
PICTURE = ".ck-picture"
PROGRESS = ".ck-progress"
FOLDED_PARTS = ".ck-doors"

# A class.
DOOR = ".ck-door"
COLUMN_HEADS = ".ck-columns"
MISSED_RULES = ".ck-missed"
