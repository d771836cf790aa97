"""The way from the end of one lesson to the next."""

from tutorial.actions.audience import Audience
from tutorial.course.in_use import START, course
from tutorial.screen.screen import Control
from tutorial.words.language import _, translated


def onward(star_key: str, audience: Audience) -> list[Control]:
    """A link to the next page, if this star is the last of a page of the course. Otherwise, nothing."""
    pages = () if audience.in_class else course().pages
    for page, following in zip(pages, [*pages[1:], None], strict=False):
        if page.star_keys[-1:] != (star_key,):
            continue
        if following and (
            following.part == page.part or not following.folded
        ):  # Nobody is led through a door.
            label, goal = _("Next lesson: {title}", title=translated(following.title)), following.notebook
        else:
            label, goal = _("Course map"), START
        return [Control("lesson", label, primary=True, effect="link", lesson=goal)]
    return []


def more_below(star_key: str, audience: Audience) -> str:
    """On a phone, one table hides that its page has another."""
    has_more = not audience.in_class and any(star_key in page.star_keys[:-1] for page in course().pages)
    return _("Scroll down: there is more on this page.") if has_more else ""
