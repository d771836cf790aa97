"""`cangkul publish --lesson` writes one lesson as a small file, or as a SCORM package."""

import os
from argparse import Namespace

from tutorial.actions.forms import InputError
from tutorial.course.in_use import our_course
from tutorial.export.scorm import scorm_package
from tutorial.export.small_file import small_file
from tutorial.hosts.errors import CommandError
from tutorial.hosts.given import lesson_at
from tutorial.hosts.publish.write import write_scorm, write_single_file
from tutorial.lessons.lesson import Lesson
from tutorial.words.language import _


def _find_lesson(given: str) -> Lesson:
    """Return the lesson that `--lesson` names, which is either a lesson file or one of ours."""
    if os.path.isfile(given) or given.lower().endswith(".json"):
        return lesson_at(given)
    try:
        return our_course().named(given)
    except ValueError as error:
        raise CommandError(str(error)) from None


def publish_lesson(arguments: Namespace) -> int:
    whole_course_arguments = [
        arguments.folder,
        arguments.course,
        arguments.notebooks,
        arguments.records,
        arguments.lab,
    ]
    if any(whole_course_arguments) or not (arguments.lesson and (arguments.single_file or arguments.scorm)):
        raise CommandError(_("Give --lesson with --single-file or --scorm, and with no folder."))
    try:
        lesson = _find_lesson(arguments.lesson)
        if file := arguments.single_file:
            write_single_file(file, small_file(lesson).encode())
            print(_("The lesson is in {file}.", file=file))
        if file := arguments.scorm:
            write_scorm(file, scorm_package(lesson))
            print(_("The lesson is in {file}.", file=file))
    except InputError as error:
        raise CommandError(str(error)) from None
    return 0
