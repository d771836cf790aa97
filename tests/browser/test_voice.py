"""Reading aloud, with a stand-in for the device's voices."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import parts
from tests.support.browser.learner import join
from tests.support.garut import LESSON
from tests.support.phones import Phone
from tests.support.servers import teaching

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
