"""A lesson taken on a phone, with every view measured by fit.js."""

from functools import cache

from tests.support.activities import STEPS, Page, at, explore, presses
from tests.support.browser.walk import action_for
from tutorial.course.script import load_script
from tutorial.lessons.steps import Show

# Takes each action in turn, as soon as the table offers it, and measures every view on the way.
TAKE = """async (actions) => {
    const faults = [];
    for (const action of actions) {
        const wait = async (done, limit = performance.now() + 30_000) => {
            while (!done()) {
                if (performance.now() > limit) throw new Error(`${actions[0]}: ${action} never came`);
                await new Promise(resolve => setTimeout(resolve, 2));
            }
        };
        const control = () => document.querySelector(`.ck[aria-busy=false] [data-send="${action}"]:enabled`);
        await wait(control);
        control().click();
        await wait(() => document.querySelector('.ck[aria-busy=false]'));
        faults.push(...phoneFaults().map(fault => `${actions[0]}, ${action}: ${fault}`));
    }
    return faults;
}"""


@cache
def through(step_id):
    """The actions that show a step with each kind of words: as asked, after a mistake, with a hint, and solved."""
    step = STEPS[step_id]
    if isinstance(step, Show):
        return [f"goto {step.id}", *["next"] * presses(step)]
    page = at(step.id)
    tries = [action for action in page.offered if action.startswith(("answer", "play", "pass"))]
    wrong = [action for action in tries if Page(log=page.log, **page.description).do(action).said("bad")]
    longest = sorted(wrong, key=lambda action: len(Page(log=page.log, **page.description).do(action).said()))[
        -1:
    ]
    hint = ["hint"] if "hint" in page.offered else []
    return [f"goto {step.id}", *longest, f"goto {step.id}", *hint, *explore(page)[0]]


def faults_in(learner, site, lesson, code="en", folder=""):
    name = folder + lesson.notebook
    page = learner.open(site.url(name, code) if code == "en" else site.url(f"{code}/{name}")).page
    steps = [key for key in lesson.star_keys if key in STEPS]
    ways = [through(step_id) for step_id in steps]
    if steps:
        ways[-1] = [*ways[-1], "next"]
    if lesson.notebook == "05-worked-example":
        ways = [[*["next"] * 4, "answer C", "answer B", *["next"] * 11, "answer B", "answer A", "whatif"]]
    if lesson.notebook == "07-first-hand":
        entries = load_script("first-game").record.entries
        ways = [[action_for(e.move) if e.player == "Sari" else "next" for e in entries], ["full"]]
        entries = load_script("first-hand").record.entries
        ways.append([action_for(e.move) if e.player == "Sari" else "next" for e in entries])
    return page.evaluate("phoneFaults()") + [fault for way in ways for fault in page.evaluate(TAKE, way)]


def phone(visit, size):
    # The others move only when the test says so, and a drill's replies come at once.
    return visit(*size, stand_in=True, has_touch=True).pace(
        "(location.href.includes('first-hand') ? 1e6 : 0)"
    )
