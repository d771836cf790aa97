"""What each release stored in a browser, and what it showed for that. Add a file; never change one."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent
# The builder, the editor and the homework page as a8f2b03 left them, by their keys without "cangkul.".
TEACHERS_BROWSER = {
    key.removeprefix("cangkul."): json.loads(text)
    for key, text in map(
        json.loads, (FOLDER / "teacher-a8f2b03.jsonl").read_text(encoding="utf-8").splitlines()
    )
}
# The wording of messages is not promised. These say the same thing as they did.
REWORDED = {
    "is the highest card, and wins the trick.": "is the highest card of the trick.",
    "Choose your table, and deal.": "Cangkul",
}


def in_todays_words(place):
    for old, new in REWORDED.items():
        place["says"] = place["says"].replace(old, new)
    return place


PLACES = [
    pytest.param(in_todays_words(place), id=f"{path.stem}: {place['name']}")
    for path in sorted(FOLDER.glob("[0-9]*.json"))
    for place in json.loads(path.read_text(encoding="utf-8"))
]
QUESTIONS = Path(__file__).with_name("questions.txt")  # A record of format 2.
