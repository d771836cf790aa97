"""This module leads a learner from the end of one lesson to the next."""

from tutorial.actions.audience import Audience
from tutorial.course.in_use import START, course
from tutorial.screen.screen import Control
from tutorial.words.language import _, translated


def onward(star_key: str, audience: Audience) -> list[Control]:
    """Return a link to the next page if this star key is the last on a page of the course, or else no link.

    The link leads to the course map if there is no next page to go to.
    """
    pages = () if audience.in_class else course().pages
    for page, following in zip(pages, [*pages[1:], None], strict=False):
        if page.star_keys[-1:] != (star_key,):
            continue
        # A learner is never led into another part of the course that is folded away on the map.
        if following and (following.part == page.part or not following.folded):
            label, notebook = _("Next lesson: {title}", title=translated(following.title)), following.notebook
        else:
            label, notebook = _("Course map"), START
        return [Control("lesson", label, primary=True, effect="link", lesson=notebook)]
    return []


def more_below(star_key: str, audience: Audience) -> str:
    """Return a prompt to scroll down if the page has more after this star key, or else "".

    On a phone one table fills the screen, and so hides the next.
    """
    has_more = not audience.in_class and any(star_key in page.star_keys[:-1] for page in course().pages)
    return _("Scroll down: there is more on this page.") if has_more else ""
