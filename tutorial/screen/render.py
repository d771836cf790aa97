"""This module turns a `Screen` into the `PageView` that the page draws, and finds the actions in a view."""

import json
import re
from typing import Any

from cangkul import Action
from cangkul.cards import FRENCH
from tutorial.words.language import NAMED_CARD
from tutorial.words.names import card_name, spoken_name

from .blocks import control_view
from .felt import spread_board, table_board
from .history import evidence_view, history_of
from .protocol import AutoView, Field, LineView, Meanwhile, NamedCard, PageView
from .screen import Paragraph, Scene, Screen

_CARDS_BY_NAME = {card_name(card): card for card in FRENCH.cards.values()}
_CONTAINER_TYPES = {dict, list, tuple}


def page_view(screen: Screen) -> PageView:
    """Return a screen as the JSON that the page draws."""
    plies = [scene.game.ply for scene in screen.scenes]
    view = PageView(
        title=screen.title,
        counter=screen.counter,
        boards=[
            table_board(board) if isinstance(board, Scene) else spread_board(board) for board in screen.boards
        ],
        lines=[_line_view(line) for line in screen.lines],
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
        stopsRun=_actions_that_stop_a_run(screen),
        fillsPhone=screen.fills_phone,
    )
    if screen.reviewed:
        view["reviewed"] = screen.reviewed
    if screen.stores:
        view["stores"] = screen.stores
    if screen.ending:
        view["ending"] = screen.ending
    if screen.dated:
        view["dated"] = screen.dated
    if screen.tile:
        view["tile"] = screen.tile
    if screen.meanwhile:
        view["meanwhile"] = Meanwhile(action=screen.meanwhile[0], board=table_board(screen.meanwhile[1]))
    # Find the cards that are named in sentences. The boards are skipped, since they are most of a view and
    # have no sentences.
    for name in re.findall(NAMED_CARD, json.dumps({**view, "boards": []}, ensure_ascii=False)):
        view["named"][name] = NamedCard(
            suit=_CARDS_BY_NAME[name].suit, spoken=spoken_name(_CARDS_BY_NAME[name])
        )
    for scene in screen.scenes:
        if scene.has_history:
            view["history"] = history_of(scene)
    return view


def _actions_that_stop_a_run(screen: Screen) -> list[str]:
    """Return the actions that someone who keeps tapping must not send again before she has looked.

    Next and Skip could pass a question. Once a dig has found its card, one more tap on the stock is a slip.
    """
    stock_taps = [
        scene.stock_tap
        for scene in screen.scenes
        if scene.stock_tap and scene.game.legal_moves() != [Action.DRAW]
    ]
    return ["next", *stock_taps]


def _line_view(line: Paragraph) -> LineView:
    view = LineView(tone=line.tone, text=line.text)
    if line.evidence:
        view["trick"] = evidence_view(line.evidence)
    return view


def offered(part: object) -> list[str]:
    """Return every action that a page view, or a part of one, would send to Python just as it stands."""
    actions: list[str] = []

    def look_in(part: Any) -> None:
        if isinstance(part, dict):
            is_sent = part.get("action") and part.get("effect") in (None, "full-screen")
            if is_sent and part.get("enabled", True):
                actions.append(part["action"])
            part = part.values()
        for item in part:
            if item and type(item) in _CONTAINER_TYPES:
                look_in(item)

    look_in([part])
    return actions


def sent_by_any_means(view: PageView) -> list[str]:
    """Return the actions that are `offered`, and those that an arrow key or the steady-hand game can send."""
    # The history is skipped, since it is long and has no action.
    actions = [*offered({**view, "history": None}), view["forward"], view["backward"]]
    for board in view["boards"]:
        if board["kind"] == "table" and board["stock"] and (steady := board["stock"]["steady"]):
            actions += [steady["held"], steady["slipped"]]
    return list(dict.fromkeys(filter(None, actions)))


def allows(view: PageView, action: str) -> bool:
    """Return whether a page that shows this view could send this action: by a tap, a key, a menu or by itself."""
    fields = fields_of(view).values()
    # The page adds text of its own to these actions, so only their beginnings can be checked.
    free_text_prefixes = [f"set {field['name']}" for field in fields if field["type"] == "file"]
    for block in [*view["above"], *view["beside"], *view["below"]]:
        if block["kind"] == "paste":
            free_text_prefixes.append(block["sends"])
        elif block["kind"] == "fields" and block["button"] and block["button"].get("effect") == "send-field":
            free_text_prefixes.append(block["button"]["action"])
    return (
        action in sent_by_any_means(view)
        or any(action.startswith(f"{prefix} ") for prefix in free_text_prefixes)
        or any(
            action == f"set {field['name']} {value}" for field in fields for value, _label in field["options"]
        )
    )


def fields_of(view: PageView) -> dict[str, Field]:
    """Return all the form fields in a view, by name."""
    blocks = [*view["above"], *view["beside"], *view["below"]]
    return {
        field["name"]: field for block in blocks if block["kind"] == "fields" for field in block["fields"]
    }
