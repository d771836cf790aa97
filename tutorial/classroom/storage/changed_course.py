"""A class's file may have been written with another course, or before a lesson was mended. No mark moves by a guess."""

from tutorial.actions.audience import BOARD
from tutorial.actions.question import Question
from tutorial.classroom.lessons.assignments import first_part
from tutorial.classroom.lessons.place import frame_at
from tutorial.classroom.lessons.poll import MOST_VOTES, Poll
from tutorial.classroom.people import Pupil
from tutorial.classroom.room import ON_THE_BOARD, Room


def fit_to_the_course(room: Room) -> None:
    plan = room.plan
    for item in room.assignments.values():
        if item.likeness:
            old = plan.likenesses.get(item.likeness)
            if old and old not in room.assignments:
                _retitle(room, old, item.key)
            plan.likenesses[item.likeness] = item.key
    if plan.picked and not room.picked:
        plan.picked = first_part(room.assignments)
    if plan.item not in room.assignments:
        plan.item, plan.place, plan.outcomes = next(iter(room.assignments), ""), ON_THE_BOARD, {}
        if plan.mode in ("follow", "ask"):
            plan.mode = "waiting"
    room.polls = [_with_todays_answers(room, poll) if poll.as_written else poll for poll in room.polls]
    if plan.mode == "ask" and not _is_as_it_was_asked(room, room.poll):
        plan.mode = "follow"


def _retitle(room: Room, old: str, new: str) -> None:
    """The same steps on the same page, under a title that has been mended."""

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
    pupil.set_works(work.with_keys(keys) for work in pupil.works)
    for merge in pupil.merges:
        _retitle_for(merge.other, keys)
        _retitle_for(merge.before, keys)
    pupil.merges = tuple(merge._replace() for merge in pupil.merges)  # A new object is saved again.


def _question_now(room: Room, poll: Poll) -> Question | None:
    """None if its place has gone, or cannot be drawn."""
    try:
        frame = frame_at(room.assignments[poll.item], poll.place)
        # A list is replayed only as far as it makes sense, and the board's has "present" after its place.
        return frame.question(BOARD) if frame.presenting else None
    except Exception:
        return None


def _is_as_it_was_asked(room: Room, poll: Poll) -> bool:
    question = _question_now(room, poll)
    if not question:
        return False
    return (tuple(question.right), tuple(question.as_written.items())) == (poll.right, poll.as_written)


def _with_todays_answers(room: Room, poll: Poll) -> Poll:
    """A vote is for an answer's words, wherever that answer now stands. If some have gone, the poll stays as it was."""
    question = _question_now(room, poll)
    action_of = {words: action for action, words in question.as_written.items()} if question else {}
    if not question or any(words not in action_of for _action, words in poll.as_written):
        return poll
    moved = {action: action_of[words] for action, words in poll.as_written}
    for pupil in room.pupils.values():
        for ballot in {*map(poll.ballot, range(MOST_VOTES))} & pupil.work.votes.keys():
            pupil.work.votes[ballot] = [moved[answer] for answer in pupil.work.votes[ballot]]
    tallies = [
        each._replace(counts=tuple((moved[answer], count) for answer, count in each.counts))
        for each in poll.tallies
    ]
    return poll._replace(
        right=tuple(question.right), tallies=tuple(tallies), as_written=tuple(question.as_written.items())
    )
