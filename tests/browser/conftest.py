import pickle
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser.hosts import SingleFile, hosted
from tests.support.browser.learner import Learner
from tests.support.garut import LESSON
from tests.support.servers import serving, until
from tests.support.tools import find_shell, launch
from tutorial.export.small_file import small_file
from tutorial.hosts.folder.gathering import gather
from tutorial.hosts.publish.build import SINGLE_FILE, Publication
from tutorial.hosts.publish.runtime import runtime
from tutorial.hosts.publish.write import write_site

PUBLICATION = "publication.pickle"
TEACHERS_RECORD = "title: <i>Class</i> *7B*\nhand <b>Ana: 3H 9S\nhand Bo: 5H 4C\nmoves:\n<b>Ana 3H # <img src=x onerror=alert(1)>\n"


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    return launch(playwright, find_shell())


@pytest.fixture(scope="session")
def voila():
    with serving() as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    """The first worker that needs it builds it for both."""
    own = tmp_path_factory.getbasetemp()
    host = (own if worker_id == "master" else own.parent) / "host"
    folder, finished = host / "school" / "cards", host / "finished"
    try:
        host.mkdir()
    except FileExistsError:
        until(finished.exists, 600)
        return folder
    try:
        record = tmp_path_factory.mktemp("teacher") / "Monday.txt"
        record.write_text(TEACHERS_RECORD, encoding="utf-8")
        publication = Publication(gather(None, [record]), runtime())
        write_site(folder, publication.site("https://example.org/cards"))
        (host / PUBLICATION).write_bytes(pickle.dumps(publication))
    finally:
        finished.touch()
    return folder


@pytest.fixture
def publication(site_folder):
    """A copy of what the site was written from. Its tables are worked out, so it can write another quickly."""
    return pickle.loads((site_folder.parent.parent / PUBLICATION).read_bytes())


@pytest.fixture(scope="session")
def site(site_folder):
    with hosted(site_folder) as site:
        yield site


@pytest.fixture(scope="session")
def single(site_folder):
    return SingleFile(site_folder / SINGLE_FILE)


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """The small file of a teacher's lesson."""
    path = tmp_path_factory.mktemp("chat") / "garut.html"
    path.write_text(small_file(LESSON), encoding="utf-8")
    return path


@pytest.fixture(params=["voila", "site", "single"])
def course(request):
    """Each scenario that takes this runs in all three places."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def visit(browser):
    """Makes learners. The test fails if one's page raises, shows a failure, or asks another host for anything."""
    contexts, faults = [], []

    def note_request(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname not in ("127.0.0.1", "localhost"):
            faults.append(f"asked for {request.url}")

    def note_error(error, excused):
        if not error.message.startswith(tuple(excused)):
            faults.append(error.stack or error.message)

    def learner(
        width=1280, height=720, fails=False, stand_in=False, brisk=True, now=None, excused=(), **options
    ):
        options = {"reduced_motion": "reduce", "service_workers": "block"} | options
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        context.set_default_timeout(60_000)
        context.on("request", note_request)
        if now:  # Before the scripts, since this clock takes the place of the timers that they wrap.
            context.clock.set_fixed_time(now)
        for script, wanted in [("stand_in.js", stand_in), ("brisk.js", brisk), ("fit.js", True)]:
            if wanted:
                context.add_init_script(path=Path(__file__).with_name(script))
        if not fails:
            context.on("weberror", lambda raised: note_error(raised.error, excused))
        contexts.append((context, fails))
        return Learner(context.new_page())

    yield learner
    for context, fails in contexts:
        for page in context.pages:
            if not fails and page.locator("[data-notice=failed]").count():
                faults.append(f"a failure notice at {page.url}")
            page.goto("about:blank")  # Leaving, unlike a killed browser, frees the kernel at once.
        context.close()
    assert not faults
