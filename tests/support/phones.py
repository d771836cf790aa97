"""Light stand-ins for the pages of a live class: what they read from a view, and one with a real socket."""

import json
import re
from secrets import token_urlsafe
from typing import Any, Self

import websocket

from tutorial.screen.render import offered

from .servers import Server
from .visitor import fetch


def controls_in(part: object) -> list[dict[str, Any]]:
    if isinstance(part, dict):
        return [part] if "enabled" in part else controls_in(list(part.values()))
    return [control for item in part for control in controls_in(item)] if isinstance(part, list) else []


class Reader:
    state: dict[str, Any]

    def send(self, action: str | None, log: list[str] | None = None) -> dict[str, Any]:
        raise NotImplementedError

    def do(self, *actions: str | None) -> Self:
        for action in actions:
            reply = self.send(action)
            assert "error" not in reply, (action, reply, self.offered)
        return self

    @property
    def view(self) -> Any:
        return self.state["view"]

    @property
    def offered(self) -> list[str]:
        return offered(self.view)

    def said(self, tone: str | None = None) -> str:
        return " ".join(line["text"] for line in self.view["lines"] if tone in (None, line["tone"]))

    def pressed(self, action: str) -> bool:
        return any(each["action"] == action and each.get("pressed") for each in controls_in(self.view))

    @property
    def roster(self) -> Any:
        return next(block for block in self.view["below"] if block["kind"] == "roster")

    @property
    def missed(self) -> Any:
        return next(block["rules"] for block in self.view["beside"] if block["kind"] == "missed")

    @property
    def seats(self) -> Any:
        return self.view["boards"][0]["seats"]

    @property
    def hand(self) -> list[str]:
        return [card["code"] for card in self.seats[0]["cards"]]

    @property
    def moves(self) -> list[str]:
        """Those that the felt offers, legal or not."""
        return [action for action in self.offered if action.startswith(("play", "draw", "pass"))]

    @property
    def has_turn(self) -> bool:
        return bool(self.view["boards"] and self.moves)


def socket_address(server: Server, role: str, key: str) -> str:
    return f"ws{server.address.removeprefix('http')}{role}/socket?key={key}"


def desk_key(server: Server) -> str:
    return str(re.findall(r"key=([\w-]+)", server.desk)[0])


def board_key(server: Server) -> str:
    return str(re.findall(r"board\?pass=([\w-]+)", fetch(server.desk)[1])[0])


class Phone(Reader):
    def __init__(self, server: Server, role: str = "pupil", key: str = "", **options: Any) -> None:
        self.key = key or (desk_key(server) if role == "desk" else token_urlsafe(16))
        self.socket = websocket.create_connection(
            socket_address(server, role, self.key), timeout=30, http_no_proxy=["127.0.0.0/8"], **options
        )
        self.asked = 0
        self.receive()

    def receive(self) -> dict[str, Any]:
        message: dict[str, Any] = json.loads(self.socket.recv())
        if "view" in message:
            self.state = message
        return message

    def send(self, action: str | None, log: list[str] | None = None) -> dict[str, Any]:
        self.asked += 1
        self.socket.send(json.dumps({"id": self.asked, "log": log or self.state["log"], "action": action}))
        while (reply := self.receive()).get("id") != self.asked:
            pass
        return reply
