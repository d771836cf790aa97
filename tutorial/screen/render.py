"""From a screen to the `PageView` that the page draws, and what can be read back from one."""

import json
import re
from typing import Any

from cangkul.cards import FRENCH
from tutorial.words.language import NAMED_CARD
from tutorial.words.names import card_name, spoken_name

from .blocks import control_view
from .felt import spread_board, table_board
from .protocol import AutoView, Field, LineView, Meanwhile, NamedCard, PageView
from .screen import Scene, Screen

_BY_NAME = {card_name(card): card for card in FRENCH.cards.values()}
_NESTED = {dict, list, tuple}


def page_view(screen: Screen) -> PageView:
    plies = [scene.game.ply for scene in screen.scenes]
    view = PageView(
        title=screen.title,
        counter=screen.counter,
        boards=[
            table_board(each) if isinstance(each, Scene) else spread_board(each) for each in screen.boards
        ],
        lines=[LineView(tone=line.tone, text=line.text) for line in screen.lines],
        named={},
        choices=[control_view(control) for control in screen.choices],
        controls=[control_view(control) for control in screen.controls],
        tools=[control_view(control) for control in screen.tools],
        steps=screen.steps,
        beside=screen.beside,
        above=screen.above,
        below=screen.below,
        auto=AutoView(action=screen.auto.action, delay=screen.auto.delay) if screen.auto else None,
        forward=screen.forward,
        backward=screen.backward,
        escape=screen.escape,
        opens=screen.opens,
        solved=screen.solved,
        tried=screen.tried,
        cheer=screen.cheer,
        corner=control_view(screen.corner) if screen.corner else None,
        presenting=screen.presenting,
        topic=f"{screen.topic} {plies}",
        repeats=screen.repeats,
        fillsPhone=screen.fills_phone,
    )
    if screen.stores:
        view["stores"] = screen.stores
    if screen.ending:
        view["ending"] = screen.ending
    if screen.dated:
        view["dated"] = screen.dated
    if screen.meanwhile:
        view["meanwhile"] = Meanwhile(action=screen.meanwhile[0], board=table_board(screen.meanwhile[1]))
    # The felt is most of a view, and has no sentences.
    for name in re.findall(NAMED_CARD, json.dumps({**view, "boards": []}, ensure_ascii=False)):
        view["named"][name] = NamedCard(suit=_BY_NAME[name].suit, spoken=spoken_name(_BY_NAME[name]))
    return view


def offered(part: object) -> list[str]:
    """Every action that a page view, or a part of one, would send to Python as it stands."""
    actions: list[str] = []

    def look_in(part: Any) -> None:
        if isinstance(part, dict):
            is_sent = part.get("action") and part.get("effect") in (None, "full-screen")
            if is_sent and part.get("enabled", True):
                actions.append(part["action"])
            part = part.values()
        for item in part:
            if item and type(item) in _NESTED:
                look_in(item)

    look_in([part])
    return actions


def sent_by_any_means(view: PageView) -> list[str]:
    """What is `offered`, and what a key or the steady hand can send."""
    actions = [*offered(view), view["forward"], view["backward"]]
    for board in view["boards"]:
        if board["kind"] == "table" and board["stock"] and (steady := board["stock"]["steady"]):
            actions += [steady["held"], steady["slipped"]]
    return list(dict.fromkeys(filter(None, actions)))


def allows(view: PageView, action: str) -> bool:
    """Whether a page that shows this view could send this action: by a tap, a key, a menu or by itself."""
    fields = fields_of(view).values()
    with_a_text = [f"set {field['name']}" for field in fields if field["type"] == "file"]
    for block in [*view["above"], *view["beside"], *view["below"]]:
        if block["kind"] == "paste":
            with_a_text.append(block["sends"])
        elif block["kind"] == "fields" and block["button"] and block["button"].get("effect") == "send-field":
            with_a_text.append(block["button"]["action"])
    return (
        action in sent_by_any_means(view)
        or any(action.startswith(f"{start} ") for start in with_a_text)
        or any(
            action == f"set {field['name']} {value}" for field in fields for value, _label in field["options"]
        )
    )


def fields_of(view: PageView) -> dict[str, Field]:
    blocks = [*view["above"], *view["beside"], *view["below"]]
    return {
        field["name"]: field for block in blocks if block["kind"] == "fields" for field in block["fields"]
    }
