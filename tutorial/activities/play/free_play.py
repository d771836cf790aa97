"""This is free play, in which a learner chooses the rules, plays a game or a match, and goes over it afterwards."""

from dataclasses import replace
from secrets import randbelow
from string import ascii_uppercase
from typing import Self

from cangkul import Game, GameError, Match, Record, Rules
from cangkul.notation import shorten, tidy
from cangkul.strategy.coach import DEFAULT_SAMPLES, STRONGEST_SAMPLES
from tutorial.actions import forms
from tutorial.actions.activity import BadActionError, require, whole_number
from tutorial.actions.audience import Audience
from tutorial.actions.bots import LEVELS, USUAL_PLAYERS, YOU, level_field, seat_names
from tutorial.actions.ending import show_match
from tutorial.activities import handout
from tutorial.screen import blocks
from tutorial.screen.protocol import Field
from tutorial.screen.screen import Control, Scene, Screen
from tutorial.words.language import N_, _, number
from tutorial.words.rules import GAME_NAMES, rules_name

from . import ladder
from .good_choices import good_choices
from .local_game import LocalGame
from .review import Review
from .saved import SavedMatch, moves_of

# The coach tries this many deals at each of its settings.
DEPTHS = {"quick": DEFAULT_SAMPLES, "deep": STRONGEST_SAMPLES}
USUAL_CHOICES = {"level": "medium", "length": "hand", "coach": "quick"}
# This holds each menu's label and options, by the name of its field.
CHOICES = {
    "length": (N_("Length"), {"hand": N_("One game"), "match": N_("A match")}),
    "coach": (N_("The coach"), {"quick": N_("Quick"), "deep": N_("Thinks longer")}),
}


def _any_seed() -> str:
    return str(randbelow(1_000_000))  # This is short enough to read out, and to go in a deal code.


