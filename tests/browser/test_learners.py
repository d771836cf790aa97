"""Several learners on one device."""

import json
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser.engines import window_in
from tests.support.browser.learner import mostly_slow, usually_in

OLD = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "stored/browser-8068601.jsonl").read_text("utf-8").splitlines()
]
OLD_START_AFRESH = "Object.keys(localStorage).filter(key => key.startsWith('cangkul:')).forEach(key => localStorage.removeItem(key))"
MARKUP = "<b>$& Ani"


def stars(learner):
    """Each learner's, as the list shows them."""
    page = learner.page
    if not page.locator("dialog").count():
        page.click("[data-action=learners]")
    found = page.locator("[data-learner]").evaluate_all(
        "all => all.map(each => [each.dataset.learner, each.lastChild.textContent])"
    )
    page.click("[data-action=close]")
    return {name: int(text.split()[1]) for name, text in found}


def edit(learner, name):
    learner.page.click("[data-action=learners]")
    learner.page.click(f'[data-learner="{name}"] + button')
    return learner.page


def storage(learner):
    return learner.page.evaluate("({...localStorage})")


@usually_in("voila")
def test_two_learners_keep_their_own_stars_and_places(visit, course):
    learner = visit(360, 640).open(course.url("00-start")).send("play KH").hears("Well played")
    learner.add_learner("Budi").hears("Dewi played").send("play 4S", "play KH")
    expect(learner.page.locator("[data-action=learners]")).to_have_text("Budi")
    page = edit(learner, "")
    page.fill("[name=learner]", " budi ")
    page.keyboard.press("Enter")
    expect(page.locator("dialog [role=alert]")).to_contain_text("in the list already")
    page.fill("[name=learner]", MARKUP)
    page.click("[value=frog]")
    page.keyboard.press("Enter")
    assert stars(learner) == {MARKUP: 3, "Budi": 2}
    learner.page.goto(course.url("rules"))
    with page.expect_navigation():
        page.click("[data-action=learners]")
        page.click(f'[data-learner="{MARKUP}"]')
    expect(page.locator("[data-action=learners] use").first).to_have_attribute("href", "#ck-head-frog")
    learner.open(course.url("00-ten-minutes"))
    expect(page.locator("[data-action=goto]").first).to_have_attribute("data-stars", "★★★")


def test_erasing_names_her_asks_and_touches_nothing_else(visit, site):
    learner = visit(360, 640, stand_in=True).open(site.url("17-editor"))
    learner.field("title").fill("The teacher's")
    learner.add_learner("Ani").open(site.url("00-ten-minutes")).send("play KH")
    learner.add_learner("Budi").send("play 4S", "play KH")
    assert stars(learner).items() >= {"Ani": 3, "Budi": 2}.items()
    before, page = storage(learner), edit(learner, "Budi")
    assert not Axe().run(page).response["violations"]
    learner.tap_at(*[learner.middle("[data-action=erase-learner]")] * 2)
    assert storage(learner) == before
    page.reload()
    edit(learner.ready(), "Budi").click("[data-action=erase-learner]")
    expect(page.locator("dialog [role=alert]")).to_contain_text("Budi\u2069”, with ★ 2")
    learner.loads("[data-action=erase]")
    expect(page.locator('dialog [data-learner="Ani"]')).to_be_visible()  # Nobody has asked for the turn.
    page.keyboard.press("Escape")
    assert "Budi" not in stars(learner)
    budi = json.loads(before["cangkul.turn"])["learner"]
    assert {key: text for key, text in before.items() if budi not in key + text}.items() <= storage(
        learner
    ).items()
    assert not [key for key in storage(learner) if budi in key]
    expect(learner.open(site.url("17-editor")).field("title")).to_have_value("The teacher's")


def test_a_tab_that_has_not_heard_of_the_change_writes_only_under_its_own_learner(visit, site):
    first = visit().open(site.url("00-ten-minutes")).add_learner("Ani")
    follows = first.another_tab()
    first.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    follows.another_tab().add_learner("Budi")
    expect(follows.page.locator("[data-action=learners]")).to_have_text("Budi")
    first.send("play KH").hears("Well played")
    assert stars(follows.ready()) == {"Ani": 3, "Budi": 0}


