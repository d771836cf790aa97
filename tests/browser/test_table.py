"""The front end itself. It is the same everywhere, so these run on the site alone."""

import json
from functools import partial

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cangkul import Game, Record
from tests.support.activities import NOTEBOOKS
from tests.support.browser import parts
from tests.support.browser.learner import mostly_slow, open_record
from tutorial.activities.session import respond
from tutorial.export import bundle, frontend

ONE_OF_EACH_KIND = [name for name in NOTEBOOKS if name[:2] in ("ru", "05", "15", "17", "21")]


@pytest.fixture
def visit(visit):
    return partial(visit, stand_in=True)


def test_the_worked_example_steps_in_a_plain_page_from_precomputed_views(visit, tmp_path):
    description = {"kind": "walkthrough", "record": "worked-example"}
    states = [respond(description, {"id": 0, "log": ["next"] * ply, "action": None}) for ply in range(16)]
    (tmp_path / "plain.html").write_text(
        f"""<meta charset="utf-8"><style>{bundle.table_style("fields")}</style><div></div><script type="module">
        {bundle.script("table.js")}
        const states = {json.dumps(states)};
        const ask = async ({{log}}) => states[states.findIndex(state => `${{state.log}}` === `${{log}}`) + 1];
        mount(document.querySelector("div"), {json.dumps(frontend.setup(description))}, {{ask, patience: 5000, link: String}});
        </script>""",
        encoding="utf-8",
    )
    learner = visit().open((tmp_path / "plain.html").as_uri()).press(*["next"] * 15)
    assert {"3H", "7H", "9H"} <= set(learner.cards("B"))


SEATINGS = [["cangkul", 1, 1280], ["burro", -1, 360], ["cangkul", 1, 360], ["burro", -1, 1280]]


@pytest.mark.parametrize(("game", "way", "width"), mostly_slow(SEATINGS, *SEATINGS[:2]))
@pytest.mark.slow
def test_seats_stand_in_the_true_order_and_do_not_overlap(visit, site, game, way, width):
    learner = visit(width)
    for players in range(2, 8 if game == "cangkul" else 9):
        if players > 2:
            learner.press("close")
            learner.page.fill("[name=typed]", str(Record.from_game(Game.deal(game, players, 1))))
            learner.press("load").choose("mode", "watch")
        else:
            open_record(learner, site, str(Record.from_game(Game.deal(game, players, 1))), "watch")
        boxes = [
            learner.page.locator(f'[data-seat="{name}"]').bounding_box() for name in "ABCDEFGH"[:players]
        ]
        points = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
        area = sum(
            x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in zip(points, points[1:] + points[:1], strict=True)
        )
        assert players == 2 or area * way > 0  # On a screen, a clockwise ring has a positive area.
        assert learner.overflow() == []
        covered = learner.page.locator("[data-seats] [data-card]").evaluate_all(
            """cards => cards.filter(card => {
                card.scrollIntoView({block: 'center'});
                const {x, y, width} = card.getBoundingClientRect();
                return !card.contains(document.elementFromPoint(x + width * 0.2, y + width * 0.3));
            }).map(card => card.dataset.card)"""
        )
        assert covered == []


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_unless_motion_is_reduced(visit, site, motion, moves):
    learner = visit(reduced_motion=motion).open(site.url("05-worked-example"))
    travelling = learner.page.evaluate(
        """async () => {
            document.querySelector('[data-action=next]').click();
            await new Promise(resolve => setTimeout(resolve));
            return document.querySelector('[data-zone=trick] [data-card]').getAnimations().length > 0;
        }"""
    )
    assert travelling == moves


@pytest.mark.parametrize("notebook", mostly_slow(NOTEBOOKS, *ONE_OF_EACH_KIND))
def test_axe_finds_nothing_serious_and_a_phone_does_not_scroll_sideways(visit, site, notebook):
    learner = visit(360, 740, color_scheme="dark")
    learner.page.goto(site.url(notebook))
    learner.page.wait_for_function(f"!document.querySelector('{parts.STILL}')")
    assert learner.overflow() == []
    small = learner.page.locator(
        f".ck :is(button:not([data-card], {parts.STOCK}), a, select, input, summary):visible"
    ).evaluate_all(
        "all => all.filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 44).map(each => each.outerHTML)"
    )
    assert small + serious_findings(learner.page) == []
    learner.page.emulate_media(color_scheme="light")
    learner.page.set_viewport_size({"width": 1280, "height": 720})
    assert serious_findings(learner.page) == []