class FreePlay(forms.Form):
    """This activity shows a form with the ladder of opponents, then a game, and then that game's review."""

    verbs_to_step_start = ("set", "beaten", "best")

    def __init__(self, players: int = USUAL_PLAYERS, game: str = "cangkul", **options: object) -> None:
        """Start the form with this number of players and these rules."""
        self.first_rules, self.first_seats = Rules.of(game, **options), players
        self.beaten = 0  # This many rungs of the ladder lie below the one that is being played.
        # This many rungs have been won, if the learner has gone back to a game on a lower rung.
        self.best = 0
        # These name the people, if several share the screen. They are stored, as the language may change.
        self.people_names: list[str] = []
        self.on_usual("")
        self._clear()

    def on_usual(self, _rest: str) -> None:
        """Put every choice in the form back to how it began."""
        self.rules, self.seats, self.people, self.seed = self.first_rules, self.first_seats, 1, ""
        self.chosen = dict(USUAL_CHOICES)

    @property
    def has_ladder(self) -> bool:
        """Return whether the ladder is offered, as it is if the form began with the usual rules and players."""
        return (self.first_rules, self.first_seats) == (Rules.of(), USUAL_PLAYERS)

    @property
    def is_usual(self) -> bool:
        """Return whether every choice in the form is as it began."""
        form = (self.rules, self.seats, self.people, self.seed, self.chosen)
        return form == (self.first_rules, self.first_seats, 1, "", USUAL_CHOICES)

    @property
    def is_climbing(self) -> bool:
        """Return whether the present game is a rung of the ladder."""
        return bool(self.history) and self.history[0].startswith("climb ")

    @property
    def has_climbed(self) -> bool:
        """Return whether the present game is a rung of the ladder, and the learner has won it."""
        return self.is_climbing and self.table is not None and self.table.game.has_won(YOU)

    def on_beaten(self, count: str) -> None:
        """Restore the number of rungs below the one that is being played."""
        self.beaten = whole_number(count, len(ladder.RUNGS))

    def on_best(self, count: str) -> None:
        """Restore the number of rungs won, for a learner who has gone back to a game on a lower rung."""
        self.best = whole_number(count, len(ladder.RUNGS))

    def on_named(self, name: str) -> None:
        """Restore the name of the next person at a shared screen."""
        require(name and len(self.people_names) < self.people)
        self.people_names.append(name)

    @property
    def rungs_won(self) -> int:
        return max(self.best, min(self.beaten + self.has_climbed, len(ladder.RUNGS)))

    def keep_progress(self, left: Self) -> None:
        self.best = max(self.best, left.rungs_won)
        if not self.table:
            self.on_leave("")

    def on_leave(self, _rest: str) -> None:
        """Leave the game and go back to the form, keeping the rungs that have been won."""
        self.beaten, self.best = self.rungs_won, 0
        self._clear()

    def _clear(self) -> None:
        # These actions led to the present game: its deal or its record, and a match's earlier games.
        self.history: list[str] = []
        self.match: Match | None = None
        self.table: LocalGame | None = None
        self.review: Review | None = None
        self.loaded: Record | None = None  # This is the record from which the game was opened, if any.

    def actions(self) -> list[str]:
        settings = {"seats": self.seats, "people": self.people, "seed": self.seed, **self.chosen}
        actions = forms.rule_actions(self.rules, self.first_rules) + [
            f"set {key} {value}" for key, value in settings.items()
        ]
        if self.beaten:
            actions.append(f"beaten {self.beaten}")
        actions += [f"named {name}" for name in self.people_names if self.table]
        actions += self.history
        if self.best:
            actions.append(f"best {self.best}")
        if self.table:
            actions += self.table.actions()
        if self.review:
            actions += [f"review {self.review.player}", *self.review.actions()]
        return actions

    def on_set(self, rest: str) -> None:
        """Change a field of the form, or open a saved record. `rest` is the field's name and then its value."""
        require(not self.table)
        field, _space, value = rest.partition(" ")
        if field in forms.RULE_FIELDS:
            self.rules = forms.changed_rules(self.rules, field, value)
            if self.rules.max_players_dealt < self.seats <= self.rules.max_players:
                self.remark = _(
                    "The pack has cards for only {most} players by these rules.",
                    most=self.rules.max_players_dealt,
                )
        elif field == "seats":
            self.seats = whole_number(value, self.rules.max_players, least=2)
        elif field == "people":
            self.people = whole_number(value, self.seats, least=1)
        elif field == "seed":
            self.seed = forms.seed(value)
        elif field == "file":
            self._resume(Record.parse(forms.uploaded(value)))
        else:
            require(value in LEVELS if field == "level" else field in CHOICES and value in CHOICES[field][1])
            self.chosen[field] = value
        self.seats = min(self.seats, self.rules.max_players_dealt)
        self.people = min(self.people, self.seats)

    @property
    def in_play(self) -> bool:
        if not self.table:
            return False
        return len(self.history) > 1 or self.loaded is not None or self.table.last_decision() is not None

    @property
    def is_over(self) -> bool:
        return self.table is not None and (self.match or self.table.game).is_over

    def would_discard(self, action: str) -> bool:
        return action in ("leave", "again", "deal")

    def way_back(self) -> str:
        # In a review, "the last game" would be taken for the one that is being gone over.
        return _("Switch to your other game") if self.review else super().way_back()

    def has_gone_past(self, former: list[str]) -> bool:
        if not (self.match and self.table and self.history[0] in former):
            return False
        has_begun = self.table.last_decision() is not None or self.table.game.is_over
        return has_begun and self.history.count("deal") > former.count("deal")

    def _resume(self, record: Record) -> None:
        """Carry on with a saved game, with the same people, bots and score as when it was saved."""
        saved, game = SavedMatch.read(record.remarks), record.game()
        try:
            if saved.ladder:
                self._replay_rung(saved.ladder, record)
                return
            if saved.settings:
                self.rules, self.seats = game.rules, len(game.players)
            for key, value in saved.settings.items():
                self.on_set(f"{key} {value}")
            if saved.seed is not None:
                self._replay_match(saved, game)
                return
        except BadActionError:
            self.remark = _("This record has been changed since it was saved, so it opens as a single game.")
        self.on_load(str(record))

    def _replay_match(self, saved: SavedMatch, game: Game) -> None:
        self.chosen["length"] = "match"
        self.people_names = list(game.players[: self.people]) if self.people > 1 else []
        self._start(saved.seed or "", is_lettered=game.players[-1] in ascii_uppercase)
        for moves in saved.earlier:
            for move in moves:
                self.delegate(f"play {move}")
            self.on_deal("")
        self._replay(game)

    def _replay_rung(self, rung_and_seed: str, record: Record) -> None:
        """Carry on with a saved game of the ladder.

        The file may be a friend's, so it opens as a single game if it would give the learner a rung unplayed.
        """
        game = record.game()
        rung, _space, seed = rung_and_seed.partition(" ")
        rungs_below = whole_number(rung, len(ladder.RUNGS), least=1) - 1
        require(ladder.deal(rungs_below, seed).start == game.start)
        if rungs_below + game.has_won(YOU) > self.rungs_won:
            self.on_load(str(record))
            self.remark = _(
                "This game is from level {number}, which you have not beaten here. It does not count for your ladder.",
                number=rungs_below + 1,
            )
            return
        beaten_before, self.beaten = self.beaten, rungs_below
        self.on_climb(seed)
        self.best = beaten_before
        self._replay(game)

    def _replay(self, game: Game) -> None:
        """Make a saved game's moves on the table. Raise `BadActionError` if the two began differently."""
        require(self.table and self.table.game.start == game.start)
        for move in moves_of(game):
            self.delegate(f"play {move}")
        if self.table:  # The file may be a friend's.
            self.table.aided.update(range(game.ply))

    def _set_table(self, game: Game) -> LocalGame:
        """Put a game on the table, with the people, bots and coach that the form has chosen."""
        self.review = None
        self.table = self._new_table(game, DEPTHS[self.chosen["coach"]])
        if game.rules == Rules.of():  # The course has taught these rules, so they need no explaining.
            self.table.detail = "brief"
        return self.table

    def _new_table(self, game: Game, samples: int) -> LocalGame:
        return LocalGame(game, game.players[: self.people], LEVELS[self.chosen["level"]], samples)

    def on_climb(self, seed: str) -> None:
        """Deal the game for the next rung of the ladder, from this seed."""
        self.on_leave("")
        self.history, self.people_names = [f"climb {seed}"], []
        self._set_table(ladder.deal(self.beaten, seed)).bot = ladder.in_character

    def on_start(self, seed: str) -> None:
        """Deal the ladder's next game or, if a choice in the form has been changed, the game that was chosen.

        The Deal button sends no seed. An action with a seed was stored by 0.2.0, whose players have letters
        for names.
        """
        numbers = range(1, self.people + 1) if self.people > 1 and not seed else ()
        self.people_names = [tidy(_("Player {number}", number=count)) for count in numbers]
        if not seed and self.has_ladder and self.is_usual:
            self.on_climb(_any_seed())
        else:
            self._start(seed or self.seed or _any_seed(), is_lettered=bool(seed))

    def on_sit(self, seed: str) -> None:
        """Deal the game or match that the form has chosen, from this seed, with named players."""
        require(seed)
        self._start(seed, is_lettered=False)

    def _start(self, seed: str, is_lettered: bool) -> None:
        """Deal the game or match that the form has chosen. If `is_lettered`, the players are A, B, C and so on."""
        self.on_leave("")
        seed = seed[: forms.LONGEST_SEED]
        match = Match(self.rules, self._players(is_lettered), seed)
        self.history = [f"start {seed}" if is_lettered else f"sit {seed}"]
        self.match = match if self.chosen["length"] == "match" else None
        self._set_table(match.hand)

    def _players(self, is_lettered: bool) -> int | list[str]:
        """Return the names of those who are dealt in, or only their number if they are named by letters."""
        return self.seats if is_lettered else seat_names(self.seats, self.people, self.people_names)

    def on_again(self, _rest: str) -> None:
        """Deal another game of the same kind, from a new seed."""
        (self.on_climb if self.is_climbing else self.on_sit)(_any_seed())

    def on_load(self, text: str) -> None:
        """Play on from the record in `text`, as a single game."""
        try:
            record = Record.parse(text)
        except GameError:
            raise BadActionError from None
        self.on_leave("")
        self.people_names = []
        self.history, self.loaded = [f"load {record}"], record
        self._set_table(record.game())

    def on_deal(self, _rest: str) -> None:
        """Deal the next game of a match."""
        if not (self.match and self.table and self.table.game.is_over and not self.match.is_over):
            raise BadActionError
        self.history += [*(f"play {move}" for move in self.table.game.moves), "deal"]
        self._set_table(self.match.next_hand())

    def on_review(self, player: str) -> None:
        """Start going over the finished game's choices by this player."""
        if not (self.table and self.table.game.is_over and player in self.table.people):
            raise BadActionError
        self.review = Review(self.table.game, player, self.table.advice_cache)

    def delegate(self, action: str) -> None:
        if not self.table:
            raise BadActionError(action)
        (self.review or self.table).act(action)
        if self.match:
            self.match.hands[-1] = self.table.game  # An undo replaces the table's `Game` with a new one.

    def screen(self, audience: Audience) -> Screen:
        if not self.table:
            return self._setup_screen()
        game = self.table.game
        screen = (self.review or self.table).screen(audience)
        screen.title, screen.presentable = _(GAME_NAMES[game.rules.game]), False
        screen.topic += f" {len(self.history)} {shorten(self.history[0])} {bool(self.review)}"
        screen.say("bad", self.remark, first=True)
        if self.review and not self.loaded:
            screen.reviewed = good_choices(self.table, self.review)
        if self.is_climbing:
            screen.counter = screen.counter or _(
                "Level {number} of {total}", number=self._rung, total=len(ladder.RUNGS)
            )
        leave, download = Control("leave", _("New game")), handout.download(self._record_to_save(game))
        if game.is_over and not (self.review and self.review.retry):
            self._add_end_controls(screen, self.table)
            screen.tools += [] if self.has_climbed else [leave]
            screen.below.append(blocks.buttons(download))
        else:
            screen.below.append(blocks.buttons(leave, download))
        if self.match:
            self._add_scores(screen, self.match, self.table.alone)
        if not (self.is_climbing or self.loaded):
            screen.below.insert(-1, blocks.text("past", _("Seed {seed}", seed=self._dealt_seed)))
        return screen

    def _record_to_save(self, game: Game) -> Record:
        """Return the game so far as a record, with its `SavedMatch` and the notes of any record that was loaded."""
        played = Record.from_game(game)
        record = self.loaded or played
        saved = SavedMatch(
            {"people": self.people, "level": self.chosen["level"], "coach": self.chosen["coach"]}
        )
        if self.is_climbing:
            saved.ladder = f"{self._rung} {self._dealt_seed}"
        elif self.match:
            saved.seed, saved.earlier = self._dealt_seed, [*map(moves_of, self.match.hands[:-1])]
        entries = record.entries + played.entries[len(record.entries) :]
        return replace(record, entries=entries, remarks=saved.added_to(record.remarks))

    @property
    def _dealt_seed(self) -> str:
        return self.history[0].partition(" ")[2]

    @property
    def _rung(self) -> int:
        """Return the number of the rung that is being played, counting from 1."""
        return min(self.beaten + 1, len(ladder.RUNGS))

    def _add_end_controls(self, screen: Screen, table: LocalGame) -> None:
        for name in table.people:
            if self.review and self.review.player == name:
                continue
            if table.alone:
                screen.controls.append(Control(f"review {name}", _("Go over the game")))
            else:
                screen.choices.append(Control(f"review {name}", _("Go over {name}'s game", name=name)))
        if self.match and not self.match.is_over:
            screen.controls.append(Control("deal", _("Next game"), primary=True))
            return
        if self.has_climbed:
            screen.controls.append(Control("leave", _("Climb the ladder"), primary=True))
        elif not self.loaded:
            screen.controls.append(Control("again", _("Play again"), primary=True))

    def _add_scores(self, screen: Screen, match: Match, you: str | None) -> None:
        heading = (
            _("Penalty points, up to {target}", target=match.target)
            if match.rules.play_on
            else _("Wins, up to {target}", target=match.target)
        )
        rows = [[name, number(score)] for name, score in match.scores.items()]
        screen.below.insert(0, blocks.grid(heading, [[_("Name"), heading], *rows]))
        show_match(screen, match, heading, you)

    def _setup_screen(self) -> Screen:
        screen = Screen(_("Play"))
        screen.say("bad", self.remark)
        if self.has_ladder and self.is_usual:
            screen.say("main", ladder.challenge(self.beaten))
            screen.beside.append(ladder.block(self.beaten))
            face_down_deal = Scene(ladder.deal(self.beaten, "0"), shown=[], you=YOU, asking=True)
            screen.meanwhile = "start", face_down_deal
        else:
            screen.say("main", rules_name(self.rules))
            screen.tools = [Control("usual", _("Back to the ladder"))] if self.has_ladder else []
        seats = [
            forms.count_field("seats", _("Players"), self.seats, 2, self.rules.max_players_dealt),
            forms.count_field("people", _("People at this screen"), self.people, 1, self.seats),
        ]
        saved = blocks.field("file", _("Or play on from a saved record"), kind="file")
        options = blocks.fields(
            *forms.rule_fields(self.rules),
            *seats,
            level_field(self.chosen["level"]),
            *self._fields_of_a_sitting(),
            saved,
        )
        options["fold"] = _("Other games and house rules")
        screen.beside.append(options)
        screen.controls = [Control("start", _("Deal"), primary=True)]
        return screen

    def _fields_of_a_sitting(self) -> list[Field]:
        """Return the fields that change neither the rules nor the players: the length, the coach and the seed."""
        menus = [
            blocks.select(
                field, _(label), self.chosen[field], {key: _(name) for key, name in options.items()}
            )
            for field, (label, options) in CHOICES.items()
        ]
        return [*menus, blocks.field("seed", _("Seed (empty for any)"), self.seed)]
