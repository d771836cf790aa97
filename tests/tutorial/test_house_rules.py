"""Each house rule, from one end of the tutorial to the other."""

import json
import re

import pytest

from cangkul import Game, Record, Rules
from cangkul.strategy import simulate
from tests.support.activities import DRILLS, Page, at
from tutorial.cli import main
from tutorial.course.codes import deal_code
from tutorial.course.sharing import read_anything
from tutorial.hosts.notebook import free_play
from tutorial.lessons.doing import rules_of
from tutorial.lessons.making import make_drill
from tutorial.lessons.steps import game_at
from tutorial.words.narration import tell
from tutorial.words.rules import option_name, rules_name


def record_of(editor):
    return Record.parse(editor.fields["record"]["value"])


def printed(*settings):
    html = Page("printing").do(*(f"set {each}" for each in settings)).view["below"][0]["html"]
    return re.sub("<[^>]*>", " ", html.partition("</defs>")[2])


def test_the_size_of_a_hand_in_the_editor_a_deal_code_and_a_link():
    page = Page("editor").do("set hand_size 5")
    assert record_of(page) == Record.from_game(Game.deal(players=3, seed=1, hand_size=5))
    assert page.fields["code"]["value"].startswith("1C3H05-1")
    for handed_out in ("code", "link"):
        page.do("share 0 https://example.org/19-open.html")
        assert len(Page("opener").do(f"load {page.fields[handed_out]['value']}").cards("A")) == 5


def test_the_editor_keeps_cards_that_were_moved_and_says_when_the_pack_is_too_small():
    page = Page("editor").do("set players 5", "set hand_size 13")
    assert "at most 4 players" in page.said("bad") and record_of(page).start.rules == Rules.of()
    moved = record_of(page.do("pick 2S", "put 6")).start.hands
    assert record_of(page.do("set hand_size 13")).start.hands == moved
    assert "at most 4 players" in page.do("deal").said("bad")


def test_free_play_seats_only_as_many_as_the_pack_supplies_and_says_so():
    page = Page("play").do("set seats 6", "set hand_size 13")
    assert "only 4 players" in page.said("bad") and page.fields["seats"]["options"][-1][0] == "4"
    assert len(page.do("start").cards("Sari")) == 13 and page.table["caption"] == "13 cards each"
    assert not Page(**free_play(hand_size=13).description).said("bad")


def test_the_size_of_a_hand_on_paper_and_at_the_command_line(capsys):
    assert re.search("For 2 to 5 players.*Deal 9 cards each", printed("hand_size 9"))
    assert "players get 9 each" in printed("sheet worksheet", "hand_size 9")
    assert main(["simulate", *["random"] * 5, "--hand-size", "11"]) == 1
    assert "at most 4 players" in capsys.readouterr().err


def on_the_table(page):
    return [(slot["label"], slot["card"] and slot["card"]["code"]) for slot in page.table["trick"]["slots"]]


def test_a_turned_card_is_shown_and_told_wherever_a_hand_begins(tmp_path, capsys):
    record = str(
        Record.from_game(Game(["2H 9S", "5H 4C"], "JK AH", moves="2H 5H", opening="turned", joker="void"))
    )
    pages = [
        Page("walkthrough", record=record),
        Page("annotated", record=record),
        Page("play").do(f"load {record.partition('moves:')[0]}"),
        Page("editor", record=record).do("goto 0"),
    ]
    for page in pages:
        assert "goes under the stock. The next card is the A♥. It belongs to nobody" in page.said()
        assert on_the_table(page)[0] == ("Turned", "AH") and len(on_the_table(page)) == 3
    page = pages[0].do("next", "next")
    assert "That trick held the A♥ from the stock, the 2♥ from A" in page.said("ask")
    assert "The turned A♥ does not count. B's 5♥ was the highest" in page.do("answer B").said("good")
    assert page.table["flights"][1] == {"card": "AH", "art": "ck-A-hearts", "path": ["slot:", "last"]}
    (tmp_path / "a.txt").write_text(record, encoding="utf-8")
    assert main(["replay", str(tmp_path / "a.txt")]) == 0
    assert "The next card is the A♥" in capsys.readouterr().out


def test_a_turned_card_to_which_nobody_plays_is_told_truly():
    record = "opening: turned\nhand A: 9S\nhand B: 4C\nstock: AH\nmoves:\nA pass\nB pass\nA take AH"
    page = Page("walkthrough", record=record).do("goto 2")
    assert "A passed first, and takes the only card" in page.do("answer A").said("good")
    assert "Look for who went first" in page.do("next", "answer B").said("bad")
    assert "A went first, and so leads next" in page.do("answer A").said("good")
    assert "A and B passed, so they share out the trick" in tell(Record.parse(record).game(2)).result


