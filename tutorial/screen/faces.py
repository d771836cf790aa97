"""This module draws the faces of learners and of their opponents, as SVG.

A portrait has two layers: a head, and a mood drawn over it. Each is 40 by 40 units.
"""

from typing import Literal, TypeAlias

from cangkul import Game
from cangkul.events import DRAWN, PICKED_UP, Trick, players_of
from tutorial.words.language import _

Mood: TypeAlias = Literal["calm", "glad", "worried", "sad", "amazed"]

LONG_DIG_CARDS = 3  # After digging this many cards, the digger looks sad and the others look amazed.
HAIR, INK = "#241a17", "#2a1710"


def _fill(outline: str, colour: str) -> str:
    return f'<path d="{outline}" fill="{colour}"/>'


def _line(outline: str, width: float = 1.5) -> str:
    return f'<path d="{outline}" fill="none" stroke="{INK}" stroke-width="{width}" stroke-linecap="round"/>'


def _disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'


def _head(background: str, skin: str, behind: str = "") -> str:
    ears = _disc(7, 23, 2.8, skin) + _disc(33, 23, 2.8, skin)
    return _disc(20, 20, 20, background) + behind + ears + _disc(20, 22.5, 13, skin)


_HEADS = {
    # Budi wears a black peci, an Indonesian cap, with a gold band.
    "Budi": _head("#ffd98a", "#dfa571") + _fill("M8 16 10 5q10-3 20 0l2 11q-12-3-24 0z", HAIR)
    + _fill("M8.4 13.6q11.6-3 23.2 0l.2 1.2q-11.8-3-23.6 0z", "#e8ac26"),
    # Dewi has two buns and a flower.
    "Dewi": _head("#ffc2cf", "#eab88a", _disc(8.5, 10, 5.5, HAIR) + _disc(31.5, 10, 5.5, HAIR))
    + _fill("M6.5 21C5 3 35 3 33.5 21 28 19 23 16 20 12 17 16 12 19 6.5 21z", HAIR)
    + _disc(29, 11, 3.2, "#fff") + _disc(29, 11, 1.3, "#e8ac26"),
    # Eko has spiky hair and round glasses.
    "Eko": _head("#a9dcff", "#cf9160") + _fill("M7 19 5.5 10l4 1 1-6 4 3 4-6 3 5 5-4 1 6 6-1-1 4 2 1-1.5 6q-2-5-13-5T7 19z", HAIR)
    + _line("M10.5 22a4.3 4.3 0 1 0 0-.1m10.4 0a4.3 4.3 0 1 0 0-.1", 1),
    # Rina wears a teal headscarf.
    "Rina": _disc(20, 20, 20, "#d9ccff") + _fill("M20 4C2 4 1 28 9 36.5q11 7 22 0C39 28 38 4 20 4z", "#0f8a85")
    + _disc(20, 23, 11.5, "#e4ae7e"),
    # Agus wears a farmer's hat.
    "Agus": _head("#c9efc0", "#c98a58") + _fill("M1 18 20 2l19 16q-19-4-38 0z", "#e0b24f") + _line("M20 2 12 16m8-14 8 14", 0.6),
    # Wati has a fringe and a yellow band.
    "Wati": _head("#ffcfa3", "#e0a878", _fill("M4 34C0 0 40 0 36 34z", HAIR)) + _fill("M7 18C7 4 33 4 33 18z", HAIR)
    + _fill("M8 12q12-9 24 0l-1-3q-11-8-22 0z", "#ffd35c"),
    # Tono wears a red cap.
    "Tono": _head("#a8e6d4", "#d69a68") + _fill("M7 17C7 2 33 2 33 17z", "#d63b2f") + _fill("M7 15h31q1 3-2 3H7z", "#9c2118"),
}  # fmt: skip


def _animal(background: str, fur: str, behind: str, markings: str) -> str:
    return _disc(20, 20, 20, background) + behind + _disc(20, 23.5, 13.5, fur) + markings


