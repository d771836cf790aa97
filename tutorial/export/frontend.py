"""This module gives the front end what it needs to start an activity: the first view, and the fixed words."""

from cangkul.cards import SUIT_SIGNS
from cangkul.notation import MAX_NAME
from tutorial.actions.audience import LEARNER, Audience
from tutorial.activities.session import Description, build, description_of, state, storage_key
from tutorial.course.in_use import course
from tutorial.lessons.scoring import letters_worst_first
from tutorial.screen.faces import face_names
from tutorial.screen.protocol import LearnerWords, LessonKeys, Setup
from tutorial.words.language import _, direction, language, own_digits
from tutorial.words.names import suit_name


def setup(description: Description, audience: Audience = LEARNER) -> Setup:
    """Return all that the front end needs to start an activity. The result holds no covered card."""
    frame = build(description)
    titled = {
        likeness: LessonKeys(id=lesson.id, key=storage_key(description_of(lesson)))
        for likeness, lesson in course().lessons_by_likeness().items()
    }
    return Setup(
        key=frame.key,
        steps={step.id: frame.key_of(step) for step in frame.inner.steps},
        stepsUnder=frame.inner.steps_under,
        isCheck=frame.inner.is_check,
        titled=titled,
        first=state(frame, audience=audience),
        lang=language(),
        dir=direction(),
        words=words(),
    )


def no_script() -> str:
    """Return what a saved file says where its script does not run."""
    return _(
        "This file does not work in a preview, or on an iPhone. Ask your teacher for the link, or open the file in a browser on a computer or an Android phone."
    )


def too_old() -> str:
    """Return the message for a browser that is too old to run the course."""
    return _(
        "This browser is too old to play the game. Update it, or use Safari 16.4, Chrome 112, Firefox 115 or anything newer."
    )


def words() -> dict[str, str]:
    """Return the fixed words that a table's script shows, by key, in the language in use."""
    return {
        "failed": _("Something went wrong, and that action was not made. Your place is saved."),
        "lost": _("The table has stopped answering. Reload the page to come back to this same place."),
        "waiting": _("Getting the table ready…"),
        "unloaded": _(
            "The game engine could not be loaded. Reading and stepping through examples still work. Check the connection, and reload."
        ),
        "tooOld": too_old(),
        "restoring": _("Bringing back your place…"),
        "unreadable": _("Your saved place on this page cannot be opened."),
        "unsaved": _("This browser is not saving your work: its storage is full or switched off."),
        "elsewhere": _("This table has moved on in another tab. Look at it, and try again."),
        "crossed": _(
            "Your typing has replaced a change that was still on its way. Undo brings that change back."
        ),
        "unused": _("What you entered last does not fit the table as it is now, and was not used."),
        "ownTab": _("Open"),
        "reload": _("Reload"),
        "discard": _("Start afresh"),
        "erasable": _("This browser may erase your stars if you stay away for over a week."),
        "framed": _("The game engine cannot be loaded in this frame. Open the table in a tab of its own."),
        "highest": _("Highest so far"),
        "lit": _("lit up"),
        "wrong": _("wrong"),
        "chosen": _("marked"),
        "new": _("just arrived"),
        "done": _("done"),
        "settings": _("Settings"),
        "stars": _("Stars: {earned} of {total}"),
        "copied": _("Copied!"),
        "picture": _("Save as a picture"),
        "sound": _("Sounds"),
        "readAloud": _("Read aloud"),
        "noVoice": _("This device has no voice for this language, so nothing can be read aloud."),
        **{sign: suit_name(suit) for suit, sign in SUIT_SIGNS.items()},
        "▲": _("triangle"),
        "dark": _("Dark page"),
        "fourColours": _("Four-colour pack"),
        "still": _("Less motion"),
        "quickDig": _("Long digs run on by themselves"),
        "steady": _("Steady-hand game in Burro em Pé"),
        "steadyHelp": _(
            "Drag the card up the path to the ring, or steer it with the arrow keys. Leave the path, and the stock topples."
        ),
        "steadyCard": _("The card that you are drawing"),
        "steadyOff": _("Leave it to chance from now on"),
        "cancel": _("Cancel"),
        "digits": own_digits(),
    }


def learner_words() -> LearnerWords:
    """Return what the menu of a device's learners needs: its words, the faces, and the order of outcomes."""
    says = {
        "who": _("Who is playing?"),
        "unnamed": _("No name yet"),
        "close": _("Close"),
        "back": _("Back"),
        "name": _("Name"),
        "newName": _("Someone new? Type your name"),
        "face": _("Pick your face"),
        "add": _("Add"),
        "keep": _("Save"),
        "change": _("Change {name}"),
        "save": _("Save my progress as a file"),
        "open": _("Open a file of progress"),
        "notTheTeachers": _(
            "Your lessons and your classes' marks are not in that file. Save them on the page “Homework”."
        ),
        "teachersFile": _("That is a teacher's file. Open it on the page “Homework”."),
        "isNew": _("Is {name} someone new?"),
        "yesNew": _("Yes, add {name} beside {old}"),
        "noSame": _("No, I am {old}. Change my name"),
        "erase": _("Delete"),
        "confirm": _("Delete “{name}”, with ★ {stars} and all saved games? That cannot be undone."),
        "no": _("No, keep it all"),
        "yes": _("Yes, delete it"),
        "noName": _("Type a name first."),
        "longName": _("A name may have at most {most} characters.", most=MAX_NAME),
        "takenName": _("That name is in the list already."),
        "notProgress": _("That is not a file of progress, or it is damaged. Nothing has been changed."),
        "tooLarge": _("That file is too large to be someone's progress."),
        "newer": _("That file is from a newer Cangkul than this one."),
        "unsaved": words()["unsaved"],
        "digits": own_digits(),
    }
    return LearnerWords(says=says, faces=face_names(), worstFirst=letters_worst_first())
