"""An annotated game asks, plays out a mistake and gives the coach's verdict, with no Python."""

from playwright.sync_api import expect


def test_a_game_is_played_on_a_phone_without_python_and_its_stars_are_on_the_map(visit, site):
    learner = visit(360, 640)
    learner.page.route("**/*.bin", lambda route: route.abort())
    learner.pace(20).open(site.url("49-last-of-all")).press("next").hears("Which spade do you play?")
    learner.send("play AS").hears("the coach gives you a chance of")
    learner.send("play JS").hears("Watch what happens").press("next").hears("beaten your ten")
    learner.press("script").send("play 10S").hears("whoever takes it cannot beat")
    expect(learner.page.get_by_role("img", name="Stars: 1 of 3")).to_be_visible()
    learner.reload().press("next").hears("Budi picked up the A♥").send("play AD").hears("Any ace will do")
    learner.press("rejoin", "next").hears("Can you still be first?").send("play AS").press("next")
    learner.hears("Go on with A♦").send("play AD").hears("Your lead").send("play 4H")
    learner.hears("it had to be your last card")
    assert learner.page.evaluate("phoneFaults()") == []
    expect(learner.page.get_by_role("img", name="Stars: 7 of 9")).to_be_visible()
    expect(learner.open(site.url("index")).page.locator('a[href*="49-last-of-all"]')).to_contain_text("✓")