def serious_findings(page):
    found = Axe().run(page, options={"iframes": False, "resultTypes": ["violations"]}).response["violations"]
    return [
        (each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")
    ]


def tab_to(learner, selector):
    for _ in range(60):
        if learner.page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return learner
        learner.page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard never reached {selector}")


def test_drills_by_keyboard_alone_with_names_for_a_screen_reader(visit, site):
    learner = visit().open(site.url("02-tricks") + "#follow-low").hears("You cannot beat that king")
    tab_to(learner, '[aria-label="ace of spades"]').keys("Enter").hears("must follow suit")
    assert serious_findings(learner.page) == []
    learner.keys("ArrowLeft", "Enter").hears("Well played").keys("Enter").hears("Tap every card")
    for rank in ("2", "9", "ace"):
        tab_to(learner, f'[aria-label="{rank} of spades"]').keys("Space")
    tab_to(learner, "[data-action=check]").keys("Enter").hears("Yes!")
    expect(learner.status.get_by_role("img", name="ace of spades")).to_be_visible()


def test_settings_hold_from_page_to_page(visit, site):
    learner = visit().open(site.url("03-digging") + "#dig-long").click(parts.SETTINGS)
    for name in ("fourColours", "dark", "quickDig"):
        learner.click(f"[data-setting={name}]")
    learner.page.reload()
    learner.ready().press("draw").hears("You dig up the J♦")
    assert (
        learner.status.locator("[data-suit=diamonds]").evaluate("each => getComputedStyle(each).color")
        == "rgb(18, 89, 195)"
    )
    assert learner.page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(22, 27, 30)"


def lane(page):
    """Points along the middle of the steady-hand path, on the screen."""
    return page.locator(parts.STEADY_LANE).evaluate(
        """path => Array.from({length: 41}, (_, n) => {
            const {x, y} = path.getPointAtLength(path.getTotalLength() * n / 40).matrixTransform(path.getScreenCTM());
            return [x, y];
        })"""
    )


def test_the_steady_hand_game(visit, site):
    learner = visit().open(site.url("12-portugal") + "#em-pe-draw").hears("very gently")
    page = learner.page
    page.click(parts.STOCK)
    start, *points = lane(page)
    page.mouse.move(*start)
    page.mouse.down()
    for point in points[:-1]:  # Onto the star, and no farther.
        page.mouse.move(*point)
    page.mouse.up()
    learner.hears("You dig up the 4♦").press("draw")

    points = lane(page)
    while page.locator(parts.STEADY_CARD).count():
        box = page.locator(parts.STEADY_CARD).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        wanted = min(points, key=lambda point: abs(point[1] - y + 7))[0]
        page.keyboard.press(
            "ArrowUp" if abs(wanted - x) <= 5.5 else "ArrowRight" if wanted > x else "ArrowLeft"
        )
        page.evaluate("new Promise(requestAnimationFrame)")
    learner.hears("You dig up the K♠").press("draw").keys("ArrowLeft", "ArrowLeft").hears(
        "You topple the stock"
    )
    assert len(learner.cards("Sari")) == 8

    learner.send("goto em-pe-draw").press("draw").click("[value=off]").hears("You dig up").press("draw")
    expect(page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_presenting_never_scrolls_and_can_be_read_from_the_back(visit, site, size):
    teacher = visit(*size).open(site.url("04-passing")).press("present")
    for _ in range(30):
        fits, font = teacher.status.evaluate(
            """status => {
                const root = status.closest('.ck');
                return [root.scrollHeight <= innerHeight && root.scrollWidth <= innerWidth, parseFloat(getComputedStyle(status).fontSize)];
            }"""
        )
        assert fits and font >= size[1] / 42
        teacher.keys("PageDown")
    teacher.hears("Hooray")


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
        'Storage.prototype.getItem = () => \'{"version": 1, "stars": 7, "actions": [1]\'',
        'Storage.prototype.getItem = () => \'{"version": 1, "stars": "x", "actions": {}, "dark": 3}\'',
    ],
)
def test_broken_storage_costs_only_the_progress(visit, site, sabotage):
    learner = visit()
    learner.page.add_init_script(sabotage)
    learner.open(site.url("01-cards")).press("next", "next").hears("four families")


def test_progress_that_a_later_release_stored_is_left_whole(visit, site):
    learner, later = visit().open(site.url("00-start")), '{"version":2,"badges":["aim"]}'
    learner.page.evaluate("text => localStorage.setItem('cangkul.1.progress', text)", later)
    learner.open(site.url("01-cards")).press("next")
    assert learner.page.evaluate("localStorage.getItem('cangkul.1.progress')") == later
