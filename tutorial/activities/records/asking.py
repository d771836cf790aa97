"""This module plays a record that stops at each of its questions, and tells why only after the learner has chosen."""

from cangkul import Card, Move
from cangkul.moves import as_chosen
from cangkul.record.entry import MISTAKE, RIGHT
from tutorial.actions.audience import Audience
from tutorial.actions.coaching import Comparison, why_worse
from tutorial.actions.ending import say_who_won
from tutorial.actions.outcomes import WHOLE
from tutorial.actions.question import Question
from tutorial.actions.which_move import action_of, which_move
from tutorial.activities.onward import onward
from tutorial.activities.stars import total_stars
from tutorial.course.script import Script
from tutorial.lessons.scoring import FULL_STARS, mark_of
from tutorial.screen.protocol import Cheer, StepView, Tone
from tutorial.screen.screen import Control, Paragraph, Scene, Screen
from tutorial.words.language import _, join, number
from tutorial.words.names import move_name

from .annotated import AnnotatedHand
from .question_rules import QuestionRules, step_at


def playing(script: Script, seat: str | None = None) -> AnnotatedHand:
    """Return the activity in which the learner plays one seat of a record, with its questions if it has any."""
    seat = seat or script.usual_seat
    return AskingHand(script, seat) if script.questions_for(seat) else AnnotatedHand(script, seat)


