"""Makes variants of a record's text."""


def replaced(text, *pairs):
    """Return the text with each old part replaced by the new one after it. Every old part must be there."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text
