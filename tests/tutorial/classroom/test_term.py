"""A term in fast forward: three classes, four weeks, a new address each week, and eight phones for twelve pupils."""

from random import Random

NAMES = ["Ani", "Budi", "Citra", "Dian", "Eko", "Fitri", "Gita", "Hadi", "Indah", "Joko", "Putri", "Putri 2"]
CLASSES = {1: "4A", 2: "4B", 3: "5A"}


def come_in(room, phone, name):
    """Each Putri types only that, so the desk is asked which she is."""
    phone.do(f"join {name.split()[0].lower()}")
    if "its-me" in phone.offered:
        return phone.do("its-me")
    if name.startswith("Putri"):
        room.desk.press(name)
    return phone


def test_every_mark_of_a_term_ends_in_its_own_pupils_row(room):
    rng, listed = (
        Random(4),
        "Daftar siswa\n" + "\n".join(f"{count}. {name.split()[0]}" for count, name in enumerate(NAMES, 1)),
    )
    room.desk.do("classes", *(f"add-class {name}" for name in CLASSES.values()))
    for number in CLASSES:
        room.desk.do(f"class {number}", f"list {number}", f"read-names {listed}", "add-names", "classes")
    tries = {number: {} for number in CLASSES}
    for week in range(4):
        room.next_meeting()
        phones = [room.phone() for _phone in range(8)]  # At a new address no cookie comes back.
        for number in CLASSES:
            if number > 1:
                room.desk.press(CLASSES[number])
            room.desk.do("pace")
            here = [name for name in NAMES if (name, week) != ("Dian", 1)] + ["Wulan"] * (week >= 2)
            for place, name in enumerate(rng.sample(here, len(here))):
                phone = phones[place % 8]
                come_in(room, phone.do("not-me") if place >= 8 else phone, name)
                is_right = rng.random() < 0.5
                phone.do("step 0", "play KH" if is_right else "play 4S")
                tries[number].setdefault(name.lower(), []).append(is_right)
        room.crash()
    for number, own in tries.items():
        heads = ("Times present", "Right at the first try", "Right at the latest try")
        got = {
            name.lower(): [int(row[head]) for head in heads]
            for name, row in room.results(number=number).items()
        }
        assert got == {name: [len(each), each[0], each[-1]] for name, each in own.items()}
