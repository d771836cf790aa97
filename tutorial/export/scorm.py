"""This module packs a lesson as a SCORM 1.2 package.

The package holds a manifest and the lesson's small file, which looks for a SCORM runtime by itself.
"""

import io
import zipfile
from html import escape

from cangkul.art.column import NOT_IN_XML
from tutorial.lessons.editions import lesson_code
from tutorial.lessons.lesson import Lesson
from tutorial.words.language import _, translated

from .small_file import small_file

LONGEST_TITLE = 200  # The standard's limit, in characters.
_MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="cangkul-{code}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="lesson" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"""


def scorm_package(lesson: Lesson) -> bytes:
    """Return the package's zip file, in the language in use. Raise `InputError` if the lesson is too large."""
    title = NOT_IN_XML.sub("", translated(lesson.title) or _("Cangkul"))[:LONGEST_TITLE]
    files = {
        "imsmanifest.xml": _MANIFEST.format(code=lesson_code(lesson.id), title=escape(title)),
        "index.html": small_file(lesson),
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()
