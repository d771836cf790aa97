"""This module gathers all the files that `--lab` adds to a site."""

from collections.abc import Callable
from pathlib import Path

from tutorial.course.in_use import course_languages, use_course
from tutorial.hosts.folder.gathering import Gathered
from tutorial.words.language import _

from . import contents, jupyterlite


def lab_files(
    gathered: Gathered, folder: Path | None, runtime: dict[str, bytes], say: Callable[[str], None]
) -> dict[str, bytes]:
    """Build the lab, and return its files by their paths on the site.

    This is slow, since it runs the author's notebooks and builds JupyterLite. `say` is called with each
    thing that the author should know.
    """
    sources, course = gathered
    others = contents.other_files(sources, folder)
    if not all(map(contents.is_ours, sources)):
        say(
            _(
                "The lab publishes your notebooks' code, with the drills' answers. Removed cells and stored outputs are left out."
            )
        )
    if others:
        say(_("Copied to the lab: {files}", files=", ".join(sorted(others))))
    for trouble in contents.troubles(sources, others):
        say(trouble)
    with use_course(course):
        notebooks = contents.notebooks(sources, course_languages())
    return {
        f"lab/{name}": content
        for name, content in jupyterlite.built(others | notebooks, runtime, course).items()
    }
