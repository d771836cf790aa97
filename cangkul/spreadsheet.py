"""Makes text safe to write in a CSV file."""

from .notation import tidy


def as_cell(text: str) -> str:
    """Return a text in a form that a spreadsheet will keep as text.

    A text that does not begin with a letter gets an apostrophe in front, or a spreadsheet could take it
    for a formula, a number or a date.
    """
    text = tidy(text)
    return text if not text or text[0].isalpha() else f"'{text}"
