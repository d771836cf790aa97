"""This module carries out the teacher's actions that run a meeting: its mode, its polls and its tables."""

from tutorial.actions import forms
from tutorial.actions.activity import handler_for
from tutorial.classroom.actions import on_the_board
from tutorial.classroom.lessons.place import Place, frame_at
from tutorial.classroom.lessons.poll import ask, question_of
from tutorial.classroom.room import BOARD_START, Mode, Room


class MeetingActions:
    """This class carries out an action by the method `on_<verb>`, or else in the lesson on the board."""

    def __init__(self, room: Room) -> None:
        self.room, self.plan = room, room.plan

    def act(self, action: str) -> None:
        if handler := handler_for(self, action):
            handler()
        else:
            on_the_board(self.room, action)

    def on_set(self, rest: str) -> None:
        """Change the board's lesson, the bots' level, a rule, or a field of the lesson on the board.

        `rest` holds the field's name and then its value.
        """
        name, _space, value = rest.partition(" ")
        if name == "lesson":
            self.on_lesson(value)
        elif name == "level":
            self.plan.level = value
        elif name in forms.RULE_FIELDS:
            rules = forms.changed_rules(self.plan.rules, name, value)
            self.plan.game, self.plan.options = rules.game, rules.options
        else:
            on_the_board(self.room, f"set {rest}")

    # What the class is doing

    def _begin(self, mode: Mode) -> None:
        plan = self.plan
        plan.mode, plan.paused, plan.code_shown, plan.since = mode, False, False, self.room.clock()

    def on_follow(self, _rest: str) -> None:
        """Make every phone follow the lesson on the board."""
        self._begin("follow")

    def on_lesson(self, rest: str) -> None:
        """Put a lesson on the board. `rest` holds its key, which the index of a step may follow."""
        key, _space, step = rest.partition(" ")
        self.plan.item, self.plan.place, self.plan.outcomes = key, BOARD_START, {}
        if step and (action := self.room.assignments[key].steps[int(step)].action):
            on_the_board(self.room, action)
        self._begin("follow")

    def on_pace(self, _rest: str) -> None:
        """Let pupils work through the picked lessons at their own pace."""
        self._begin("own")

    def on_pick(self, key: str) -> None:
        """Add a lesson to those that pupils do at their own pace, or take it out again."""
        self.plan.picked = sorted({*self.plan.picked} ^ {key})

    def on_pause(self, _rest: str) -> None:
        self.plan.paused = True

    def on_resume(self, _rest: str) -> None:
        self.plan.paused, self.plan.since = False, self.room.clock()

    def on_code(self, _rest: str) -> None:
        """Show or hide the code by which pupils join."""
        self.plan.code_shown = not self.plan.code_shown

    def on_door(self, _rest: str) -> None:
        """Close the door, so that nobody can join, or open it again."""
        self.plan.door_open = not self.plan.door_open

    def on_names(self, _rest: str) -> None:
        """Hide pupils' names on the board, or show them again."""
        self.plan.names_hidden = not self.plan.names_hidden

    # Votes

    def on_ask(self, _rest: str) -> None:
        """Put the question on the board to the class as a new poll, unless a poll is under way."""
        room = self.room
        if self.plan.mode != "ask":
            item = room.assignments[self.plan.item]
            without_remark = Place(tuple(frame_at(item, self.plan.place).actions()))
            room.polls.append(ask(len(room.polls) + 1, item, without_remark))
        self._begin("ask")

    def on_count(self, _rest: str) -> None:
        """Close the open ballot, and show its tally."""
        self.room.polls[-1] = self.room.poll.closed(self.room.votes())

    def on_revote(self, _rest: str) -> None:
        """Open another ballot on the same question."""
        self.room.polls[-1] = self.room.poll._replace(phase="open")

    def on_reveal(self, _rest: str) -> None:
        """Reveal the answer to the poll, closing its ballot, or else to the step on the board."""
        if self.plan.mode == "ask":
            self.room.polls[-1] = self.room.poll.closed(self.room.votes())._replace(phase="revealed")
        else:
            on_the_board(self.room, "reveal")

    def on_next(self, _rest: str) -> None:
        """Go on in the board's lesson. After a vote, that is to what follows its question."""
        if self.plan.mode != "ask":
            on_the_board(self.room, "next")
            return
        for action in question_of(self.room.poll, self.room.assignments[self.plan.item]).onward:
            on_the_board(self.room, action)
        self._begin("follow")

    # Tables

    def _seat_latecomers(self) -> None:
        for pupil in filter(self.room.presence.is_here, self.room.members):
            self.room.seat(pupil)

    def on_tables(self, _rest: str) -> None:
        """Set the class playing at tables. Everyone gets a new seat unless a game is still in play."""
        is_in_play = any(table.is_in_play(self.room.pupils) for table in self.room.tables.values())
        self._begin("tables")
        if not is_in_play:
            self.room.seat_all()
        self._seat_latecomers()

    def on_podium(self, _rest: str) -> None:
        """End all the games, and show the podium."""
        self.room.tables, self.plan.watched = {}, 0
        self._begin("podium")

    def on_seats(self, _rest: str) -> None:
        """Give everyone a new seat, and deal."""
        self.room.seat_all()

    def on_deal(self, number: str) -> None:
        """Deal again at the table with that number, or at every table if `number` is empty.

        In the second case, everyone gets a new seat if any table is too large for the rules.
        """
        room = self.room
        if number:
            room.deal(room.tables[int(number)])
        elif any(len(table.seats) > self.plan.rules.max_players_dealt for table in room.tables.values()):
            room.seat_all()
        else:
            for table in room.tables.values():
                room.deal(table)
        self._seat_latecomers()

    def on_watch(self, number: str) -> None:
        """Show the table with that number on the desk and the board, or stop showing it."""
        self.plan.watched = 0 if self.plan.watched == int(number) else int(number)
        self.plan.code_shown = False

    def on_bot(self, pupil_id: str) -> None:
        """Let a bot play for a pupil, or give her the seat back."""
        for table in self.room.tables.values():
            if int(pupil_id) in table.seats:
                table.stand_ins = sorted({*table.stand_ins} ^ {int(pupil_id)})
        self.room.deal_where_asked()
        self._seat_latecomers()
