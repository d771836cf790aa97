"""A table's game, from one seat and from outside."""

from collections.abc import Iterable

from cangkul import Game
from tutorial.actions.turns import Turns
from tutorial.classroom.people import Pupil
from tutorial.classroom.results import by_name
from tutorial.classroom.room import Room
from tutorial.classroom.tables import Table
from tutorial.screen import blocks
from tutorial.screen.protocol import GridBlock
from tutorial.screen.screen import Control, Scene, Screen
from tutorial.words.language import _, number
from tutorial.words.rules import rules_name


def table_name(table: Table) -> str:
    return _("Table {number}", number=table.number)


def _bots(table: Table, game: Game) -> list[str]:
    return [name for seat, name in enumerate(game.players) if table.is_bots(seat)]


def seat_screen(room: Room, table: Table, pupil: Pupil) -> Screen:
    """Only her own hand is face up, even when the game is over."""
    seat, you = table.seats.index(pupil.id), pupil.name
    turns, plays = table.turns_of(seat, room.pupils), not table.is_bots(seat)
    game, scene = turns.game, turns.scene(you, [you], live=plays)
    scene.steady, scene.bots = None, _bots(table, game)  # A page could lie about a steady hand.
    screen = Screen(table_name(table), boards=[scene], topic=f"{room.plan.seatings} {table.deals}")
    if not game.moves:
        screen.say("past", rules_name(game.rules))
    if not turns.say_refusal(screen, you):
        turns.say_last_move(screen, you, [you])
    if not plays:
        screen.say("note", _("A bot is playing for you. Ask your teacher for your seat."))
    elif game.is_over:
        turns.cheer_a_win(screen, you)
        screen.say("why", _("Your wins: {wins} of {games}.", wins=pupil.wins, games=pupil.games))
        screen.controls = [Control("again", _("Play again"), primary=pupil.id not in table.ready)]
        screen.say("ask", _("Waiting for the others…") if pupil.id in table.ready else "")
    elif turns.waiting:
        screen.say("ask", "" if turns.refused else turns.prompt())
        screen.controls, screen.tools = turns.move_controls(), turns.long_dig()
        turns.pace(screen, "draw")
    elif not turns.too_early:
        screen.say("past", _("It is {name}'s turn.", name=game.turn))
    if game.is_over:
        screen.beside = [_standings(room.pupils[each] for each in table.pupils)]
    return screen


def watched_screen(room: Room, table: Table, on_the_board: bool) -> Screen:
    """The players can see the board, so only the desk shows their hands."""
    game = table.replayed() if on_the_board and room.plan.names_hidden else table.game(room.pupils)
    shown = [] if on_the_board else game.players
    screen = Screen(table_name(table), rules_name(game.rules), [Scene(game, shown, bots=_bots(table, game))])
    onlooker = Turns(game, [])
    onlooker.detail = "brief"
    onlooker.say_last_move(screen, None, shown)
    screen.say("ask", _("It is {name}'s turn.", name=game.turn) if game.turn else "")
    return screen


def ranked(pupils: Iterable[Pupil]) -> list[Pupil]:
    return sorted(by_name(list(pupils)), key=lambda pupil: (-pupil.wins, pupil.games))


def _standings(pupils: Iterable[Pupil]) -> GridBlock:
    rows = [[pupil.name, number(pupil.wins), number(pupil.games)] for pupil in ranked(pupils)]
    return blocks.grid(_("Standings"), [[_("Name"), _("Wins"), _("Games")], *rows])
