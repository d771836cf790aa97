"""This module draws the pictures that must be PNG: each page's preview, and the icons for a home screen."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import matplotlib
import resvg_py

from cangkul import Game
from cangkul.art.faces import BACK, FONT, definitions
from cangkul.picture import picture
from tutorial.activities.session import build
from tutorial.hosts.folder.sources import Source
from tutorial.screen.still import board_picture

GREEN = "#0f5a58"
ICON_SIZES = (180, 192, 512)


@lru_cache(maxsize=64)
def _png(svg: str) -> bytes:
    """Convert SVG to PNG. The text is in matplotlib's font, so the result is the same on every computer."""
    # resvg knows no CSS variables, so each is replaced by its fallback value.
    plain = re.sub(r"var\(--[\w-]+, ?([^)]+)\)", r"\1", svg)
    font = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans-Bold.ttf")
    return bytes(
        resvg_py.svg_to_bytes(
            plain, skip_system_fonts=True, font_files=[str(font)], sans_serif_family="DejaVu Sans"
        )
    )


def _drawings(source: Source) -> Iterator[str]:
    """Yield the SVG of each position that a page shows, and last that of a deal seeded by the page's name."""
    for table in source.tables:
        for screen in build(table["description"]).inner.stills():
            yield from (board_picture(scene) for scene in screen.scenes if scene.shown)
    yield picture(Game.deal(seed=source.name))


def previews(sources: Sequence[Source]) -> dict[str, bytes]:
    """Return a preview picture for each page, by the page's name.

    It shows the page's first position that no earlier page has used, or else a deal of its own.
    """
    chosen: dict[str, str] = {}
    for source in sources:
        chosen[source.name] = next(svg for svg in _drawings(source) if svg not in chosen.values())
    return {name: _png(_framed(drawing)) for name, drawing in chosen.items()}


def _framed(drawing: str) -> str:
    """Return a drawing on a green ground of the size of a preview, with the game's name beside it."""
    inner = re.sub(
        r'^<svg [^>]*(viewBox="[^"]*")[^>]*>', r'<svg \1 x="480" y="25" width="690" height="580">', drawing
    )
    name = f'<text x="250" y="345" font-size="92" font-weight="700" fill="#ffd35c" {FONT}>Cangkul</text>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630"><rect width="1200" height="630" fill="{GREEN}"/>{inner}{name}</svg>'


def icons() -> dict[str, bytes]:
    """Return the icons by their paths. The card keeps to the middle, since a phone may cut an icon to a circle."""
    drawing = (
        f'{definitions([])}<rect width="220" height="220" fill="{GREEN}"/><use href="#{BACK}" x="60" y="40"/>'
    )
    return {
        f"icons/{size}.png": _png(
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="0 0 220 220">{drawing}</svg>'
        )
        for size in ICON_SIZES
    }
