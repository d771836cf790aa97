"""The pictures that must be PNG: each page's preview, and the icons for a home screen."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import matplotlib
import resvg_py

from cangkul import Game
from cangkul.picture import picture
from cangkul.picture.art import BACK, FONT, definitions
from tutorial.activities.session import build
from tutorial.hosts.folder.sources import Source
from tutorial.screen.still import board_picture

GREEN = "#0f5a58"
ICON_SIZES = (180, 192, 512)


@lru_cache(maxsize=64)
def _png(svg: str) -> bytes:
    """In matplotlib's font, so that the result is the same on every computer. resvg knows no CSS variables."""
    plain = re.sub(r"var\(--[\w-]+, ?([^)]+)\)", r"\1", svg)
    font = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans-Bold.ttf")
    return bytes(
        resvg_py.svg_to_bytes(
            plain, skip_system_fonts=True, font_files=[str(font)], sans_serif_family="DejaVu Sans"
        )
    )


def _drawings(source: Source) -> Iterator[str]:
    for table in source.tables:
        for screen in build(table["description"]).inner.stills():
            yield from (board_picture(scene) for scene in screen.scenes if scene.shown)
    yield picture(Game.deal(seed=source.name))


def previews(sources: Sequence[Source]) -> dict[str, bytes]:
    """By page: its first position that no other page has used, or else a deal of its own."""
    chosen: dict[str, str] = {}
    for source in sources:
        chosen[source.name] = next(each for each in _drawings(source) if each not in chosen.values())
    return {name: _png(_framed(drawing)) for name, drawing in chosen.items()}


def _framed(drawing: str) -> str:
    inner = re.sub(
        r'^<svg [^>]*(viewBox="[^"]*")[^>]*>', r'<svg \1 x="480" y="25" width="690" height="580">', drawing
    )
    name = f'<text x="250" y="345" font-size="92" font-weight="700" fill="#ffd35c" {FONT}>Cangkul</text>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630"><rect width="1200" height="630" fill="{GREEN}"/>{inner}{name}</svg>'


def icons() -> dict[str, bytes]:
    """The card keeps to the middle, since a phone may cut the icon to a circle."""
    drawing = (
        f'{definitions([])}<rect width="220" height="220" fill="{GREEN}"/><use href="#{BACK}" x="60" y="40"/>'
    )
    return {
        f"icons/{size}.png": _png(
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="0 0 220 220">{drawing}</svg>'
        )
        for size in ICON_SIZES
    }