class AskingHand(QuestionRules):
    """This activity shows a record that has questions: each question, its answer, its variations and the end."""

    def question(self, audience: Audience) -> Question | None:
        """Return the question for a class's vote. A vote has no second try, so a move that is as good counts."""
        if not self._is_asking or self._is_just_answered:
            return None
        game, script = self.game, self.script
        written, right = self._written_answers(game.ply), self._right_moves(game.ply)
        prompt = script.translated(script.intro(game.ply)) or _("What would you play?")
        question = which_move(game, [self.seat], prompt, right)
        question.onward = ("reveal",)
        if note := script.translated(written[right[0]].note):
            question.reason = [question.naming_the_answer(), Paragraph("note", note)]
        as_good = []
        for move in game.legal_moves():
            entry = written.get(move)
            if entry and entry.mark == MISTAKE:
                question.why_not[action_of(move)] = script.translated(entry.note) or _why_marked_wrong()
            elif move not in right:
                comparison = self._coach_on(game.ply, move)
                if comparison.is_as_good:
                    as_good.append(move)
                question.why_not[action_of(move)] = _verdict(move, comparison)
        if as_good:
            question.right += map(action_of, as_good)
            words = _("The coach finds these as good: {moves}.", moves=join(map(move_name, as_good)))
            question.reason.append(Paragraph("why", words))
        return question

    def screen(self, audience: Audience) -> Screen:
        if self._is_just_answered:
            screen = self._answered_screen(audience)
        elif self._variation():
            screen = self._variation_screen(audience)
        elif self.is_at_end:
            screen = self._end_screen(audience)
        else:
            screen = self._playing_screen(audience)
        if self.step_id != WHOLE and not screen.counter:
            count = [step.id for step in self.steps].index(self.step_id) + 1
            screen.counter = _("Question {number} of {total}", number=count, total=len(self.questions))
        screen.scenes[0].has_history = True
        screen.topic += f" {self.has_read} {self._moves_on_script()}"
        screen.rewind = "back" if self.game.ply > self.base else None
        if audience.role == "board":  # A learner who could jump ahead would see the earlier answers.
            screen.steps = [
                StepView(
                    action=f"step {index}",
                    text=number(index + 1),
                    label=_("Step {number}", number=index + 1),
                    current=step_at(ply) == self.step_id,
                )
                for index, ply in enumerate(self.questions)
            ]
        return screen

    def _told(self, audience: Audience, shown: list[str]) -> Screen:
        """Return a screen with nothing to tap, which tells the last move."""
        screen = Screen(self.script.title, boards=[Scene(self.game, shown, self.seat)])
        self.say_last_move(screen, self.seat, audience.sees(self.game, shown))
        return screen

    def _playing_screen(self, audience: Audience) -> Screen:
        """Return the screen of a plain annotated hand, with no Undo, and with a hint only at a question."""
        screen = super().screen(audience)
        screen.tools = self.long_dig_controls()
        if not self.is_persons_turn:
            screen.scenes[0].taps = {}
        elif self._is_asking:
            screen.reveal, screen.tools = "reveal", [Control("hint", _("Hint"))]
            screen.controls = [control._replace(primary=False) for control in screen.controls]
        return screen

    def _narrate(self, screen: Screen, audience: Audience) -> None:
        has_a_choice = self.is_persons_turn and len(self.game.legal_moves()) > 1 and not self.refused
        if self._is_asking:
            self._ask(screen, audience)
        elif has_a_choice and (move := self._scripted_move()):
            self._show_the_way_on(screen, audience, move)
        else:
            super()._narrate(screen, audience)

    def _ask(self, screen: Screen, audience: Audience) -> None:
        """Ask the author's question, after the last move or the verdict on a move that was just tried."""
        if self.judged:
            comparison = self._coach_on(self.game.ply, self.judged)
            tone: Tone = "why" if comparison.is_as_good else "bad"
            screen.say(tone, _verdict(self.judged, comparison), about=[self.seat])
            if isinstance(self.judged, Card) and not comparison.is_as_good:
                screen.scenes[0].marks[self.judged] = "wrong"
        elif not self.say_refusal(screen, self.seat) and not self.has_read:
            self._tell_last_move(screen, audience)
        if intro := self.script.intro(self.game.ply):
            screen.quote("ask", intro, translate=bool(self.script.name))
        else:
            screen.say("ask", _("What would you play?"))
        if self.hinted and not self.refused:
            self._show_hint(screen)

    def _show_the_way_on(self, screen: Screen, audience: Audience, move: Move) -> None:
        """Name and light up the record's move, where the learner has a choice but the author asks nothing."""
        ply = self.game.ply
        if self.judged:
            screen.say("why", _verdict(self.judged, self._coach_on(ply, self.judged)), about=[self.seat])
        else:
            self._tell_last_move(screen, audience)
            self.script.quote(screen, self.script.intro(ply))
        screen.scenes[0].light([move])
        screen.say("ask", _("Go on with {move}.", move=move_name(move)), about=[self.seat])

    def _answered_screen(self, audience: Audience) -> Screen:
        """Return the screen that follows a right answer, with its reason and its stars."""
        ply = self.game.ply
        scene = Scene(self.game, [self.seat], self.seat, frozen=True)
        screen = Screen(self.script.title, boards=[scene], solved=True)
        screen.say("good", _("Yes: {move}.", move=move_name(as_chosen(self.game.moves[-1]))))
        self.script.quote(screen, self._line()[ply - 1].note)
        if audience.role != "board":
            stars = mark_of(self.outcomes.get(self.step_id, "")).latest
            screen.cheer = Cheer(stars=stars, of=FULL_STARS, keys=[], big=False)
        if self._variation():
            self._lead_on_in_variation(screen)
        else:
            screen.controls, screen.forward = [Control("next", _("Next"), primary=True)], "next"
        return screen

    def _variation_screen(self, audience: Audience) -> Screen:
        """Return the screen for one move of a variation, which is played out for every seat."""
        variation, line, ply = self._variation(), self._line(), self.game.ply
        fork, first = len(line) - len(variation), variation[0]
        screen = self._told(audience, [self.seat])
        screen.counter = _("What if?")
        if ply == fork + 1 and first.mark == MISTAKE:
            screen.lines = [Paragraph("bad", _("Watch what happens.") if line[ply:] else _why_marked_wrong())]
        elif ply == fork + 1 and fork in self.questions:
            screen.lines = [
                Paragraph("why", _verdict(first.move, self._coach_on(fork, as_chosen(first.move))))
            ]
        notes = [line[ply - 1].note, *(entry.intro for entry in line[ply : ply + 1])]
        for note in notes:
            self.script.quote(screen, note)
        screen.scenes[0].frozen = any(notes)  # A note may speak of the trick that has just ended.
        self._lead_on_in_variation(screen)
        if line[ply:] and not any(notes) and ply > fork + 1:
            screen.auto = self.auto_move("next", screen)
        return screen

    def _lead_on_in_variation(self, screen: Screen) -> None:
        """Add Next while the variation has more moves, and the way back to the main line."""
        has_more = self.game.ply < len(self._line())
        if self._variation()[0].mark == RIGHT:
            noted = move_name(self.entries[self._moves_on_script()].move)
            way_back = Control("rejoin", _("Go on with {move}", move=noted), primary=not has_more)
        else:
            way_back = Control("script", _("Try again"), primary=not has_more)
        if has_more:
            screen.controls, screen.tools = [Control("next", _("Next"), primary=True)], [way_back]
        else:
            screen.controls = [way_back]
        screen.forward = screen.controls[0].action

    def _end_screen(self, audience: Audience) -> Screen:
        """Return the screen at the end of the main line, with every hand face up and the stars of all questions."""
        screen = self._told(audience, list(self.game.players))
        if self.game.is_over:
            screen.lines = []
            say_who_won(screen, self.seat)
        if not self.has_read:
            self.script.quote(screen, self.script.note(self.game.ply))
        self.script.quote(screen, self.script.intro(self.game.ply))
        if audience.role != "board":
            asked = [step for step in self.steps if step.is_asked]
            screen.cheer = total_stars(asked, self.outcomes, audience, big=bool(screen.cheer))
        screen.controls = onward(self.script.star_key, audience)
        screen.tools = [Control("restart", _("Do it again"))]
        return screen


def _why_marked_wrong() -> str:
    return _("That is a mistake.")


def _verdict(move: Move, comparison: Comparison) -> str:
    """Return the coach's verdict on a move that is not a marked answer."""
    if comparison.is_as_good:
        return _(
            "{move}: the coach finds that as good, so it costs you nothing. But this game goes another way, so choose again.",
            move=move_name(move),
        )
    return why_worse(move, comparison)
