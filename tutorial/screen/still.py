"""A screen where no script runs: as text and as a still picture."""

from cangkul.picture import picture, spread_picture

from .screen import Scene, Screen


def still_text(screen: Screen) -> str:
    lines = [screen.title, *(line.text for line in screen.lines)]
    for block in screen.below:
        if block["kind"] == "grid":
            heads, *rows = block["rows"]
            for row in rows:
                lines.append(
                    "\n" + "\n  ".join(f"{head}: {cell}" for head, cell in zip(heads, row, strict=True))
                )
        elif block["kind"] == "map":
            for part in block["parts"]:
                lines += [f"  {each['lesson']}: {each['detail']}" for each in part["lessons"]]
    return "\n".join(filter(None, lines))


def still_picture(screen: Screen, felt: bool = True) -> str | None:
    if not screen.boards:
        return None
    board = screen.boards[0]
    if isinstance(board, Scene):
        return picture(board.game, board.shown, board.you, felt)
    return spread_picture(board.rows, felt)
