"""Draws bar charts as SVG in plain Python, so that a browser draws the same ones."""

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

WIDTH_PX = 480
TOP_MARGIN_PX = 40  # The room above the bars, for the title.
ROW_HEIGHT_PX = 30
BOTTOM_MARGIN_PX = 34  # The room below the bars, for the scale.
SIDE_MARGIN_PX = 24
LETTER_WIDTH_PX = 7.5  # The width allowed for one letter of a label.
MOST_LABEL_CHARACTERS = 24
MOST_BARS = 60
GREEN, GREY = "#3b9a6c", "#ccc"


class Chart(Figure):
    def savefig(
        self,
        file: str | os.PathLike[str] | BinaryIO,
        format: str | None = None,
        dpi: float = 200,
        **_more: Any,
    ) -> None:
        """Save the chart, as a matplotlib figure's `savefig` does.

        Any format but SVG needs matplotlib, which a browser lacks.
        """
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
            svg_string=self.svg, width=round(WIDTH_PX * dpi / 96), font_files=[str(font)]
        )
        pixels = matplotlib.image.imread(io.BytesIO(bytes(png)))
        matplotlib.image.imsave(file, pixels, format=format or "png", dpi=dpi)


def _text(text: str, x: float, y: float, anchor: str = "middle", size: int = 13) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" font-size="{size}">{escape(text)}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, colour: str = "#000", dashes: str = "none") -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{colour}" stroke-dasharray="{dashes}"/>'


def _bar(x: float, y: float, width: float, height: float) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{GREEN}"/>'


def _chart(title: str, parts: list[str], height: int, lines: Iterable[str]) -> Chart:
    """Return a chart of these SVG `parts`. `lines` give its figures as text, for a reader who cannot see it."""
    text = "\n".join(filter(None, [title, *lines]))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH_PX}" height="{height}" viewBox="0 0 {WIDTH_PX} {height}" '
        f'font-family="DejaVu Sans, Verdana, sans-serif" role="img" aria-label="{escape(text)}">'
        f'<rect width="100%" height="100%" fill="#fff"/>{_text(title, WIDTH_PX / 2, 24, size=15)}{"".join(parts)}</svg>'
    )
    return Chart(svg, text)


def plot_shares(shares: Mapping[str, Share], title: str = "", par: float | None = None) -> Chart:
    """Draw a bar for each share, with its 95% interval. `par` adds a line at that rate, to compare with."""
    if not all(isinstance(share, Share) for share in shares.values()):
        raise TypeError("give plot_shares a Share for each name, such as Share(30, 100) for 30 out of 100")
    labels = [
        name if len(name) <= MOST_LABEL_CHARACTERS else f"{name[: MOST_LABEL_CHARACTERS - 1]}…"
        for name in map(str, shares)
    ]
    left = 20 + LETTER_WIDTH_PX * max(map(len, labels), default=0)
    bottom = TOP_MARGIN_PX + ROW_HEIGHT_PX * len(shares)
    highest = max([par or 0.01, *(share.interval[1] for share in shares.values())])
    tick_gap = next(gap for gap in (0.01, 0.02, 0.05, 0.1, 0.2) if highest <= 5 * gap or gap == 0.2)
    ticks = ceil(highest / tick_gap - 1e-9)

    def x_of(rate: float) -> float:
        return left + (WIDTH_PX - SIDE_MARGIN_PX - left) * rate / (ticks * tick_gap)

    parts = []
    for rate in (tick * tick_gap for tick in range(ticks + 1)):
        parts += [
            _line(x_of(rate), TOP_MARGIN_PX, x_of(rate), bottom, GREY),
            _text(f"{rate:.0%}", x_of(rate), bottom + 18),
        ]
    for row, (label, share) in enumerate(zip(labels, shares.values(), strict=True)):
        y = TOP_MARGIN_PX + ROW_HEIGHT_PX * (row + 0.5)
        low, high = map(x_of, share.interval)
        parts += [_text(label, left - 8, y + 4, "end"), _bar(left, y - 10, x_of(share.rate) - left, 20)]
        parts += [_line(low, y, high, y), _line(low, y - 4, low, y + 4), _line(high, y - 4, high, y + 4)]
    if par is not None:
        parts.append(_line(x_of(par), TOP_MARGIN_PX - 4, x_of(par), bottom, dashes="3"))
    return _chart(
        title, parts, bottom + BOTTOM_MARGIN_PX, (f"{name}: {share!r}" for name, share in shares.items())
    )


def plot_counts(numbers: Iterable[int], title: str = "") -> Chart:
    """Draw a histogram, which shows the share of each whole number from the lowest to the highest."""
    counts = Counter(numbers)
    if (
        not counts
        or any(type(number) is not int for number in counts)
        or max(counts) - min(counts) >= MOST_BARS
    ):
        raise ValueError(f"give plot_counts some whole numbers, which are less than {MOST_BARS} apart")
    values, height = range(min(counts), max(counts) + 1), 150
    column_width = (WIDTH_PX - 2 * SIDE_MARGIN_PX) / len(values)
    bottom = TOP_MARGIN_PX + 14 + height
    parts = [_line(SIDE_MARGIN_PX, bottom, WIDTH_PX - SIDE_MARGIN_PX, bottom)]
    for index, value in enumerate(values):
        x = SIDE_MARGIN_PX + column_width * (index + 0.5)
        bar_height = height * counts[value] / max(counts.values())
        parts.append(_bar(x - 0.4 * column_width, bottom - bar_height, 0.8 * column_width, bar_height))
        # Where the bars are narrow, only some are labelled, so that the labels do not overlap.
        if index % ceil(22 / column_width) == 0:
            parts.append(_text(str(value), x, bottom + 18))
        if index % ceil(30 / column_width) == 0 and counts[value] >= counts.total() / 200:
            parts.append(_text(f"{counts[value] / counts.total():.0%}", x, bottom - bar_height - 4, size=11))
    return _chart(
        title, parts, bottom + BOTTOM_MARGIN_PX, (f"{value}: {counts[value]}" for value in sorted(counts))
    )
