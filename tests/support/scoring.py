"""The same presses, made alone and in a class."""

from tests.support.activities import Page

NEED_PYTHON = ("another", "whatif", "present", "autoplay", "restart", "full", "short", "undo game")


def pressed_alike(room, item, rng, count):
    """Press the same random things alone and as a pupil. Yield each message that was sent alone, and its reply."""
    (ani,) = room.join("Ani")
    room.desk.do("pace")
    for key in {*room.server.room.plan.picked} ^ {item.key}:
        room.desk.do(f"pick {key}")
    room.desk.close(), room.board.close()
    page, (pupil,) = Page(**item.description), room.server.room.members
    for _press in range(count):
        steps = zip(page.view["steps"], ani.view["steps"], strict=True)
        jumps = {own["action"]: hers["action"] for own, hers in steps}
        both = [each for each in page.offered if each in ani.offered and not each.startswith(NEED_PYTHON)]
        staying = [each for each in both if each not in jumps and each not in ("back", "undo")]
        if page.view["auto"] and (not both or rng.random() < 0.8):
            action = page.view["auto"]["action"]
        elif not (both or jumps):
            break
        else:
            action = rng.choice([*staying, *staying, rng.choice([*both, *jumps])])
        message = {"log": page.log, "outcomes": page.outcomes, "action": action}
        yield message, page.send(action)
        page.do(action), ani.do(jumps.get(action, action))
        assert pupil.outcomes(item.key) == page.outcomes, message
        assert {step: pupil.mark(item.key, step).stars for step in page.earned} == page.earned
        if page.view["solved"] and page.view["cheer"]:
            assert ani.view["cheer"]["stars"] == page.view["cheer"]["stars"]
        for step, shown in zip(item.steps, ani.view["steps"], strict=False):
            assert shown.get("earned") in (None, page.earned.get(step.id, 0))
    assert page.outcomes