@pytest.mark.slow
def test_progress_goes_to_another_device_as_a_file_and_replaces_nothing(visit, site, tmp_path):
    home = visit().open(site.url("00-ten-minutes")).add_learner("Ani").send("play KH").press("next")
    with edit(home, "Ani").expect_download() as saved:
        home.page.click("[data-action=save-progress]")
    text, file = saved.value.path().read_text("utf-8"), tmp_path / saved.value.suggested_filename
    school = visit().open(site.url("00-ten-minutes")).add_learner("ani").send("play 4S", "play KH")
    before, page = storage(school), school.page
    page.click("[data-action=learners]")
    for bad, cause in [
        (text[:-9], "damaged"),
        (text.replace('"format":1', '"format":2'), "newer"),
        (text.replace('"progress"', '"settings"'), "damaged"),
        (" " * 5_000_001, "too large"),
    ]:
        page.set_input_files("[name=progress]", {"name": "a.json", "mimeType": "", "buffer": bad.encode()})
        expect(page.locator("dialog [role=alert]")).to_contain_text(cause)
        expect(page.locator("[name=progress]")).to_have_value("")
    assert storage(school) == before
    file.write_text(json.dumps(json.loads(text), indent=1), encoding="utf-16", newline="\r\n")
    with page.expect_navigation():
        page.set_input_files("[name=progress]", file)
    expect(school.ready().page.locator("[data-action=goto]").nth(1)).to_have_attribute("aria-current", "step")
    assert stars(school) == {"ani": 2, "Ani 2": 3} and file.name == "Ani.progress.json"


def test_her_own_file_merges_so_that_the_earlier_first_try_and_the_best_stars_stand(visit, site):
    def open_file(learner, text):
        learner.page.click("[data-action=learners]")
        with learner.page.expect_navigation():
            learner.page.set_input_files(
                "[name=progress]", {"name": "a.json", "mimeType": "", "buffer": text}
            )
        return learner.ready()

    def saved(learner):
        with edit(learner, "Ani").expect_download() as file:
            learner.page.click("[data-action=save-progress]")
        learner.page.click("[data-action=close]")
        return file.value.path().read_bytes()

    home = visit().open(site.url("00-ten-minutes")).add_learner("Ani")
    school = open_file(visit(brisk=False).open(site.url("00-ten-minutes")), saved(home))
    school.send("play 4S", "play KH")
    home.send("play KH").press("next")
    for _twice in range(2):
        assert stars(open_file(school, saved(home))) == {"Ani": 3}
    (progress,) = [json.loads(text) for key, text in storage(school).items() if key.endswith(".progress")]
    assert progress["outcomes"] == {"rule-follow": "sr"}
    expect(school.page.locator("[data-action=goto]").nth(1)).to_have_attribute("aria-current", "step")


def test_the_pencil_asks_whether_another_name_is_someone_new(visit, site):
    learner = visit(360, 640).open(site.url("00-ten-minutes")).add_learner("Budi").send("play KH")
    page = edit(learner, "Budi")
    page.fill("[name=learner]", "Budi S")
    for action in ("keep-learner", "same-learner", "close"):
        page.click(f"[data-action={action}]")
    edit(learner, "Budi S").fill("[name=learner]", "Citra")
    page.click("[data-action=keep-learner]")
    assert stars(learner.loads("[data-action=someone-new]")) == {"Budi S": 3, "Citra": 0}


def test_a_move_of_the_old_keys_that_is_cut_off_loses_nothing_and_the_old_start_afresh_then_misses(
    visit, site
):
    learner = visit().open(site.url("00-ten-minutes"))
    page = learner.page
    page.add_init_script(
        """const set = Storage.prototype.setItem;
        let room = Number((location.host && sessionStorage.room) ?? Infinity);
        Storage.prototype.setItem = function (key, text) {
            if (this === localStorage && !(key in this) && room-- <= 0) throw new DOMException("", "QuotaExceededError");
            set.call(this, key, text);
        };"""
    )
    page.evaluate("all => all.forEach(pair => localStorage.setItem(...pair))", OLD)
    seen = []
    for room in (0, 1, 99):
        page.evaluate(f"sessionStorage.room = {room}")
        seen.append(stars(learner.open(site.url("02-tricks")).hears("Yes!")))
    assert not [key for key in storage(learner) if key.startswith("cangkul:")]
    page.evaluate(OLD_START_AFRESH)
    assert seen == [stars(learner.reload())] * 3 and seen[0][""] > 0


@pytest.mark.parametrize("engine", mostly_slow(["webkit", "firefox"], "webkit"))
def test_a_learner_is_added_and_changed_in_another_engine(engine, playwright, site):
    with window_in(engine, playwright) as window:
        window.open(site.url("00-ten-minutes")).click('[data-card="KH"]').hears("Well played")
        window.click("[data-action=learners]").type("[name=learner]", "Budi")
        window.click("[data-action=add-learner]").hears("Dewi played")
        window.click("[data-action=learners]").click('[data-learner=""]').hears("Well played")
