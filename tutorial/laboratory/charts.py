"""Bar charts as SVG, from plain Python, so that a browser draws the same ones."""

import io
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from html import escape
from math import ceil
from pathlib import Path
from typing import Any, BinaryIO

from cangkul.strategy import Share
from tutorial.hosts.figures import Figure

WIDTH, TOP, ROW, FOOT, EDGE = 480, 40, 30, 34, 24
LETTER = 7.5  # The room that one takes.
LONGEST_LABEL, MOST_BARS = 24, 60
GREEN, GREY = "#3b9a6c", "#ccc"


class Chart(Figure):
    def savefig(
        self,
        file: str | os.PathLike[str] | BinaryIO,
        format: str | None = None,
        dpi: float = 200,
        **_more: Any,
    ) -> None:
        """As a matplotlib figure's. Any format but SVG needs matplotlib, which a browser lacks."""
        if isinstance(file, str | os.PathLike):
            file = Path(file) if format or Path(file).suffix else Path(file).with_suffix(".png")
            format = format or file.suffix[1:].lower()
        if format == "svg":
            (file.write_bytes if isinstance(file, Path) else file.write)(self.svg.encode())
            return
        import matplotlib.image
        import resvg_py

        font = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
        png = resvg_py.svg_to_bytes(
            svg_string=self.svg, width=round(WIDTH * dpi / 96), font_files=[str(font)]
        )
        pixels = matplotlib.image.imread(io.BytesIO(bytes(png)))
        matplotlib.image.imsave(file, pixels, format=format or "png", dpi=dpi)


def _words(text: str, x: float, y: float, anchor: str = "middle", size: int = 13) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" font-size="{size}">{escape(text)}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, colour: str = "#000", dashes: str = "none") -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{colour}" stroke-dasharray="{dashes}"/>'


def _bar(x: float, y: float, width: float, height: float) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{GREEN}"/>'


def _chart(title: str, parts: list[str], height: int, lines: Iterable[str]) -> Chart:
    text = "\n".join(filter(None, [title, *lines]))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" '
        f'font-family="DejaVu Sans, Verdana, sans-serif" role="img" aria-label="{escape(text)}">'
        f'<rect width="100%" height="100%" fill="#fff"/>{_words(title, WIDTH / 2, 24, size=15)}{"".join(parts)}</svg>'
    )
    return Chart(svg, text)


def plot_shares(shares: Mapping[str, Share], title: str = "", par: float | None = None) -> Chart:
    """A bar for each share, with its 95% interval. `par` draws a line to compare with."""
    labels = [
        name if len(name) <= LONGEST_LABEL else f"{name[: LONGEST_LABEL - 1]}…" for name in map(str, shares)
    ]
    left, bottom = 20 + LETTER * max(map(len, labels), default=0), TOP + ROW * len(shares)
    highest = max([par or 0.01, *(share.interval[1] for share in shares.values())])
    step = next(each for each in (0.01, 0.02, 0.05, 0.1, 0.2) if highest <= 5 * each or each == 0.2)
    ticks = ceil(highest / step - 1e-9)

    def x_of(rate: float) -> float:
        return left + (WIDTH - EDGE - left) * rate / (ticks * step)

    parts = []
    for rate in (tick * step for tick in range(ticks + 1)):
        parts += [
            _line(x_of(rate), TOP, x_of(rate), bottom, GREY),
            _words(f"{rate:.0%}", x_of(rate), bottom + 18),
        ]
    for row, (label, share) in enumerate(zip(labels, shares.values(), strict=True)):
        y, (low, high) = TOP + ROW * (row + 0.5), map(x_of, share.interval)
        parts += [_words(label, left - 8, y + 4, "end"), _bar(left, y - 10, x_of(share.rate) - left, 20)]
        parts += [_line(low, y, high, y), _line(low, y - 4, low, y + 4), _line(high, y - 4, high, y + 4)]
    if par is not None:
        parts.append(_line(x_of(par), TOP - 4, x_of(par), bottom, dashes="3"))
    return _chart(title, parts, bottom + FOOT, (f"{name}: {share!r}" for name, share in shares.items()))


def plot_counts(numbers: Iterable[int], title: str = "") -> Chart:
    """A histogram: for each whole number from the lowest to the highest, its share of them all."""
    counts = Counter(numbers)
    if (
        not counts
        or any(type(number) is not int for number in counts)
        or max(counts) - min(counts) >= MOST_BARS
    ):
        raise ValueError(f"give plot_counts some whole numbers, which are less than {MOST_BARS} apart")
    values, height = range(min(counts), max(counts) + 1), 150
    room, bottom = (WIDTH - 2 * EDGE) / len(values), TOP + 14 + height
    parts = [_line(EDGE, bottom, WIDTH - EDGE, bottom)]
    for place, value in enumerate(values):
        x, tall = EDGE + room * (place + 0.5), height * counts[value] / max(counts.values())
        parts.append(_bar(x - 0.4 * room, bottom - tall, 0.8 * room, tall))
        if place % ceil(22 / room) == 0:
            parts.append(_words(str(value), x, bottom + 18))
        if place % ceil(30 / room) == 0 and counts[value] >= counts.total() / 200:
            parts.append(_words(f"{counts[value] / counts.total():.0%}", x, bottom - tall - 4, size=11))
    return _chart(title, parts, bottom + FOOT, (f"{value}: {counts[value]}" for value in sorted(counts)))
