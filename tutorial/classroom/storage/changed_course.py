"""This module fits a stored class to the course as it is today.

The class may have been stored with another course, or before a lesson was edited. No mark is moved on a
guess.
"""

from tutorial.actions.audience import BOARD
from tutorial.actions.question import Question
from tutorial.classroom.lessons.assignments import first_part_keys
from tutorial.classroom.lessons.place import frame_at
from tutorial.classroom.lessons.poll import MOST_VOTES, Poll
from tutorial.classroom.people import Pupil
from tutorial.classroom.room import BOARD_START, Room


def fit_to_the_course(room: Room) -> None:
    """Bring a room's plan, polls and marks into line with today's course.

    Marks follow a lesson whose title was corrected, and votes follow answers that were reordered.
    """
    plan = room.plan
    for item in room.assignments.values():
        if item.likeness:
            old_key = plan.likenesses.get(item.likeness)
            if old_key and old_key not in room.assignments:
                _retitle(room, old_key, item.key)
            plan.likenesses[item.likeness] = item.key
    if plan.picked and not room.picked:
        plan.picked = first_part_keys(room.assignments)
    if plan.item not in room.assignments:
        plan.item, plan.place, plan.outcomes = next(iter(room.assignments), ""), BOARD_START, {}
        if plan.mode in ("follow", "ask"):
            plan.mode = "waiting"
    room.polls = [_with_todays_answers(room, poll) if poll.as_written else poll for poll in room.polls]
    if plan.mode == "ask" and not _is_as_it_was_asked(room, room.poll):
        plan.mode = "follow"


def _retitle(room: Room, old: str, new: str) -> None:
    """Replace a lesson's old key throughout a room, after its title has been corrected."""

    def renamed(key: str) -> str:
        return new if key == old else key

    plan = room.plan
    plan.item, plan.picked = renamed(plan.item), [*map(renamed, plan.picked)]
    plan.titles = {renamed(key): title for key, title in plan.titles.items()}
    room.polls = [poll._replace(item=renamed(poll.item)) for poll in room.polls]
    room.asked = tuple(question._replace(lesson=renamed(question.lesson)) for question in room.asked)
    for pupil in room.pupils.values():
        _retitle_for(pupil, {old: new})


def _retitle_for(pupil: Pupil, keys: dict[str, str]) -> None:
    pupil.item = keys.get(pupil.item, pupil.item)
    pupil.places = {keys.get(key, key): place for key, place in pupil.places.items()}
    pupil.set_works(work.with_lesson_keys(keys) for work in pupil.works)
    for merge in pupil.merges:
        _retitle_for(merge.other, keys)
        _retitle_for(merge.before, keys)
    # Merges are stored again only if they are a new object.
    pupil.merges = tuple(merge._replace() for merge in pupil.merges)


def _question_now(room: Room, poll: Poll) -> Question | None:
    """Return the question that is at a poll's place today, or None if that has gone or cannot be drawn."""
    try:
        frame = frame_at(room.assignments[poll.item], poll.place)
        # A log is replayed only as far as it makes sense. The board's log has "present" after the actions
        # that lead to its place, so a frame that is not presenting did not get there.
        return frame.question(BOARD) if frame.presenting else None
    except Exception:
        return None


def _is_as_it_was_asked(room: Room, poll: Poll) -> bool:
    question = _question_now(room, poll)
    if not question:
        return False
    return (tuple(question.right), tuple(question.as_written.items())) == (poll.right, poll.as_written)


def _with_todays_answers(room: Room, poll: Poll) -> Poll:
    """Return a poll with its answers as they are ordered today, and change the pupils' votes to match.

    A vote is for an answer's words, wherever that answer stands. If any answer has gone, the poll and its
    votes stay as they were.
    """
    question = _question_now(room, poll)
    action_of = {words: action for action, words in question.as_written.items()} if question else {}
    if not question or any(words not in action_of for _action, words in poll.as_written):
        return poll
    new_action_of = {action: action_of[words] for action, words in poll.as_written}
    for pupil in room.pupils.values():
        for ballot in {*map(poll.ballot, range(MOST_VOTES))} & pupil.work.votes.keys():
            pupil.work.votes[ballot] = [new_action_of[answer] for answer in pupil.work.votes[ballot]]
    tallies = [
        tally._replace(counts=tuple((new_action_of[answer], count) for answer, count in tally.counts))
        for tally in poll.tallies
    ]
    return poll._replace(
        right=tuple(question.right), tallies=tuple(tallies), as_written=tuple(question.as_written.items())
    )
