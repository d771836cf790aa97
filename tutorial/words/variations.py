"""Says what kind of line a record's variation is."""

from cangkul.record.entry import MISTAKE, RIGHT, Entry

from .language import _


def variation_heading(entry: Entry, variation: tuple[Entry, ...]) -> str:
    """Return the words that introduce a variation, which stands in place of `entry`."""
    if variation[0].mark == MISTAKE:
        return _("A mistake:")
    if variation[0].mark == RIGHT:
        return _("Also right:") if entry.mark == RIGHT else _("Better:")
    return _("Another way:")