def _pair(x: float, y: float, radius: float, colour: str) -> str:
    """Return a disc and its mirror image on the other side of the face."""
    return _disc(x, y, radius, colour) + _disc(40 - x, y, radius, colour)


_NOSE = _fill("M18.2 24.4h3.6L20 26.6z", INK)
# These are the faces that a learner can choose. Their ids are stored, so they must not change.
_ANIMALS = {
    "cat": _animal("#bfe3ff", "#a9b0bb", _fill("M7 19 8 4l11 8h2l11-8 1 15z", "#a9b0bb"), _NOSE + _line("M4 25l6 1m-6 4 6-2m26-3-6 1m6 4-6-2", 0.8)),
    "tiger": _animal("#c9efc0", "#ff9d2e", _pair(9.5, 12, 4.5, "#e07a10"), _disc(20, 29.5, 6.5, "#fff3df") + _NOSE + _line("M20 11v5m-4-4 1 3m7-3-1 3M7 23h3m20 0h3M8 28l3-1m21 1-3-1")),
    "monkey": _animal("#ffe9a8", "#8a5a33", _pair(5.5, 23, 4.5, "#c9935f"), _pair(15.5, 22, 5.5, "#f3d2a6") + _disc(20, 28.5, 7.5, "#f3d2a6")),
    "frog": _animal("#ffd6e0", "#6cc24a", _pair(11.5, 13, 5.5, "#6cc24a"), _pair(14.8, 22, 3.8, "#fff") + _pair(9.5, 28, 2, "#ffa7a0")),
    "panda": _animal("#a8e6d4", "#fff", _pair(9, 12, 5, HAIR), _pair(14.3, 22.3, 4.4, "#8d8a93") + _NOSE),
    "rabbit": _animal("#d9ccff", "#fff5ee", _fill("M11 15C7 -2 19 -2 18 13h4C21 -2 33 -2 29 15z", "#fff5ee"), _fill("M18.2 24.4h3.6L20 26.6z", "#ef6f8f") + _pair(10.5, 27, 2.2, "#ffc2cf")),
    "chick": _animal("#9fd3ff", "#ffdb3d", _fill("M15 12l1-7 4 4 4-4 1 7z", "#e5442e"), _fill("M17 24h6l-3 3z", "#f07f13")),
    "buffalo": _animal("#ffcfa3", "#8f9cb0", _fill("M12 16C2 15 1 8 5 4c0 6 5 7 15 7s15-1 15-7c4 4 3 11-7 12z", "#fffaf0"), _fill("M11 30a9 5.5 0 0 1 18 0 9 6.5 0 0 1-18 0z", "#d8dde6")),
}  # fmt: skip
FACES = tuple(_ANIMALS)
_HEADS |= {f":{name}": art for name, art in _ANIMALS.items()}
_EYES = _disc(14.8, 22, 1.6, INK) + _disc(25.2, 22, 1.6, INK)
_MOODS: dict[Mood, str] = {
    "calm": _EYES + _line("M16.5 29q3.5 2.2 7 0"),
    "glad": _line("M12.8 22.8q2-3.2 4 0m6.4 0q2-3.2 4 0") + _fill("M14 27h12a6 6 0 0 1-12 0z", "#7a1620") + _fill("M15 27h10v1.8H15z", "#fff"),
    "worried": _EYES + _line("M16 30q2-2 4 0t4 0") + _fill("M32 13q5 7 0 7t0-7z", "#2f9bff"),
    "sad": _EYES + _line("M15.5 31.5q4.5-4.5 9 0M12 19l4.5-2m7 0 4.5 2"),
    "amazed": _disc(14.8, 22, 2.2, INK) + _disc(25.2, 22, 2.2, INK) + _disc(20, 30, 2.7, "#7a1620"),
}  # fmt: skip

