"""What each release stored in a browser, and what it showed for that. Add a file; never change one."""

import json
from pathlib import Path

import pytest

PLACES = [
    pytest.param(place, id=f"{path.stem}: {place['name']}")
    for path in sorted(Path(__file__).parent.glob("*.json"))
    for place in json.loads(path.read_text(encoding="utf-8"))
]
