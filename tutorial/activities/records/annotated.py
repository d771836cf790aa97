"""This module lets a learner play one seat of an annotated record, keeping to its script or leaving it."""

from typing import ClassVar

from cangkul import Action, Move
from cangkul.moves import as_chosen
from cangkul.start import no_such_player
from cangkul.strategy import habit_bot
from tutorial.actions.activity import require
from tutorial.actions.audience import Audience
from tutorial.actions.coaching import best_move, compare, why_worse
from tutorial.actions.ending import say_who_won, show_ending
from tutorial.actions.outcomes import WHOLE, GameOutline, Outcome, StepOutline
from tutorial.actions.turns import Turns
from tutorial.course.content import HANDS
from tutorial.course.script import Script
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import N_, _
from tutorial.words.names import move_name, suggest
from tutorial.words.tips import tip


class AnnotatedHand(Turns):
    """This activity plays a record from one seat.

    Once the learner leaves the script, tips that come from the position take the place of its notes.
    """

    precomputed_verbs: ClassVar[tuple[str, ...]] = (
        "next",
        "play",
        "draw",
        "pass",
        "dig",
        "early",
        "hint",
        "undo",
    )

    def __init__(self, script: Script, seat: str | None = None) -> None:
        game = script.record.game(script.record.begin)
        self.seat = seat or game.players[0]
        if self.seat not in game.players:
            raise no_such_player(self.seat, game.players)
        super().__init__(game, [self.seat])
        self.script = script
        self.hinted = False

    @property
    def steps(self) -> list[StepOutline]:
        return [StepOutline(WHOLE, star_key=self.script.name)]

    @property
    def is_at_end(self) -> bool:
        return self.game.is_over

    @property
    def game_outline(self) -> GameOutline:
        script = self.script
        *questions, end = self.steps
        return GameOutline(
            f"play/{script.star_key}/{self.game.players.index(self.seat)}",
            script.record.title,
            (*questions, end._replace(words=N_("Played to the end"))),
            fragment=script.name if script.name in HANDS else "",
        )

    @property
    def is_ready_to_hand_in(self) -> bool:
        return self.is_at_end and self.step_id == WHOLE

    @property
    def in_play(self) -> bool:
        return self.last_decision() is not None

    @property
    def should_precompute(self) -> bool:
        return self._moves_on_script() == self.game.ply

    def would_discard(self, action: str) -> bool:
        return action in ("restart", "script")

    def _moves_on_script(self) -> int:
        """Return for how many moves the game has kept to the script."""
        followed = 0
        for move, entry in zip(self.game.moves, self.script.record.entries, strict=False):
            if move != entry.move:
                break
            followed += 1
        return followed

    def _scripted_move(self) -> Move | None:
        """Return the script's next move, or None if the game has left the script or has reached its end."""
        ply, entries = self.game.ply, self.script.record.entries
        return entries[ply].move if self._moves_on_script() == ply < len(entries) else None

    def on_play(self, move: str) -> Outcome | None:
        """Make a move. The only outcome is "seen", at the end, since the game is marked only for being finished."""
        super().on_play(move)
        return Outcome("seen") if self.game.is_over else None

    def on_next(self, _rest: str) -> Outcome | None:
        """Make the script's next move, or a bot's move if the script has none."""
        move = self._scripted_move()
        return self.on_play(str(move)) if move else self.move_for()

    def on_draw(self, steady: str) -> Outcome | None:
        # Chance alone never takes the learner off the script.
        if not steady and (move := self._scripted_move()) in (Action.DRAW, Action.TOPPLE):
            return self.on_play(str(move))
        return super().on_draw(steady)

    def on_back(self, _rest: str) -> None:
        require(self.game.ply > self.base)
        self.rewind(self.game.ply - 1)

    def on_script(self, _rest: str) -> None:
        """Go back to the last position that was on the script."""
        self.rewind(self._moves_on_script())

    def on_restart(self, _rest: str) -> None:
        self.rewind(self.base)

    def on_hint(self, _rest: str) -> Outcome | None:
        require(self.is_persons_turn)
        self.hinted = True
        return None

    def screen(self, audience: Audience) -> Screen:
        game, ply, you = self.game, self.game.ply, self.seat
        on_script = self._moves_on_script() == ply
        scene = self.scene(you, game.players if game.is_over else [you])
        scene.has_history = True
        screen = Screen(self.script.title, boards=[scene])
        has_words = on_script and bool(self.script.note(ply) or self.script.intro(ply))
        self._narrate(screen, audience)
        if not game.is_over:
            screen.controls = self.table_controls(next_leads=has_words)
        if self.digging or not has_words:  # A note waits until it has been read.
            self.pace(screen, "next")
        screen.tools = self._tools()
        if not on_script and self.has_notes and self._moves_on_script() < len(self.script.record.entries):
            screen.counter = _("Your own way")
            screen.controls.append(Control("script", _("Back to the lesson")))
        if not self.is_persons_turn and not game.is_over:
            screen.forward, screen.repeats["next"] = "next", "the others"
        screen.reveal = "next" if self.is_persons_turn else None
        screen.rewind = "back" if ply > self.base else None
        if game.is_over:
            self._show_result(screen, you)
        return screen

    def _narrate(self, screen: Screen, audience: Audience) -> None:
        """Say why a move was refused, or else what has just happened and what comes next."""
        if self.say_refusal(screen, self.seat):
            return
        on_script = self._moves_on_script() == self.game.ply
        self._tell_last_move(screen, audience)
        if on_script:
            self.script.quote(screen, self.script.intro(self.game.ply))
        self._add_guidance(screen, on_script)

    def _tell_last_move(self, screen: Screen, audience: Audience) -> None:
        """Tell the last move, with the script's note on it. A move from before the learner sat down is no news."""
        ply = self.game.ply
        if ply > self.base or not self.base:
            self.say_last_move(screen, self.seat, audience.sees(self.game, [self.seat]))
        if self._moves_on_script() == ply:
            self.script.quote(screen, self.script.note(ply))

    def _show_result(self, screen: Screen, you: str | None) -> None:
        """Say who won. An ending is laid over the felt only if there are no notes, since notes speak of the cards."""
        (say_who_won if self.has_notes else show_ending)(screen, you)

    @property
    def has_notes(self) -> bool:
        """Return whether the script has notes to go back to. Words before the first move do not count."""
        entries = self.script.record.entries
        return any(entry.note or entry.mark for entry in entries) or any(entry.intro for entry in entries[1:])

    def _add_guidance(self, screen: Screen, on_script: bool) -> None:
        """Say if the last move left the script, and add the hint that was asked for, or else a tip and a prompt."""
        game, entries = self.game, self.script.record.entries
        if self.has_notes and self._moves_on_script() == game.ply - 1 < len(entries):
            screen.say("why", self._why_off_the_notes(), about=[self.seat])
        if self.hinted:
            self._show_hint(screen)
        elif self.is_persons_turn:
            if not (on_script and self.has_notes):
                screen.give_reason(tip(game.view(self.seat)), about=[self.seat])
            screen.say("ask", self.prompt())

    def _show_hint(self, screen: Screen) -> None:
        move, words = self._hint()
        screen.scenes[0].light([move])
        screen.say("ask", words, about=[self.seat])

    def _hint(self) -> tuple[Move, str]:
        """Return the move to light up, and the words for it. A weak move of the notes is never offered as good."""
        game, noted = self.game, self._scripted_move()
        move = as_chosen(noted or habit_bot(game.view(self.seat), self.rng_for("hint")))
        if noted and self.has_notes and not compare(game, move, game.legal_moves()).is_as_good:
            best = best_move(game)
            return best, _(
                "The coach prefers {best}. The notes go on with {move}.",
                best=move_name(best),
                move=move_name(move),
            )
        return move, suggest(move)

    def _why_off_the_notes(self) -> str:
        """Return what is said when the last move has left the script, with the coach's verdict on it."""
        before = self.game.at(self.game.ply - 1)
        made, noted = as_chosen(self.game.moves[-1]), as_chosen(self.script.record.entries[before.ply].move)
        if made is noted:
            return _("The stock did not behave as it does in the notes.")
        comparison = compare(before, made, [noted])
        verdict = (
            _("The coach finds your move at least as good.")
            if comparison.is_as_good
            else why_worse(made, comparison)
        )
        return " ".join([_("That is allowed. The notes go another way."), verdict])

    def _tools(self) -> list[Control]:
        restart = [Control("restart", _("Restart"), self.game.ply > self.base)]
        if self.game.is_over:
            return [Control("undo", _("Undo"), self.in_play), *restart]
        return [
            Control("hint", _("Hint"), self.is_persons_turn and len(self.game.legal_moves()) > 1),
            Control("undo", _("Undo"), self.in_play),
            *(self.long_dig_controls() or restart),
        ]
