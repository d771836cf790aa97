"""Text in a CSV file."""

from .notation import tidy


def as_cell(text: str) -> str:
    """A spreadsheet takes for a formula, a number or a date what does not begin with a letter."""
    text = tidy(text)
    return text if not text or text[0].isalpha() else f"'{text}"
