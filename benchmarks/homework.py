"""Reading a term's chat: the page picks the lines out, and Python makes the results. Each size has lines in proportion."""

import json
import time
from random import Random

from playwright.sync_api import sync_playwright

from tests import lines
from tests.tools import launch
from tutorial.activities.session import respond
from tutorial.course.in_use import our_course
from tutorial.export import bundle

MEGABYTES, LINES_A_MEGABYTE, PUPILS = (1.25, 2.5, 5, 10), 400, 40
TALK = "[12/01/27, 09.30] Ibu Ani: Selamat pagi, Bu. Ani hari ini tidak masuk karena sakit 🙏\n"
TIMED = "chat => { const start = performance.now(); return [linesIn(chat), performance.now() - start]; }"


def chat_of(megabytes: float) -> str:
    rng, lessons, count = Random(megabytes), our_course().lessons, int(megabytes * LINES_A_MEGABYTE)
    talk = TALK * int(megabytes * 1e6 / count / len(TALK.encode()))
    messages = []
    for number in range(count):
        lesson, name = lessons[number // PUPILS % len(lessons)], f"Pupil {number % PUPILS}"
        steps = {step.id: rng.choice([("r", 3), ("sr", 2), ("s", 0)]) for step in lesson.steps}
        code = lines.code(lesson.id, steps, name, number % PUPILS, lines.NOON + rng.randrange(10**7))
        messages.append(f"{talk}Cangkul «{lesson.title}» «{name}» {code}\n")
    return "".join(messages)


def main() -> None:
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.add_script_tag(
            content=f"{bundle.script('state/chat.js')}\nwindow.linesIn = linesIn;", type="module"
        )
        page.wait_for_function("'linesIn' in window")
        for megabytes in MEGABYTES:
            found, picking = page.evaluate(TIMED, chat_of(megabytes))
            start = time.perf_counter()
            action = "found " + json.dumps({"lines": found, "editions": []})
            assert "view" in respond({"kind": "homework"}, {"id": 1, "log": [], "action": action})
            print(
                f"{megabytes} MB, {len(found)} lines: the page {picking:.0f} ms, Python {(time.perf_counter() - start) * 1000:.0f} ms"
            )


if __name__ == "__main__":
    main()
