"""`cangkul publish` writes the course as a static site, or as one file."""

import signal
import sys
from argparse import Namespace
from functools import partial

from tutorial.hosts.errors import CommandError
from tutorial.hosts.folder.gathering import gather
from tutorial.hosts.folder.remarks import remarks
from tutorial.hosts.publish.build import Publication
from tutorial.hosts.publish.lab.files import lab_files
from tutorial.hosts.publish.lab.jupyterlite import check_installed
from tutorial.hosts.publish.runtime import runtime
from tutorial.hosts.publish.write import write_single_file, write_site
from tutorial.words.language import _

from .publish_lesson import publish_lesson


def run(arguments: Namespace) -> int:
    folder, file = arguments.folder, arguments.single_file
    if arguments.lesson or arguments.scorm:
        return publish_lesson(arguments)
    if not (folder or file):
        raise CommandError(_("Say where to publish: give a folder, or --single-file and a file's name."))
    if arguments.url and not arguments.url.startswith(("https://", "http://")):
        raise CommandError(_("The address after --url must begin with https:// or http://."))
    # This is checked first, so that the mistake is not reported only after the slow work.
    if folder and folder.exists() and not folder.is_dir():
        raise CommandError(_("{file} is a file. Give a folder, or put --single-file before it.", file=folder))
    if arguments.lab and not folder:
        raise CommandError(_("--lab is part of a site, so give a folder."))
    if arguments.lab:
        check_installed()
    # SIGTERM is treated like Ctrl+C, so that the kernel and the scratch files are cleaned up too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    pyodide = runtime(arguments.runtime)
    teachers_folder = arguments.course or arguments.notebooks
    print_to_stderr = partial(print, file=sys.stderr)
    gathered = gather(teachers_folder, arguments.records, is_whole=bool(arguments.course))
    for remark in remarks(gathered.sources, for_a_site=True):
        print_to_stderr(remark)
    publication = Publication(gathered, pyodide)
    if folder:
        lab = lab_files(gathered, teachers_folder, pyodide, print_to_stderr) if arguments.lab else {}
        write_site(folder, publication.site(arguments.url, arguments.lab) | lab)
        print(_("The site is in {folder}. Put that folder on any web host.", folder=folder))
    if file:
        write_single_file(file, publication.single_file())
        print(_("The whole course is in {file}. Double-click it to open it.", file=file))
    return 0
