"""The core path and the lessons, taken by clicking."""

from playwright.sync_api import expect

from tests.support.activities import PAGES, at, explore, presses
from tutorial.course.script import load_script
from tutorial.lessons.steps import Show


def play_until(learner, action):
    """Press Next through the others' moves. They may move by themselves meanwhile, so look and click at once."""
    while not learner.page.locator(f'.ck [data-send="{action}"]:enabled').count():
        learner.page.evaluate("document.querySelector('[data-action=next]:enabled')?.click()")
        learner.ready()
    return learner


def action_for(move):
    return str(move) if str(move) in ("draw", "pass") else f"play {move}"


def take_lesson(learner, page):
    for step in (step for lesson in page.lessons for step in lesson.steps):
        if isinstance(step, Show):
            learner.press(*["next"] * (1 + presses(step)))
            continue
        if step.id == "rule-follow":
            learner.send("play 4S").hears("you hold the K♥")
        for action in explore(at(step.id))[0]:
            learner.send(action)
        learner.click("[data-action=next][data-primary]")


def go_on_to(learner, page):
    learner.page.click(".ck-controls [data-action=lesson]")  # The map's Play button has that action too.
    expect(learner.page.locator("h1").first).to_have_text(page.title)
    return learner.ready()


def take_core_path(learner):
    """From the start page to the end of the check, with a wrong card on the way."""
    rules, example, first_game, check = PAGES[:4]
    take_lesson(learner, rules)
    go_on_to(learner, example).press(*["next"] * 15)
    go_on_to(learner, first_game)
    for entry in load_script("first-game").record.entries:
        if entry.player == "Sari":
            play_until(learner, action_for(entry.move)).send(action_for(entry.move))
    take_lesson(go_on_to(learner.hears("you win"), check), check)
    return learner.hears("10 of 10")
