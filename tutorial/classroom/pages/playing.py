"""A table's game, from one seat and from outside."""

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
from tutorial.words.rules import rules_name

from .standings import wins_in_words


def table_name(table: Table) -> str:
    return _("Table {number}", number=table.number)


def _dress(scene: Scene, room: Room, table: Table) -> None:
    """Label the bots, and give each pupil her own face."""
    seats = list(zip(scene.game.players, table.seats, strict=True))
    scene.bots = [name for name, pupil in seats if pupil == NOBODY or pupil in table.stand_ins]
    scene.heads = {name: room.pupils[pupil].head for name, pupil in seats if pupil != NOBODY}


def _as_it_ended(room: Room, table: Table) -> Game:
    """A stand-in's seat bears the bot's name, so that its win is not called the pupil's."""
    names = list(table.names(room.pupils))
    for seat, pupil in enumerate(table.seats):
        if pupil in table.ended_by_bots:
            called = tidy(_("Bot for {name}", name=names[seat][: MAX_NAME // 2]))
            names[seat] = free_name(called, names)
    return table.replayed(names)


def seat_screen(room: Room, table: Table, pupil: Pupil) -> Screen:
    """Only her own hand is face up, even when the game is over."""
    seat = table.seats.index(pupil.id)
    turns, plays = table.turns_of(seat, room.pupils), not table.is_bots(seat)
    if table.ended_by_bots:
        ended = _as_it_ended(room, table)
        turns = SeatTurns(ended, ended.players[seat])
    game, own = turns.game, turns.game.players[seat]
    you = None if pupil.id in table.ended_by_bots else own
    scene = turns.scene(you, [own], live=plays)
    scene.steady = None  # A page could lie about a steady hand.
    _dress(scene, room, table)
    screen = Screen(table_name(table), boards=[scene], topic=f"{room.plan.seatings} {table.deals}")
    if not game.moves:
        screen.say("past", rules_name(game.rules))
    if not turns.say_refusal(screen, you):
        turns.say_last_move(screen, you, [own])
    if not plays:
        screen.say("note", _("A bot is playing for you. Ask your teacher for your seat."))
    elif game.is_over:
        show_ending(screen, you)
        screen.say("why", wins_in_words(room.pupils[each] for each in table.pupils))
        screen.controls = [Control("again", _("Play again"), primary=pupil.id not in table.ready)]
        screen.say("ask", _("Waiting for the others…") if pupil.id in table.ready else "")
    elif turns.waiting:
        screen.say("ask", "" if turns.refused else turns.prompt())
        screen.controls, screen.tools = turns.move_controls(), turns.long_dig()
        turns.pace(screen, "draw")
    elif not turns.too_early:
        screen.say("past", _("It is {name}'s turn.", name=game.turn))
    return screen


def watched_screen(room: Room, table: Table, on_the_board: bool) -> Screen:
    """The players can see the board, so only the desk shows their hands."""
    if on_the_board and room.plan.names_hidden:
        game = table.replayed()
    else:
        game = _as_it_ended(room, table) if table.ended_by_bots else table.game(room.pupils)
    shown = [] if on_the_board else game.players
    screen = Screen(table_name(table), rules_name(game.rules), [Scene(game, shown)])
    _dress(screen.scenes[0], room, table)
    onlooker = Turns(game, [])
    onlooker.detail = "brief"
    onlooker.say_last_move(screen, None, shown)
    screen.say("ask", _("It is {name}'s turn.", name=game.turn) if game.turn else "")
    return screen
