"""Thirty learners on one server. They are light clients, since thirty browsers would not fit on two cores."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import psutil

from tests.support.servers import Server, serving, until
from tests.support.visitor import Visitor, fetch

from .bare import bare_voila

LEARNERS, ARRIVAL, CLICKING, LOAD_EVERY = 30, 10, 40, 3


def memory(kernels: list[psutil.Process]) -> float:
    """The median proportional set size, in MB. Only Linux reports that."""
    return float(statistics.median(kernel.memory_full_info().pss for kernel in kernels)) / 1e6


def arrive(server: Server, place: int) -> tuple[Visitor, float]:
    time.sleep(place * ARRIVAL / LEARNERS)
    start = time.perf_counter()
    visitor = Visitor(server.address, server.url("07-first-hand"))
    visitor.do("full")  # The short game would end too soon.
    return visitor, time.perf_counter() - start


def click(visitor: Visitor) -> list[float]:
    """Play the hand through, one move a second."""
    times = []
    time.sleep(Random(visitor.kernel).random())
    for _ in range(CLICKING):
        start = time.perf_counter()
        if "view" not in visitor.do("next"):
            raise RuntimeError("a click was refused")
        times.append(time.perf_counter() - start)
        time.sleep(max(0, 1 - times[-1]))
    return times


def load_pages(server: Server) -> None:
    for _ in range(CLICKING // LOAD_EVERY):
        time.sleep(LOAD_EVERY)
        fetch(server.url("03-digging"))


def main() -> None:
    # These are the settings that --host 0.0.0.0 brings, but on loopback.
    with serving("--warm", 30) as server, ThreadPoolExecutor(LEARNERS + 1) as pool:
        until(lambda: len(server.kernels()) == 30, 300)
        time.sleep(5)
        kernels = server.kernels()
        arrivals = list(pool.map(lambda place: arrive(server, place), range(LEARNERS)))
        print(
            f"{len(arrivals)} learners got a table; the longest wait was {max(wait for _, wait in arrivals):.1f} s"
        )
        loading = pool.submit(load_pages, server)
        times = [each for series in pool.map(click, [visitor for visitor, _ in arrivals]) for each in series]
        loading.result()
        print(
            f"{len(times)} clicks: median {statistics.median(times) * 1000:.0f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1] * 1000:.0f} ms"
        )
        ours = memory(kernels)
    with bare_voila() as bare, ThreadPoolExecutor(2) as pool:
        list(pool.map(fetch, [bare.address] * LEARNERS))
        theirs = memory(bare.kernels())
    print(f"A learner's kernel: {ours:.0f} MB; a bare one: {theirs:.0f} MB; ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    main()
