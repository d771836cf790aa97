"""A screen claims nothing that the learner has not done, gives no answer away, and says why something is missing."""

import pytest

from tests.support.activities import LESSONS, Page


@pytest.mark.parametrize("name", [name for name, lesson in LESSONS.items() if not lesson.check])
def test_a_lesson_cheers_only_when_every_step_is_done_and_else_leads_to_those_that_are_not(name):
    first, *_middle, last = ids = [step.id for step in LESSONS[name].steps]
    done = dict.fromkeys(ids, "sr")
    for outcomes, left in [({}, ids), (done | {first: "", last: "s"}, [first, last])]:
        page = Page("lesson", name=name, outcomes=outcomes).do("goto end")
        assert page.said() == "Some steps are still to do." and not page.view["cheer"]
        buttons = page.view["beside"][0]["controls"]
        assert [button["action"] for button in buttons] == [f"goto {step}" for step in left]
    assert Page("lesson", name=name, outcomes=done).do("goto end").view["cheer"]