# These are pictures for the course map.
_THINGS = {
    "hoe": _disc(20, 20, 20, "#bfe3ff") + _fill("M3 30q17-13 34 0a20 20 0 0 1-34 0z", "#8a5526")
    + _fill("M8 21 27 7l2 3L10 24z", "#c98f45") + _fill("M25 7l4-2 7 19-10 3z", "#59636e"),
    "sun": _disc(20, 20, 20, "#9fd3ff") + _fill("M20 3l4 7 8-2-2 8 7 4-7 4 2 8-8-2-4 7-4-7-8 2 2-8-7-4 7-4-2-8 8 2z", "#ff9d2e") + _disc(20, 20, 9, "#ffdb3d"),
    "star": _disc(20, 20, 20, "#8c2f26") + _fill("M20 5l4.3 9.5 10.2 1.2-7.6 7 2.1 10.2-9-5.1-9 5.1 2.1-10.2-7.6-7 10.2-1.2z", "#ffd35c"),
    "book": _disc(20, 20, 20, "#0f8a85") + _fill("M19 13q-5-3-12-1v17q7-2 12 1zm2 0q5-3 12-1v17q-7-2-12 1z", "#fffdf7"),
}  # fmt: skip


def _head_id(name: str) -> str:
    return f"ck-head-{name.removeprefix(':')}"


def animal(face: str) -> str:
    """Return the name by which `portrait` knows one of the `FACES`. It has a colon, as no player's name does."""
    return f":{face}"


def face_names() -> dict[str, str]:
    """Return the translated name of each of the `FACES`, by its id."""
    names = _("Cat"), _("Tiger"), _("Monkey"), _("Frog"), _("Panda"), _("Rabbit"), _("Chick"), _("Buffalo")
    return dict(zip(FACES, names, strict=True))


def drawings(for_a_table_alone: bool = False) -> dict[str, str]:
    """Return each layer as an SVG group, by its id.

    `for_a_table_alone` leaves out what a table on a page by itself never shows: the map's pictures, and every
    animal but the first, which is its learner's face.
    """
    unused = {animal(face) for face in FACES[1:]} if for_a_table_alone else set()
    layers = {_head_id(name): art for name, art in _HEADS.items() if name not in unused}
    layers |= {f"ck-mood-{name}": art for name, art in _MOODS.items()}
    if not for_a_table_alone:
        layers |= {f"ck-thing-{name}": art for name, art in _THINGS.items()}
    return {name: f'<g id="{name}">{art}</g>' for name, art in layers.items()}


def portrait(name: str, feeling: Mood) -> list[str]:
    """Return the ids of the layers of a portrait, or an empty list if that name has no face."""
    return [_head_id(name), f"ck-mood-{feeling}"] if name in _HEADS else []


def picture(name: str) -> list[str]:
    """Return the ids of the layers of one of the map's pictures, or else of that name's smiling portrait."""
    return [f"ck-thing-{name}"] if name in _THINGS else portrait(name, "glad")


def mood(game: Game, name: str) -> Mood:
    """Return the mood on a player's face. It depends only on what everyone has seen, so it gives no card away."""
    if game.has_won(name):
        return "glad"
    if game.is_over:
        return "sad"
    trick = Trick.last(game.events())
    if name in players_of(trick.latest, "passed", "toppled", *PICKED_UP):
        return "sad"
    if name in players_of(trick.latest, "gets-lead"):
        return "glad"
    for digger in players_of(trick.latest, *DRAWN):
        is_long = trick.dug_by(digger) >= LONG_DIG_CARDS
        if digger == name:
            return "sad" if is_long else "worried"
        return "amazed" if is_long else "calm"
    return "calm"


def well_wishers() -> list[list[str]]:
    """Return three smiling portraits, for a celebration that has no game on the felt."""
    return [portrait(name, "glad") for name in ("Budi", "Dewi", "Eko")]
