"""Runs inside Pyodide: does all that a page can ask for, and prints the standard modules that were loaded."""

import codecs
import importlib
import json
import sys
from pathlib import Path
from random import Random


def ask(language, description, log, action):
    from tutorial.activities.session import answer

    return json.loads(answer(json.dumps([language, description, {"id": 1, "log": log, "action": action}])))


def wander(language, description, opening, rng):
    from tutorial.screen.render import fields_of, offered

    reply = ask(language, description, [], None)
    for action in opening:
        reply = ask(language, description, reply["log"], action)
        assert "error" not in reply, (description, action)
    for _press in range(12):
        view = reply["view"]
        typed = [f"set {name} {text}" for name in fields_of(view) for text in ("7", "é: ?", "AAAA")]
        actions = [view["auto"]["action"]] if view["auto"] else [*offered(view), *typed[:9]] or [None]
        then = ask(language, description, reply["log"], rng.choice(actions))
        reply = reply if "error" in then else then


def main():
    plan = json.loads(Path("/course/plan.json").read_text(encoding="utf-8"))
    for name in plan["imports"]:
        importlib.import_module(name)
    importlib.import_module("tutorial.teaching.kinds").register()
    for encoding in plan["encodings"]:
        codecs.lookup(encoding)
    for place, (description, opening) in enumerate(plan["activities"]):
        wander(plan["languages"][place % len(plan["languages"])], description, opening, Random(place))
    assert (
        ask("en", {"kind": "lesson", "name": "no such"}, [], None)["error"] == "failed"
    )  # It prints a traceback.
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    print(json.dumps(sorted({file.partition(".zip/")[2] for file in files} - {""})))
