"""Nothing is lost: not to a reload, a crash, a full disk or a damaged file."""

import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath
from random import Random

import pytest

from tests.support.classroom import Class
from tests.support.stored_classes import stored_class
from tutorial.classroom.storage.file import ClassFile, StoreError, read_only_uri
from tutorial.results.dates import day_and_time

DRASTIC = ("confirm", "expel", "class", "not-me", "door", "person", "pick", "results", "dismiss", "access")


def place(page):
    """What it shows, without a remark that lasts for one view."""
    seats = [seat for board in page.view["boards"] for seat in board.get("seats", [])]
    hands = [(seat["name"], seat["count"], [card["code"] for card in seat["cards"] or []]) for seat in seats]
    return page.state["log"], hands, page.view["steps"], page.view["choices"]


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 8))])
def test_after_a_reload_or_a_crash_at_any_moment_every_page_is_back_where_it_was(room, seed, caplog):
    rng, phones = Random(seed), room.join("Ana", "Bo", "Cy", "Di")
    modes = set()
    for turn in range(300):
        page = rng.choice([room.desk, *phones])
        actions = [action for action in page.offered if not action.startswith((*DRASTIC, "lessons"))]
        if turn % 50 == 0:
            room.put_up("Check what you know")
            room.desk.do(["ask", "pace", "tables"][turn // 50 % 3])
        elif actions and (page is not room.desk or rng.random() < 0.3):
            page.do(rng.choice(actions))
        modes.add(room.server.room.plan.mode)
        before, figures = list(map(place, phones)), room.csv()
        if rng.random() < 0.07:
            room.crash()
        elif rng.random() < 0.3:
            rng.choice(phones).close().open()
        assert list(map(place, phones)) == before and room.csv() == figures
    assert modes >= {"ask", "own", "tables"} and not caplog.records


def test_a_crash_in_a_vote_keeps_the_votes_and_the_desks_key(room):
    ani, budi = room.join("Ani", "Budi")
    room.desk.do("follow", "ask")
    ani.do("play 4S")
    key = room.server.store.settings["desk"]
    room.crash()
    assert "Your answer is in" in ani.said() and budi.moves and "1 of 2" in room.board.said()
    assert room.server.store.settings["desk"] == key


def test_with_a_full_disk_an_action_does_not_count_the_desk_says_why_and_then_it_works_again(room, caplog):
    (ani,) = room.join("Ani")
    room.desk.do("pace")
    database = room.file.connection
    database.execute("PRAGMA max_page_count = 1")  # It cannot go below the file's present size.
    late = [room.phone() for _each in range(40)]
    errors = [phone.send(f"join Pupil {count}").get("error") for count, phone in enumerate(late)]
    assert errors[-1] == "unstored" and len(room.server.room.members) == 1 + errors.count(None)
    assert "Is the disk full?" in room.desk.view["above"][0]["text"] and len(caplog.records) == 1
    assert "What is your name?" in late[-1].said() and ani.moves
    database.execute("PRAGMA max_page_count = 100000")
    assert late[-1].do("join Last").moves and room.desk.view["above"][0]["kind"] == "controls"


def damaged(good):
    yield b"Dear diary, " * 500
    yield good[: len(good) // 2]
    yield good[:4096] + bytes(len(good) - 4096)
    yield good.replace(b'"Ani"', b'"Anj"')


def test_a_damaged_file_is_refused_and_left_as_it_is(room, tmp_path):
    room.join("Ani")
    room.file.close()
    for count, content in enumerate(damaged(room.path.read_bytes())):
        path = tmp_path / f"{count}.sqlite"
        path.write_bytes(content)
        with pytest.raises(StoreError, match="is damaged"):
            ClassFile(path)
        assert path.read_bytes() == content
    room.start()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE recipes (name)", "not a class's file"),
        ("PRAGMA application_id = 1131308907; PRAGMA user_version = 5", "newer release"),
    ],
)
def test_another_programs_file_and_a_later_releases_are_left_as_they_are(tmp_path, script, cause):
    path = tmp_path / "other.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
    content = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        ClassFile(path)
    assert path.read_bytes() == content


def test_a_file_in_use_and_a_folder_are_refused(room, tmp_path):
    with pytest.raises(StoreError, match="in use"):
        ClassFile(room.path)
    with pytest.raises(StoreError, match="Cannot write"):
        ClassFile(tmp_path)


def test_a_class_that_the_first_format_stored_opens_whole(tmp_path):
    room = Class(stored_class(tmp_path, "0.2.0"))
    ani, budi = room.phone(), room.phone()
    assert "Your answer is in" in ani.said() and budi.moves
    room.desk.do("reveal")
    assert "White is the first vote" in room.board.said()
    room.desk.do("pace")
    assert [room.row(name)["cells"][0][:2] for name in ("Ani", "Budi")] == ["rN", "Wn"]
    room.desk.do("tables")
    assert ani.view["boards"][0]["ply"] == 3 and " ".join(ani.hand) == "10S QS KS 3C 7D QD"
    room.file.close()


def test_two_classes_that_8068601_stored_open_whole(tmp_path, caplog):
    room = Class(stored_class(tmp_path, "8068601"), now=1_800_086_500.0)
    _of_the_first_class, ani, budi, citra, removed, negar = (room.phone() for _device in range(6))
    assert "removed you" in removed.said() and "What if?" in negar.view["counter"]
    cells = [room.row(name)["cells"] for name in ("Ani", "Budi", "Citra")]
    assert cells == [["nnnnnnn", "nnnnnnnWn"], ["nnnnnnn", "nnnnnnnWn"], ["nnnnnNs", "nnnnnnnnn"]]
    rows = [
        [f"{name} {' '.join(list(row.values())[:10])}" for name, row in room.results(number=each).items()]
        for each in (1, 2)
    ]
    assert rows[0] == ["Zuleika 0 1 1 0 0 0 0 0 1 1"]
    assert rows[1][:3] == ["Ani 0 1 0 1 1 0 1 0 1 0", "Budi 0 1 0 1 0 1 1 1 1 0", "Citra 1 0 0 0 0 0 1 0  "]
    room.desk.do("tables")
    assert [" ".join(phone.hand) for phone in (ani, budi)] == ["3S JS 3C 2D 10D JD", "4S 9S 9C KC 4D 9D QD"]
    assert "A bot is playing for you" in citra.said() and not caplog.records
    term = room.results()
    room.next_meeting(days=30, number=2)
    assert room.results() == term and "Are you Ani?" in ani.open().said()
    assert [room.server.store.name_of(each) for each in (1, 2)] == [
        day_and_time(when, room.now) for when in (1_800_000_000, 1_800_086_400)
    ]
    room.file.close()


def test_a_term_that_0_3_0_stored_opens_whole(tmp_path, caplog):
    room = Class(stored_class(tmp_path, "0.3.0"), now=1_800_604_900.0)
    phones = room.phone(), room.phone()
    assert [" ".join(phone.hand) for phone in phones] == ["3S 9S 10S 5H 6H KH AC", "KS AH JC 7D 9D JD AD"]
    rows = {name: " ".join(list(row.values())[:8]) for name, row in room.results().items()}
    assert (rows["Ani Lestari"], rows["Budi"]) == ("0 1 1 1 0 0 1 0", "0 1 0 1 1 0 1 1")
    assert room.names == ["Ani Lestari", "Álvaro", "نگار", "Budi"] and not caplog.records
    assert (room.server.store.name_of(2), [*room.results(number=2)]) == ("4B", ["Citra"])
    room.file.close()


def killed_with_a_log(room):
    """A backup from before Budi came, and the files as a killed server then left them."""
    room.join("Ani")
    room.file.close()
    backup, room.pages = room.path.read_bytes(), []
    room.start()
    room.join("Budi")
    log = Path(f"{room.path}-wal").read_bytes()
    room.file.close()
    Path(f"{room.path}-wal").write_bytes(log)
    return backup


def test_a_restored_backup_does_not_get_the_log_of_the_file_that_it_replaced(room):
    room.path.write_bytes(killed_with_a_log(room))
    room.start()
    assert [pupil.name for pupil in room.server.room.members] == ["Ani"]


def test_the_log_of_a_deleted_file_goes_at_the_next_start(room):
    killed_with_a_log(room)
    room.path.unlink()
    room.start()
    assert not [path for path in room.path.parent.iterdir() if b"Budi" in path.read_bytes()]


def test_a_file_on_a_network_drive_has_an_address_that_sqlite_takes():
    uri = read_only_uri(PureWindowsPath(r"\\server\share\4 B\class.sqlite"))
    assert uri == "file:////server/share/4%20B/class.sqlite?mode=ro"
    with pytest.raises(sqlite3.OperationalError, match="unable to open"):  # And not "invalid uri authority".
        sqlite3.connect(uri, uri=True)
    assert read_only_uri(PureWindowsPath(r"C:\class.sqlite")) == "file:///C:/class.sqlite?mode=ro"


def test_no_plain_sqlite_error_is_called_damage(room, monkeypatch):
    room.file.close()
    with (
        monkeypatch.context() as patch,
        pytest.raises(StoreError, match=r"cannot be used just now.*authority"),
    ):
        patch.setattr(
            "tutorial.classroom.storage.file.read_only_uri", lambda _path: "file://server/share/class.sqlite"
        )
        ClassFile(room.path)
    room.start()


@pytest.mark.parametrize("pragma", ["fullfsync", "checkpoint_fullfsync"])
def test_a_mac_is_told_to_flush_to_the_drive(room, pragma):
    assert room.file.connection.execute(f"PRAGMA {pragma}").fetchone() == (1,)
