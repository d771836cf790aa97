"""The one bridge to ipywidgets."""

import os
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from tutorial.activities.session import Description, build, lesson_in, respond, storage_key
from tutorial.course.in_use import SERVED_COURSE_VARIABLE
from tutorial.export import bundle, frontend
from tutorial.lessons.file import as_text, read_lesson
from tutorial.screen.protocol import ServedWidget
from tutorial.screen.still import still_picture, still_text
from tutorial.screen.storyboard import storyboard
from tutorial.teaching import kinds
from tutorial.words.language import language, use_language

# Set in the kernel that runs a folder's notebooks to learn what they hold. Elsewhere a description
# stays in Python, since it may hold covered cards and answers.
GATHERING = "CANGKUL_GATHERING"
DESCRIPTION = "application/vnd.cangkul.activity+json"
# In a kernel of `cangkul serve`, a table is shown as this. The page has the front end already.
SERVED_TABLE = "application/vnd.cangkul.table+json"
IS_SERVED = SERVED_COURSE_VARIABLE in os.environ

kinds.register()  # For kernels, and for `serve` and `publish`, which import this module too.


class TableWidget(anywidget.AnyWidget):
    """Draws one activity. Show it as the last line of a notebook cell."""

    _esm = "export default cangkul.widget;" if IS_SERVED else bundle.script("hosts/anywidget.js")
    _css = "" if IS_SERVED else bundle.table_style("results", "map")
    # The page can overwrite a synced trait, so Python never reads this one back.
    _setup = traitlets.Dict().tag(sync=True)

    def __init__(self, description: Description) -> None:
        self.description = description
        self._language = language()
        super().__init__(_setup=frontend.setup(description))
        self.on_msg(self._answer)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write this lesson as a lesson file. A course's folder takes one whose name ends in .lesson.json."""
        if not (lesson := lesson_in(self.description)):
            raise TypeError("only a lesson can be saved as a lesson file")
        content = as_text(lesson).encode()
        read_lesson(content, os.path.basename(path))  # One that is past a limit is not written.
        Path(path).write_bytes(content)

    def _answer(self, _widget: object, message: object, _buffers: object) -> None:
        with use_language(self._language):
            self.send(respond(self.description, message))

    def outputs(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live table, and for GitHub and stored notebooks its words and a picture."""
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        with use_language(self._language):
            if IS_SERVED:
                from .first_view import served_html  # It needs Jinja, which a browser's kernel lacks.

                widget = ServedWidget(key=storage_key(self.description), model_id=self.model_id)
                return data | {
                    SERVED_TABLE: {"widget": widget, "html": served_html(self.description)}
                }, metadata
            screens = build(self.description).inner.stills()
            data["text/plain"] = still_text(screens)
            if picture := storyboard(screens) if len(screens) > 1 else still_picture(screens[0]):
                data["image/svg+xml"] = picture
        if os.environ.get(GATHERING):
            data[DESCRIPTION] = {"description": self.description, "language": self._language}
        return data, metadata

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return self.outputs(**kwargs)
