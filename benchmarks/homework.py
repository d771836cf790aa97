"""The homework page with a term in it: how long each press takes in the browser, once Python is there.

Then the time that the page takes to pick the lines out of chats of several sizes.
"""

import json
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

from tests.support import lines
from tests.support.servers import CANGKUL, hosting
from tests.support.tools import launch
from tutorial.course.in_use import our_course
from tutorial.export import bundle
from tutorial.lessons.lesson import Lesson
from tutorial.results.editions import edition_of, edition_to_store

from .pages import Gzipping

CLASSES, PUPILS, LESSONS, WEEK = 10, 35, 28, 7 * 86_400
MEGABYTES, LINES_A_MEGABYTE = (1.25, 2.5, 5, 10), 400
AS_LETTERS = str.maketrans("0123456789", "aiuenrstlm")
TALK = "[12/01/27, 09.30] Ibu Ani: Selamat pagi, Bu. Ani hari ini tidak masuk karena sakit 🙏\n"
TIMED = "chat => { const start = performance.now(); return [linesIn(chat), performance.now() - start]; }"


# From a press until its answer has been drawn. It is measured in the page, and waits for a frame.
WATCH = """() => {
    let start = 0;
    for (const name of ["click", "input"])
        addEventListener(name, (event) => { start = event.timeStamp; window.took = 0 }, true);
    const post = Worker.prototype.postMessage;
    let asked = 0;
    Worker.prototype.postMessage = function (text, ports) { asked += 1; post.call(this, text, ports) };
    const save = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
        save.call(this, key, text);
        if (!asked || !key.includes("homework") || text.includes('"typed"')) return;
        asked = 0;
        requestAnimationFrame(() => setTimeout(() => { window.took = performance.now() - start }));
    };
}"""


def her_lessons() -> list[Lesson]:
    """Return copies of our own lessons, under ids of their own."""
    ours = [lesson for lesson in our_course().lessons if not lesson.alone]
    return [
        Lesson(f"week-{week}", f"Week {week + 1}", ours[week % len(ours)].steps) for week in range(LESSONS)
    ]


def name_of(group: int, place: int) -> str:
    return " ".join(
        Random(f"{group} {place} {part}").randbytes(4).hex().translate(AS_LETTERS).title() for part in "ab"
    )


def chat_of_class(group: int, lessons: list[Lesson], talk: str = "") -> str:
    rng, messages = Random(group), []
    for week, lesson in enumerate(lessons):
        for place in range(PUPILS):
            steps = {step.id: rng.choice([("r", 3), ("sr", 2), ("s", 0)]) for step in lesson.steps}
            name, when = name_of(group, place), lines.NOON - (LESSONS - week) * WEEK + place
            messages.append(
                talk
                + lines.as_sent(
                    name, lines.code(lesson.id, steps, name, 100 * group + place, when), lesson.title
                )
            )
    return "\n".join(messages)


def timed(page: Page, press: Callable[[], object]) -> float:
    page.wait_for_selector(".ck[aria-busy=false]")
    press()
    took = float(page.wait_for_function("window.took").json_value())
    page.wait_for_selector(".ck[aria-busy=false]")
    return took


def measure_presses(page: Page, folder: Path) -> None:
    lessons, times = her_lessons(), dict[str, list[float]]()

    def press(name: str, selector: str) -> None:
        times.setdefault(name, []).append(timed(page, page.locator(selector).first.click))

    def paste(name: str, chat: str) -> None:
        page.fill("[name=handed-in]", chat)
        press(name, "[data-action=read-in]")

    for lesson in lessons:
        ((key, value),) = edition_to_store(edition_of(lesson, lines.NOON)).items()
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)",
            [f"cangkul.{key}", json.dumps({**(value or {}), "version": 1})],
        )
    page.reload()  # The page tells Python of those editions as it opens.
    page.wait_for_function("Object.keys(localStorage).some(key => key.includes('homework'))")
    page.evaluate(WATCH)
    for group in range(CLASSES):
        timed(page, partial(page.fill, "[name=class]", f"4{chr(65 + group)}"))
        press("Add the class", "[data-action=add-class]")
        paste("Paste a whole term's chat", chat_of_class(group, lessons[:-1]))
    for group in range(CLASSES):
        press("Open a class", f'[data-class="4{chr(65 + group)}"]')
        paste("Paste the chat again, with a new week", chat_of_class(group, lessons))
        times.setdefault("The whole term", []).append(
            timed(page, partial(page.select_option, "[name=shown]", "term"))
        )
        press("A pupil's term", "[data-pupil] button")
        press("Back to the whole term", "[data-send=panel]")
    with page.expect_download() as saved:
        press("Save everything", "[data-action=save-all]")
    saved.value.save_as(folder / "all.json")
    opening = partial(page.set_input_files, "[name=teacher-file]", folder / "all.json")
    times["Open that file"] = [timed(page, opening)]
    for name, own in times.items():
        print(f"{name}: median {sorted(own)[len(own) // 2]:.0f} ms, longest {max(own):.0f} ms")
    stored = page.evaluate("JSON.stringify(localStorage).length")
    print(
        f"Stored: {stored / 1e6:.2f} million characters. The file: {(folder / 'all.json').stat().st_size / 1e6:.2f} MB"
    )


def measure_picking(page: Page) -> None:
    page.add_script_tag(content=f"{bundle.script('state/chat.js')}\nwindow.linesIn = linesIn;", type="module")
    page.wait_for_function("'linesIn' in window")
    for megabytes in MEGABYTES:
        talk = TALK * int(1e6 / LINES_A_MEGABYTE / len(TALK.encode()))
        weeks = round(megabytes * LINES_A_MEGABYTE / PUPILS)
        found, took = page.evaluate(TIMED, chat_of_class(0, (her_lessons() * 5)[:weeks], talk))
        print(f"A chat of {megabytes} MB: {len(found)} lines in {took:.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site, browser = Path(scratch, "site"), launch(playwright)
        subprocess.run([*CANGKUL, "publish", site], check=True, capture_output=True)
        with hosting(partial(Gzipping, directory=site)) as address:
            page = browser.new_page(viewport={"width": 360, "height": 640}, service_workers="block")
            page.set_default_timeout(120_000)
            page.goto(f"{address}29-homework.html")
            measure_presses(page, Path(scratch))
        measure_picking(browser.new_page())


if __name__ == "__main__":
    main()
