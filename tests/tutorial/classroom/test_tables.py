"""Pupils play each other, and nobody peeks."""

import re
from random import Random

import pytest

from cangkul import Rules
from tutorial.classroom.tables import NOBODY, seating
from tutorial.words.names import card_name, spoken_name

RULES = [
    [],
    ["game burro"],
    ["game burro-em-pe"],
    ["joker void", "opening turned", "play_on True"],
    ["hand_size 13", "ending fewest-cards"],
]


@pytest.mark.parametrize(
    "rules", [Rules.of(), Rules.of(hand_size=13), Rules.of(hand_size=13, opening="turned")], ids=repr
)
def test_any_class_sits_at_tables_of_three_to_five_with_bots_only_where_needed(rules):
    for size in range(61):
        tables = seating(range(1, size + 1), rules)
        assert sorted(seat for table in tables for seat in table if seat != NOBODY) == list(
            range(1, size + 1)
        )
        assert all(3 <= len(table) <= min(5, rules.max_players_dealt) for table in tables)
        assert size < 3 or rules.max_players_dealt < 5 or not any(NOBODY in table for table in tables)


def leaks(message, game, you):
    """The cards in a message that this seat has never seen, in any of the ways that a card is written."""
    seen = {card for event in game.view(you).events for card in event.cards} | {
        *game.hands[you],
        *game.start.hands[game.players.index(you)],
    }
    words = set(re.findall(r"[0-9A-Za-z]+", message))
    return [
        card
        for card in game.rules.pack.cards.values()
        if card not in seen
        and (
            str(card) in words or any(name in message for name in (card_name(card), f'"{spoken_name(card)}'))
        )
    ]


@pytest.mark.parametrize("choices", RULES, ids=str)
@pytest.mark.parametrize(
    "size", [3, pytest.param(2, marks=pytest.mark.slow), pytest.param(4, marks=pytest.mark.slow)]
)
def test_no_message_through_whole_hands_holds_a_hidden_card_or_the_seed(room, choices, size):
    phones = room.join(*["Ana", "Bo", "Cy", "Di"][:size])
    room.desk.do("tables", *(f"set {choice}" for choice in choices), "deal", "watch 1")
    read = 0

    def check():
        nonlocal read
        (table,) = room.server.room.tables.values()
        game = table.game(room.server.room.pupils)
        for phone in phones:
            for message in phone.heard:
                assert not leaks(message, game, phone.seats[0]["name"]) and table.seed not in message
                read += 1
            assert [bool(seat["cards"]) for seat in phone.seats[1:]] == [False] * (len(game.players) - 1)
            phone.heard.clear()
        assert all(seat["cards"] is None for seat in room.board.seats)

    for page in phones:
        del page.heard[:-1]
    room.play_out(phones, Random(size), check)
    check()
    assert read > 20 and "again" in phones[0].offered


def test_the_search_for_leaks_finds_those_that_the_desk_is_meant_to_see(room):
    room.join("Ana", "Bo", "Cy")
    room.desk.do("tables", "watch 1")
    game = room.server.room.tables[1].game(room.server.room.pupils)
    assert len(leaks(room.desk.heard[-1], game, "Ana")) == 14


def test_a_move_for_another_seat_and_a_move_sent_twice_change_nothing(room):
    phones = room.join("Ana", "Bo", "Cy")
    room.desk.do("tables", "set game burro-em-pe", "deal")
    (mover,), stored = [phone for phone in phones if phone.has_turn], room.stored()
    other = next(phone for phone in phones if phone is not mover)
    for forged in [
        mover.moves[0],
        f"play {other.hand[0]}",
        "draw",
        "pass",
        "next",
        "undo",
        "again",
        "deal 1",
    ]:
        assert other.send(forged)["error"] == "refused"
    for forged in [f"play {other.hand[0]}", "draw steady", "play topple", "hint"]:
        assert mover.send(forged)["error"] == "refused"
    assert "Not yet" in other.do(f"early {other.hand[0]}").said("bad") and room.stored() == stored
    mover.do(mover.moves[0])
    (digger,) = [phone for phone in phones if phone.has_turn]
    moment, cards = digger.state["log"], len(digger.hand)
    digger.send("draw", moment), digger.send("draw", moment)
    assert len(digger.hand) == cards + 1


def test_a_seat_goes_to_a_bot_and_back(room):
    phones = room.join("Ana", "Bo", "Cy")
    room.desk.do("tables", "set level hard")
    mover = next(phone for phone in phones if phone.has_turn)
    number = phones.index(mover) + 1
    room.desk.do(f"bot {number}")
    assert mover.offered == ["not-me ask"] and "A bot is playing for you" in mover.said()
    room.run_jobs()
    assert len(mover.hand) == 6
    room.desk.do(f"bot {number}")
    room.play_out(phones, Random(0))
    assert room.server.room.pupils[number].work.games == 1


def test_standings_add_up_and_a_table_deals_again_when_all_who_are_there_have_asked(room):
    phones = room.join("Ana", "Bo", "Cy")
    room.desk.do("tables")
    leaders = []
    for _round in range(3):
        leaders += [phone for phone in phones if phone.has_turn]
        room.play_out(phones, Random(0))
        assert "Waiting for the others" in phones[0].do("again").said()
        phones[2].close()
        phones[1].do("again")
        phones[2].open()
    pupils = room.server.room.members
    assert sum(pupil.work.wins for pupil in pupils) == 3 and {pupil.work.games for pupil in pupils} == {3}
    assert len(set(leaders)) == 3
    best = max(pupil.work.wins for pupil in pupils)
    assert room.board.view["beside"][0]["rows"][0]["wins"].startswith(f"{best} win")


def test_those_who_are_absent_get_no_seat_and_a_late_arrival_gets_one_at_once(room):
    ana, locked, absent = room.join("Ana", "Locked", "Absent")
    absent.close()
    room.wait(3600)
    locked.close()
    room.desk.do("tables")
    assert sorted(seat["label"] for seat in ana.seats) == ["Ana (you)", "Budi (bot)", "Locked"]
    assert absent.open().view["title"] == "Table 1"
    (late,) = room.join("Budi")
    assert sorted(seat["label"] for seat in late.seats) == ["Budi (you)", "Dewi (bot)", "Eko (bot)"]


def test_a_game_outlasts_a_lesson_a_new_name_and_a_removal(room):
    phones = room.join("Ana", "Bo", "Poo")
    room.desk.do("tables")
    hand = phones[0].hand
    room.desk.do("follow", "tables", "person 1", "rename 1 Anna", "person 3", "expel 3")
    assert phones[0].hand == hand and {seat["name"] for seat in phones[1].seats} == {"Anna", "Bo", "Budi"}
    room.play_out(phones[:2], Random(0))
    assert "again" in phones[0].offered
