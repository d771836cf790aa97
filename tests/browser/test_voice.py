"""Reading aloud, with a stand-in for the device's voices."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.activities import LESSONS, Page, at, explore
from tests.support.browser import parts
from tests.support.browser.learner import join, mostly_slow
from tests.support.browser.table import TappedTable, activity_named, answers_in
from tests.support.garut import LESSON
from tests.support.phones import Phone
from tests.support.servers import teaching
from tutorial.actions.which_move import action_of
from tutorial.course.content import BOOK
from tutorial.course.script import load_script
from tutorial.export import bundle

VOICES = """window.said = [];
    window.voices = VOICES;
    window.queue = [];
    const speech = Object.assign(new EventTarget(), {
      getVoices: () => voices,
      speak(each) {
        window.needsATap &&= window.event?.type !== "click";
        if (window.needsATap || !each.text.trim()) return;
        said.push([each.voice.name, each.text]);
        queue.push(each);
      },
      cancel: () => queue.splice(0).length && said.push(["", "stop"]),
    });
    Object.defineProperty(speech, "speaking", {get: () => queue.length > 0});
    Object.defineProperty(window, "speechSynthesis", {value: speech});
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };"""
FAR = "{name: 'far', lang: 'en-US', localService: false, default: true}"
OWN = "{name: 'own', lang: 'en_GB', localService: true}"
LEFT_ON = """location.host && localStorage.setItem("cangkul.settings", '{"version": 1, "readAloud": true}')"""
VOICE_ENDS = "queue.splice(0).at(-1).onend()"
VOICE_STALLS = "{ const now = performance.now.bind(performance); performance.now = () => now() + 60000; 0 }"
VOICE_COMES = f"voices.push({OWN}); speechSynthesis.dispatchEvent(new Event('voiceschanged'))"


def with_voices(learner, *voices):
    learner.page.add_init_script(VOICES.replace("VOICES", f"[{', '.join(voices)}]"))
    return learner


def heard(learner):
    said = learner.page.evaluate("said.splice(0)")
    assert {voice for voice, _text in said} <= {"own", ""}
    return [text for _voice, text in said]


def test_reading_aloud_is_asked_for_names_the_cards_and_stops_when_she_acts(visit, site):
    learner = with_voices(visit(360, 640, stand_in=True), FAR, OWN).open(site.url("00-ten-minutes"))
    assert heard(learner) == []
    assert "Dewi played hearts" in " ".join(heard(learner.press("read-aloud")))
    assert heard(learner.send("play KH")) == ["stop", "You play the king of hearts.", "Well played!"]
    learner.open(site.url("08-check"))
    answers = learner.page.locator("[data-zone=choices] button").all_inner_texts()
    assert answers and heard(learner)[-len(answers) :] == answers, "it was left on"
    assert heard(learner.press("read-aloud").press("next")) == ["stop"]


@pytest.mark.parametrize("then", [VOICE_ENDS, VOICE_STALLS], ids=["ends", "stalls"])
def test_the_others_wait_until_the_words_have_been_heard(visit, site, then):
    learner = with_voices(visit(stand_in=True), OWN).pace(0).open(site.url("15-play")).press("read-aloud")
    learner.press("start").click("[data-seat=Sari] button[data-card]")
    learner.page.wait_for_timeout(500)  # Time for Budi to move, which he must not.
    learner.hears("You lead")
    learner.page.evaluate(then)
    expect(learner.page.locator("[data-tone=main]")).to_contain_text("Budi")


def test_a_voice_on_the_network_is_no_voice_and_one_that_comes_late_is_offered(visit, site):
    learner = with_voices(visit(stand_in=True), FAR).open(site.url("00-ten-minutes"))
    button = learner.page.locator("[data-action=read-aloud]")
    expect(learner.click(parts.SETTINGS).page.locator(parts.SETTINGS_MENU)).to_contain_text("no voice")
    expect(button).to_have_count(0)
    learner.page.evaluate(VOICE_COMES)
    expect(button).to_be_visible()
    expect(learner.page.locator(parts.SETTINGS_MENU)).not_to_contain_text("no voice")


def test_left_on_it_reads_a_restored_place_and_waits_for_a_late_voice(visit, site):
    learner = with_voices(visit(stand_in=True))
    learner.page.add_init_script(LEFT_ON)
    learner.open(site.url("00-ten-minutes")).send("play KH").page.reload()
    assert heard(learner.hears("Well played")) == []
    learner.page.evaluate(VOICE_COMES)
    assert heard(learner)[-1] == "Well played!"
    step = ["No spade? Dig! Tap the pile, or stock, until one comes."]
    assert heard(learner.press("next").hears("Dig!")) == ["stop", *step]
    learner.page.add_init_script(f"voices.push({OWN})")
    assert heard(learner.reload().hears("Dig!")) == step


def test_left_on_a_phone_that_speaks_only_after_a_tap_speaks_and_the_others_move(visit, site):
    learner = with_voices(visit(stand_in=True), OWN).pace(0)
    learner.page.add_init_script(f"{LEFT_ON}; window.needsATap = true")
    assert heard(learner.open(site.url("15-play"))) == []
    assert "Your lead" in " ".join(heard(learner.press("start").hears("Your lead")))
    learner.page.evaluate("speechSynthesis.speak = () => {}")  # Dropped, with no word of its end.
    learner.click("[data-seat=Sari] button[data-card]")
    expect(learner.page.locator("[data-tone=main]")).not_to_contain_text("You lead the")


def test_the_small_file_is_read_with_no_network(visit, small):
    pupil = with_voices(visit(360, 640, offline=True), OWN).open(small.as_uri())
    assert LESSON.steps[0].text in heard(pupil.press("read-aloud"))
    assert "Too low." in " ".join(heard(pupil.press("next").send("play 4C").hears("Too low")))


def test_a_class_is_read_as_the_teacher_moves_it_on(visit, tmp_path):
    with teaching(tmp_path / "class.sqlite") as server:
        ani = join(with_voices(visit(360, 640), OWN), server, "Ani").press("read-aloud")
        assert "Ani" in " ".join(heard(ani))
        Phone(server, "desk").do("pace")
        assert "Dewi played hearts" in " ".join(heard(ani.hears("Dewi played")))
        assert heard(ani.send("play KH").hears("Well played"))[-1] == "Well played!"


def reading(visit, folder, description, *log):
    """Return a learner who has turned reading aloud on, and her table."""
    learner = with_voices(visit(360, 640, brisk=False), OWN)
    table = TappedTable(learner, folder, description, *log)
    learner.page.click("[data-action=read-aloud]")
    return learner, table


def to_be_read(before, action, view):
    """Return the texts that a reader would read when an action has turned the view `before` into this one."""

    def texts(view):
        captions = [board["caption"] for board in view["boards"] if board.get("caption")]
        return [
            *captions,
            *(row["label"] for board in view["boards"] for row in board.get("rows", [])),
            *(line["text"] for line in view["lines"]),
            *(each["label"] for each in view["choices"]),
        ]

    def plies(view):
        return [board.get("ply") for board in view["boards"]]

    is_new_step = before["steps"] != view["steps"] or action.startswith("another") or before["solved"]
    if is_new_step and not view["solved"]:
        return texts(view)
    is_refused = any(line["tone"] == "bad" for line in view["lines"])
    has_news = is_refused or (plies(before) != plies(view) and not view["solved"])
    news = [line["text"] for line in view["lines"] if has_news and line["tone"] not in ("lead", "past")]
    return [text for text in texts(view) if text in news or text not in texts(before)]


def unspoken(learner, table, action):
    """Tap, and return what a reader would have read that was not then spoken."""
    heard(learner)
    table.tap(action)
    said = [set(re.findall(r"\w+", text)) for text in heard(learner)]
    missing = []
    for before, sent, view in table.changes:
        for text in to_be_read(before, sent, view):
            for name in sorted(view["named"], key=len, reverse=True):
                text = text.replace(name, view["named"][name]["spoken"])
            if not any(set(re.findall(r"\w+", text)) <= words for words in said):
                missing.append(text)
    return missing


@pytest.mark.parametrize(
    "name", mostly_slow([*LESSONS, *BOOK, "problems"], "check", "last-of-all", "problems")
)
def test_all_that_a_reader_would_read_is_spoken(visit, tmp_path, name):
    (learner, table), rng = reading(visit, tmp_path, activity_named(name)), Random(1)
    for count in range(20):
        if not (action := table.way_on(rng)):
            break
        assert unspoken(learner, table, action) == [], (count, action)
        learner.page.evaluate("queue.splice(0).at(-1)?.onend()")
    assert count > 5


@pytest.mark.parametrize("step", ["check-deal", "follow-all"])
def test_another_one_is_read_whole(visit, tmp_path, step):
    solved = at(step).do(*explore(at(step))[0])
    learner, table = reading(visit, tmp_path, solved.description, *solved.log)
    assert unspoken(learner, table, "another 1") == []


def test_each_refusal_is_spoken_without_the_task(visit, tmp_path):
    drill = at("win-it")
    learner, table = reading(visit, tmp_path, drill.description, *drill.log)
    (task,) = [line["text"] for line in table.view["lines"] if line["tone"] == "lead"]
    wrong = [action for action in answers_in(drill.view) if drill.reloaded().do(action).said("bad")]
    for action in [*wrong, wrong[-1]]:
        assert unspoken(learner, table, action) == []
    table.tap(wrong[-1])
    assert task not in heard(learner)[1:] != []


def test_a_notice_and_the_stars_of_a_whole_game_are_spoken(visit, tmp_path):
    game, entries = Page("annotated", record="last-of-all"), load_script("last-of-all").record.entries
    while not game.view["cheer"] or not game.view["cheer"]["keys"]:
        game.do("next" if "next" in game.offered else action_of(entries[game.view["boards"][0]["ply"]].move))
    learner, _table = reading(visit, tmp_path, game.description, *game.log)
    assert learner.page.get_by_role("img", name="star").get_attribute("aria-label") in heard(learner)
    learner.page.evaluate("queue.splice(0); client.showTrouble('lost')")
    assert heard(learner) == [learner.page.locator("[data-notice=lost] span").inner_text()]


def test_the_sign_for_the_highest_card_is_named(visit, tmp_path):
    learner, _table = reading(visit, tmp_path, activity_named("tricks"))
    assert "A triangle marks the highest card" in " ".join(heard(learner))


def test_the_voice_is_of_the_language_however_the_browser_lists_it(visit):
    firefox = [
        {"lang": tag}
        for tag in ("eng-US-f000", "spa-ESP", "por-BRA", "por-PRT", "ind-ID", "fas-IR", "est-EE")
    ]
    android = [{"lang": tag} for tag in ("fao_FO", "en_US", "es_ES", "pt_BR", "pt_PT", "in_ID")]
    safari = [
        {"lang": "en-US", "default": True, "voiceURI": f"com.apple.{name}"}
        for name in ("speech.synthesis.voice.Albert", "eloquence.en-US.Eddy", "voice.compact.en-US.Samantha")
    ]
    page = visit().page
    page.evaluate(f"() => {{ {VOICES.replace('VOICES', '[]')} }}")
    page.add_script_tag(content=re.sub(r"\bexport ", "", bundle.script("draw/speech.js")))

    def chosen(voices):
        """Return the index of the voice that is chosen for each of our languages, or -1 where there is none."""
        page.evaluate(f"voices = {json.dumps([voice | {'localService': True} for voice in voices])}")
        return page.evaluate("['en', 'es', 'pt', 'id', 'fa'].map((lang) => voices.indexOf(voiceFor(lang)))")

    assert chosen(firefox) == [0, 1, 3, 4, 5]
    assert chosen(android) == [1, 2, 4, 5, -1]
    assert chosen(safari) == [2, -1, -1, -1, -1]
