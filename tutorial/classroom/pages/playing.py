"""This module draws a table's game, for a pupil in her seat and for those who watch."""

from cangkul import Game
from cangkul.notation import MAX_NAME, tidy
from tutorial.actions.ending import show_ending
from tutorial.actions.turns import Turns
from tutorial.classroom.people import Pupil
from tutorial.classroom.room import Room
from tutorial.classroom.tables import NOBODY, SeatTurns, Table
from tutorial.results.names import free_name
from tutorial.screen.screen import Control, Scene, Screen
from tutorial.words.language import _

from .standings import wins_in_words


def table_name(table: Table) -> str:
    return _("Table {number}", number=table.number)


def _label_players(scene: Scene, room: Room, table: Table) -> None:
    """Label the bots, and give each pupil her own face."""
    seats = list(zip(scene.game.players, table.seats, strict=True))
    scene.bots = [name for name, pupil in seats if pupil == NOBODY or pupil in table.stand_ins]
    scene.heads = {name: room.pupils[pupil].head for name, pupil in seats if pupil != NOBODY}


def _as_it_ended(room: Room, table: Table) -> Game:
    """Return a finished game, with a bot's name on each seat that a bot finished for a pupil.

    That way a bot's win is not called the pupil's.
    """
    names = list(table.names(room.pupils))
    for seat, pupil in enumerate(table.seats):
        if pupil in table.ended_by_bots:
            bot_name = tidy(_("Bot for {name}", name=names[seat][: MAX_NAME // 2]))
            names[seat] = free_name(bot_name, names)
    return table.replayed(names)


def seat_screen(room: Room, table: Table, pupil: Pupil) -> Screen:
    """Return a table's game as one pupil sees it. Only her own hand is face up, even when it is over."""
    seat = table.seats.index(pupil.id)
    turns, plays_herself = table.turns_of(seat, room.pupils), not table.is_played_by_bot(seat)
    if table.ended_by_bots:
        ended = _as_it_ended(room, table)
        turns = SeatTurns(ended, ended.players[seat])
    game, seat_name = turns.game, turns.game.players[seat]
    you = None if pupil.id in table.ended_by_bots else seat_name
    scene = turns.scene(you, [seat_name], live=plays_herself)
    scene.steady = None  # A class has no steady-hand game, since a page could lie about its result.
    _label_players(scene, room, table)
    screen = Screen(table_name(table), boards=[scene], topic=f"{room.plan.seatings} {table.deals}")
    if not turns.say_refusal(screen, you):
        turns.say_last_move(screen, you, [seat_name])
    if not plays_herself:
        screen.say("note", _("A bot is playing for you. Ask your teacher for your seat."))
    elif game.is_over:
        show_ending(screen, you)
        screen.say("why", wins_in_words(room.pupils[pupil_id] for pupil_id in table.pupils))
        screen.controls = [Control("again", _("Play again"), primary=pupil.id not in table.ready)]
        screen.say("ask", _("Waiting for the others…") if pupil.id in table.ready else "")
    elif turns.is_persons_turn:
        screen.say("ask", "" if turns.refused else turns.prompt())
        screen.controls, screen.tools = turns.move_controls(), turns.long_dig_controls()
        turns.pace(screen, "draw")
    elif not turns.too_early:
        screen.say("past", _("It is {name}'s turn.", name=game.turn))
    return screen


def watched_screen(room: Room, table: Table, on_the_board: bool) -> Screen:
    """Return a table's game as an onlooker sees it, on the board or on the desk.

    The players can see the board, so only the desk shows their hands.
    """
    if on_the_board and room.plan.names_hidden:
        game = table.replayed()
    else:
        game = _as_it_ended(room, table) if table.ended_by_bots else table.game(room.pupils)
    shown = [] if on_the_board else game.players
    screen = Screen(table_name(table), boards=[Scene(game, shown)])
    _label_players(screen.scenes[0], room, table)
    onlooker = Turns(game, [])
    onlooker.detail = "brief"
    onlooker.say_last_move(screen, None, shown)
    screen.say("ask", _("It is {name}'s turn.", name=game.turn) if game.turn else "")
    return screen
