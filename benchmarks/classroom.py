"""A live class of 40, 200 and 400 light clients, beside 40 learners under `serve`. They share the machine with the server."""

import asyncio
import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from secrets import token_urlsafe

import psutil
from tornado.websocket import WebSocketClientConnection, websocket_connect

from tests.support.phones import Reader, board_key, desk_key, socket_address
from tests.support.servers import Server, serving, teaching, until

from . import term
from .room import arrive, click, memory

SIZES = (40, 200, 400)
SECONDS = 30  # Of acting, at their own pace and again at tables.
STEPS = 15
LANGUAGES = ("en", "es", "fa", "id", "pt")


class Client(Reader):
    """It reads every message, as a page does, and notes when its view last changed."""

    def __init__(self, socket: WebSocketClientConnection) -> None:
        self.socket, self.asked, self.changed = socket, 0, 0.0
        self.answered, self.has_view = asyncio.Event(), asyncio.Event()
        self.reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        while text := await self.socket.read_message():
            message = json.loads(text)
            if "view" in message:
                self.state, self.changed = message, time.perf_counter()
                self.has_view.set()
            self.error = message.get("error")
            if message.get("id") == self.asked:
                self.answered.set()

    async def act(self, action: str) -> float:
        self.asked += 1
        self.answered.clear()
        start = time.perf_counter()
        await self.socket.write_message(
            json.dumps({"id": self.asked, "log": self.state["log"], "action": action})
        )
        await self.answered.wait()
        if self.error:
            raise RuntimeError(f"{action}: {self.error}")
        return time.perf_counter() - start

    def choose(self, rng: Random) -> str:
        """At a table, a card of the suit if there is one. Out of turn, a card too early. In a lesson, anything."""
        if auto := self.view["auto"]:
            return str(auto["action"])
        primary = [each["action"] for each in self.view["controls"] if each["primary"] and each["enabled"]]
        trick = self.view["boards"][0].get("trick") if self.view["boards"] else None
        led = [slot["card"]["code"][-1] for slot in trick["slots"] if slot["card"]] if trick else []
        offered = [each for each in self.offered if each != "not-me"]
        following = [each for each in offered if each.startswith("play") and each[-1] in led[:1]]
        others = [each for each in offered if not each.startswith(("step", "lesson", "back", "goto"))]
        return rng.choice(primary or following or others or offered)


async def connect(server: Server, role: str, key: str, language: str = "en") -> Client:
    address = f"{socket_address(server, role, key)}&lang={language}"
    client = Client(await websocket_connect(address, compression_options={}))
    await client.has_view.wait()
    return client


async def keep_acting(client: Client, rng: Random) -> list[float]:
    times = []
    await asyncio.sleep(rng.random())
    for _ in range(SECONDS):
        times.append(await client.act(client.choose(rng)))
        await asyncio.sleep(max(0, 1 - times[-1]))
    return times


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times) * 1000:.0f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1] * 1000:.0f} ms"


def size_of(server: Server) -> float:
    """With its worker, in MB of proportional set size."""
    process = psutil.Process(server.process.pid)
    return float(sum(each.memory_full_info().pss for each in [process, *process.children()])) / 1e6


async def lesson(server: Server, size: int, kernel: float) -> None:
    desk, _board = (
        await connect(server, "desk", desk_key(server)),
        await connect(server, "board", board_key(server)),
    )
    await asyncio.sleep(3)
    empty, pupils = size_of(server), []
    for place in range(size):
        pupils.append(await connect(server, "pupil", token_urlsafe(16), LANGUAGES[place % len(LANGUAGES)]))
        await pupils[-1].act(f"join Pupil {place}")
    print(f"{size} pupils")
    for mode, words in [("pace", "at their own pace"), ("tables", "at tables")]:
        await desk.act(mode)
        await asyncio.sleep(2)
        series = await asyncio.gather(
            *(keep_acting(pupil, Random(place)) for place, pupil in enumerate(pupils))
        )
        print(f"  An action {words}: {spread([each for times in series for each in times])}")
    await desk.act("follow")
    await desk.act(
        f"set lesson {desk.view['beside'][0]['fields'][0]['options'][1][0]}"
    )  # The worked example.
    reached = []
    for _ in range(STEPS):
        await asyncio.sleep(1)
        start = time.perf_counter()
        await desk.act("next")
        while any(pupil.changed < start for pupil in pupils):
            await asyncio.sleep(0.01)
        reached += [pupil.changed - start for pupil in pupils]
    print(f"  The teacher's step reaches a pupil: {spread(reached)}")
    each = (size_of(server) - empty) / size
    print(f"  A pupil: {each:.2f} MB, or 1/{kernel / each:.0f} of a kernel. The empty server: {empty:.0f} MB")


def main() -> None:
    with serving("--warm", SIZES[0]) as server, ThreadPoolExecutor(SIZES[0]) as pool:
        until(lambda: len(server.kernels()) == SIZES[0], 300)
        time.sleep(5)
        kernels = server.kernels()
        visitors = [
            visitor for visitor, _wait in pool.map(lambda place: arrive(server, place), range(SIZES[0]))
        ]
        times, kernel = [each for series in pool.map(click, visitors) for each in series], memory(kernels)
    print(f"{SIZES[0]} learners under serve\n  An action: {spread(times)}\n  A kernel: {kernel:.0f} MB")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder, teaching(Path(folder, "class.sqlite")) as server:
            asyncio.run(lesson(server, size, kernel))
    term.main()


if __name__ == "__main__":
    main()