def test_the_editor_does_not_take_away_the_card_to_turn():
    page = Page("editor", record="hand A: 9S\nhand B: 4C\nstock: AH").do(
        "set opening turned", "pick AH", "put 0"
    )
    assert "needs a card to turn up" in page.said("bad") and record_of(page).game().suit == "hearts"


def test_a_turned_card_on_paper():
    card = printed("opening turned")
    assert "Turn up the top card of the stock" in card and "leads any card" not in card
    assert (
        printed("sheet worksheet", "opening turned").count(" Turned ") == 3
    )  # Two titles, and one question.


FEWEST = "ending: fewest-cards\nhand A: 2H KH 3S\nhand B: 9H 4C 5C\nlead: B\nmoves:\nB 9H\nA 2H\n"


def test_a_win_by_fewest_cards_is_shown_told_and_reviewed(tmp_path, capsys):
    page = Page("play").do(f"load {FEWEST}")
    assert "the fewest cards win. A and B tie, and B would lead next. B wins, with 2 cards!" in page.said()
    assert [seat["badge"] for seat in page.table["seats"]] == ["", "Winner"]
    assert page.do("review A").settle().do("retry 1", "play KH").said("good")
    (tmp_path / "a.txt").write_text(FEWEST, encoding="utf-8")
    assert main(["replay", "--json", str(tmp_path / "a.txt")]) == 0
    line = json.loads(capsys.readouterr().out)
    assert [line[key] for key in ("winner", "out", "trick", "loser", "turn")] == ["B", [], [], None, None]


@pytest.mark.parametrize("kind", ["play", "editor", "printing"])
def test_each_form_refuses_the_impossible_mix_and_keeps_what_it_had(kind):
    page = Page(kind).do("set ending fewest-cards", "set play_on True")
    assert "but not both" in json.dumps(page.view)
    assert (page.fields["ending"]["value"], page.fields["play_on"]["value"]) == ("fewest-cards", "False")
    assert "but not both" not in json.dumps(page.do("set ending first-out", "set play_on True").view)


def test_all_three_together_in_a_code_on_paper_and_at_the_command_line(capsys):
    town = Rules.of("cangkul", hand_size=5, opening="turned", ending="fewest-cards")
    assert deal_code(town, 4, 7)[:-1] == "1C4H05UL-7"
    assert (
        read_anything(f"Today: {deal_code(town, 4, 7).lower()}!").record.start == Game.deal(town, 4, 7).start
    )
    settings = [f"{name} {value}" for name, value in town.options.items()]
    assert "the fewest cards win" in printed(*settings)
    assert "Who wins the game?" in printed("sheet worksheet", *settings)
    flags = [
        "simulate",
        "--hands",
        "30",
        "--hand-size",
        "5",
        "--opening",
        "turned",
        "--ending",
        "fewest-cards",
    ]
    assert main(flags) == 0
    assert capsys.readouterr().out.strip() == repr(simulate(["thumb", *["random"] * 3], 30, "0", game=town))
    assert main([*flags, "--play-on"]) == 1 and "but not both" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("joker", "stock", "rule"),
    [("forced", "", "joker-forced"), ("forced", "5D", "joker-forced"), ("void", "", "pass-with-joker")],
)
def test_a_miss_with_a_joker_in_hand_is_not_blamed_on_passing_or_digging(joker, stock, rule):
    game = Game({"Ani": "JK 4C", "Budi": "9H 2S"}, stock, lead="Budi", moves="9H", joker=joker)
    assert [rules_of(make_drill(task, game)) for task in ("play", "decide")] == [(rule,)] * 2


@pytest.mark.parametrize(
    "drill_id", [key for key, step in DRILLS.items() if game_at(step.position).rules != Rules.of()]
)
def test_a_drill_under_other_rules_names_them_in_its_lesson_in_another_one_and_in_practise(drill_id):
    pages = [at(drill_id), at(drill_id, seed=1)]
    pages += [] if DRILLS[drill_id].right else [Page("practice").do(f'drills [1, ["{drill_id}"]]')]
    for page in pages:
        named = " ".join([page.said(), *(board.get("caption", "") for board in page.view["boards"])])
        rules = game_at(DRILLS[drill_id].position).rules
        names = [option_name(*option) for option in rules.options.items()] or [rules_name(rules)]
        assert all(name in named for name in names), named


@pytest.mark.parametrize("options", [{}, {"joker": "void", "pickup": "casual"}])
def test_every_table_names_its_house_rules_on_the_felt(options):
    text = str(Record.from_game(Game.deal(seed=1, **options)))
    pages = [
        Page("play", **options).do("sit 1"),
        Page("walkthrough", record=text),
        Page("editor", record=text).do("goto 0"),
    ]
    pages += [Page("annotated", record=text, seat=None), Page("walkthrough", record=text).do("whatif")]
    assert {page.table["caption"] for page in pages} == {
        "Casual pickup · Joker only without the suit" if options else ""
    }
