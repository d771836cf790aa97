"""This activity is the course map. Progress is stored in the browser, so the page fills that in."""

from itertools import count, groupby

from cangkul.art.faces import art_id
from cangkul.cards import FRENCH_JOKER, SPANISH_48
from tutorial.actions.activity import Activity
from tutorial.actions.audience import Audience
from tutorial.course.content import PICTURES, PLAY, TILE_LINES
from tutorial.course.in_use import course
from tutorial.course.outline import Page
from tutorial.screen.blocks import control_view
from tutorial.screen.faces import picture
from tutorial.screen.protocol import GoodChoicesWords, MapBlock, MapLesson, MapPart
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, ngettext, translated

from .check import SCORE_LINE

# A page with no picture of its own gets a heart, whose rank counts the pages of its part.
DEFAULT_PICTURE_RANKS = ("A", *map(str, range(2, 11)))
LATEST_GAMES = 5  # The map adds up the good choices of this many reviewed games.
_CARDS = {str(card): card for pack in (FRENCH_JOKER, SPANISH_48) for card in pack.cards.values()}


class CourseMap(Activity):
    def actions(self) -> list[str]:
        return []

    def screen(self, audience: Audience) -> Screen:
        parts = [
            MapPart(title=translated(part), folded=folded, lessons=[*map(_map_lesson, pages, count())])
            for (part, folded), pages in groupby(
                _pages_on_the_map(), key=lambda page: (page.part, page.folded)
            )
        ]
        has_play = any(page.notebook == PLAY for page in course().pages)
        block = MapBlock(
            kind="map",
            start=_("Start learning"),
            resume=_("Continue"),
            stars=_("Stars"),
            play=control_view(Control("lesson", _("Play"), effect="link", lesson=PLAY)) if has_play else None,
            parts=parts,
            goodChoices=_good_choices_words(),
        )
        return Screen(_("Course map"), below=[block], fills_phone=False)


def _good_choices_words() -> GoodChoicesWords:
    latest = [
        ngettext(
            "Good choices in your last reviewed game: {good} of {total}",
            "Good choices in your last {count} reviewed games: {good} of {total}",
            count,
            good="{good}",
            total="{total}",
        )
        for count in range(1, LATEST_GAMES + 1)
    ]
    return GoodChoicesWords(latest=latest, each=_("Each game, from the oldest to the newest"))


def _pages_on_the_map() -> list[Page]:
    """Return the course's pages. "Open" has two addresses, for the sake of links, and is shown once."""
    openers = [page for page in course().pages if page.opens_links]
    repeated = [page for page in openers[1:] if page.title == openers[0].title]
    return [page for page in course().pages if page not in repeated]


def _map_lesson(page: Page, index: int) -> MapLesson:
    """Return a page's entry on the map. `index` is the page's index within its part of the course."""
    picture_name = PICTURES.get(
        page.notebook, f"{DEFAULT_PICTURE_RANKS[index % len(DEFAULT_PICTURE_RANKS)]}H"
    )
    layers = picture(picture_name)
    return MapLesson(
        lesson=page.notebook,
        title=translated(page.title),
        detail=translated(page.detail),
        line=_(SCORE_LINE if page.is_check else TILE_LINES.get(page.notebook, "")),
        isCheck=page.is_check,
        ids=list(page.star_keys),
        picture=layers or [art_id(_CARDS[code]) for code in picture_name.split()],
        isPortrait=bool(layers),
    )
