"""A light stand-in for a browser: it loads a lesson, and talks to its kernel as the page does."""

import json
import re
import time
import urllib.request
import uuid
from typing import Any

import websocket

_opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fetch(url: str, method: str = "GET", headers: dict[str, str] | None = None) -> tuple[int, str]:
    try:
        with _opener.open(
            urllib.request.Request(url, method=method, headers=headers or {}), timeout=120
        ) as response:
            return response.status, response.read().decode("utf-8", "replace")
    except urllib.error.HTTPError as error:
        return error.code, error.read().decode("utf-8", "replace")


class Visitor:
    def __init__(self, address: str, url: str) -> None:
        status, self.html = fetch(url)
        kernel, model = (re.search(f'"{key}": "([^"]+)"', self.html) for key in ("kernelId", "model_id"))
        if not (kernel and model):
            raise RuntimeError(f"the page came with no table: {status}")
        self.kernel, self.model = kernel[1], model[1]
        channels = (
            f"ws{address.removeprefix('http')}api/kernels/{self.kernel}/channels?session_id={uuid.uuid4()}"
        )
        self.socket = websocket.create_connection(channels, timeout=60, http_no_proxy=["127.0.0.1"])
        self.log: list[str] = []

    def send(self, kind: str, content: object) -> None:
        header = {
            "msg_id": str(uuid.uuid4()),
            "msg_type": kind,
            "session": "visitor",
            "username": "",
            "version": "5.3",
        }
        self.socket.send(
            json.dumps(
                {
                    "channel": "shell",
                    "header": header,
                    "parent_header": {},
                    "metadata": {},
                    "content": content,
                }
            )
        )

    def tell(self, message: object, model: str | None = None) -> None:
        self.send(
            "comm_msg", {"comm_id": model or self.model, "data": {"method": "custom", "content": message}}
        )

    def do(self, action: str | None) -> dict[str, Any]:
        number = time.monotonic_ns()
        self.tell({"id": number, "log": self.log, "action": action})
        while True:
            reply: dict[str, Any] = (
                json.loads(self.socket.recv())["content"].get("data", {}).get("content", {})
            )
            if reply.get("id") == number:
                self.log = reply.get("log", self.log)
                return reply
