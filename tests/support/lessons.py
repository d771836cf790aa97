"""What a teacher's lessons are made of, in Python and in a file."""

from cangkul import Game

TRICK = Game({"Ani": "KC QC 4C 2H", "Budi": "9C 2S"}, lead="Budi", moves=["9C"])
SHARED = Game({"Ani": "4S 9H", "Budi": "2C 6D", "Dewi": "QS 7C", "Eko": "5D JH"}, moves="4S pass QS pass")
MARKUP = '<img src=x onerror="alert(1)"> {name} & *so*'


def choose(shown, label):
    return shown.do(next(each["action"] for each in shown.view["choices"] if each["label"] == label))


POSITION = "hand Ani: KC QC 4C 2H\nhand Budi: 9C 2S\nlead: Budi\nmoves:\nBudi 9C"
BY_HAND = {
    "format": 1,
    "title": "Kelas 4 – «ours»",
    "steps": [
        {"kind": "show", "text": MARKUP, "positions": [POSITION]},
        {"kind": "drill", "task": "win", "position": POSITION, "notes": {"4♣": "Too low."}},
        {"kind": "question", "text": "How many?", "right": 5, "wrong": {"7": MARKUP}},
    ],
}


def with_step(**step):
    return BY_HAND | {"steps": [BY_HAND["steps"][0], step]}
