"""This module defines `TableWidget`, which is the project's only bridge to ipywidgets."""

import os
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from tutorial.activities.session import Description, build, lesson_in, respond, storage_key, without_code
from tutorial.course.in_use import SERVED_COURSE_VARIABLE
from tutorial.export import bundle, frontend
from tutorial.lessons.file import as_text, read_lesson
from tutorial.screen.protocol import ServedWidget
from tutorial.screen.still import still_picture, still_text
from tutorial.screen.storyboard import storyboard
from tutorial.teaching import kinds
from tutorial.words.language import language, use_language

from .columns import column_outputs

# This environment variable is set in the kernel that runs a folder's notebooks to learn what they hold.
# There a table's output includes its description, under the MIME type `DESCRIPTION_MIME`. Elsewhere a
# description stays in Python, since it may hold covered cards and answers.
GATHERING_VARIABLE = "CANGKUL_GATHERING"
DESCRIPTION_MIME = "application/vnd.cangkul.activity+json"
# In a kernel of `cangkul serve`, a table's output has this MIME type. The page has the front end already.
SERVED_TABLE_MIME = "application/vnd.cangkul.table+json"
WIDGET_MIME = "application/vnd.jupyter.widget-view+json"  # Every widget's output has this type.
IS_SERVED = SERVED_COURSE_VARIABLE in os.environ

# The teacher's activities are registered here because kernels, `serve` and `publish` all import this module.
kinds.register()


class TableWidget(anywidget.AnyWidget):
    """A widget that draws one activity. Show it by making it the last line of a notebook cell."""

    _esm = "export default cangkul.widget;" if IS_SERVED else bundle.script("hosts/anywidget.js")
    _css = "" if IS_SERVED else bundle.table_style("fields", "results", "map")
    # The page can overwrite a synced trait, so Python never reads this one back.
    _setup = traitlets.Dict().tag(sync=True)

    def __init__(self, description: Description) -> None:
        self.description = description
        self._language = language()
        super().__init__(_setup=frontend.setup(description))
        self.on_msg(self._answer)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write this table's lesson to `path` as a lesson file.

        To use the file in a course's folder, give it a name that ends in .lesson.json. Raise `TypeError` if
        the table does not show a lesson.
        """
        if not (lesson := lesson_in(self.description)):
            raise TypeError("only a lesson can be saved as a lesson file")
        content = as_text(lesson).encode()
        read_lesson(content, os.path.basename(path))  # This raises if the lesson is past a limit.
        Path(path).write_bytes(content)

    def _answer(self, _widget: object, message: object, _buffers: object) -> None:
        with use_language(self._language):
            self.send(respond(self.description, message))

    def outputs(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Return the cell's output, as data by MIME type and its metadata.

        The data holds the live table. It also holds the table's words and a picture, for GitHub and stored
        notebooks, or under `cangkul serve` the HTML of its first view.
        """
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        with use_language(self._language):
            if IS_SERVED:
                # The import is late because that module needs Jinja, which a browser's kernel lacks.
                from .first_view import served_html

                widget = ServedWidget(key=storage_key(self.description), model_id=self.model_id)
                table = {"widget": widget, "html": served_html(self.description)}
                return data | {SERVED_TABLE_MIME: table}, metadata
            # The stills are made first in any case, since that raises for a seat that does not exist.
            data |= _still_outputs(self.description) | column_outputs(self.description)
        if os.environ.get(GATHERING_VARIABLE):
            data[DESCRIPTION_MIME] = {
                "description": without_code(self.description),
                "language": self._language,
            }
        return data, metadata

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return self.outputs(**kwargs)


def _still_outputs(description: Description) -> dict[str, str]:
    """Return a table's still screens as text, and as a picture if they have one, by MIME type."""
    screens = build(description).inner.stills()
    picture = storyboard(screens) if len(screens) > 1 else still_picture(screens[0])
    return {"text/plain": still_text(screens)} | ({"image/svg+xml": picture} if picture else {})
