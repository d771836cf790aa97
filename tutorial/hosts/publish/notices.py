"""This module writes a site's licences.txt: our own licence, and the notices of all that a site passes on.

Pyodide's packages hold no licence file. The Mozilla licence asks only that a reader is told where to find
it. The terms of the MIT and BSD licences are copied from two packages that a site ships: ours, and Segno.
"""

import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import rjsmin

from .runtime import VERSION

# These three tables list what the pinned Pyodide holds besides Python. Check them when its version changes.
UNDER_MIT = {
    "Emscripten's runtime": "Copyright (c) 2010-2014 Emscripten authors",
    "musl, Emscripten's C library": "Copyright (c) 2005-2020 Rich Felker, et al.",
    "libffi": "Copyright (c) 1996-2025 Anthony Green, Red Hat, Inc and others",
    "Expat": "Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper, and Copyright (c) 2001-2025 Expat maintainers",
    "HACL*": "Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation, and Copyright (c) 2022-2023 HACL* Contributors",
    "MiniLZ4": "Copyright (c) 2012 Pierre Curto",
}
UNDER_BSD = {
    "Zstandard": "Copyright (c) Meta Platforms, Inc. and affiliates. All rights reserved. The names in the third condition are Facebook, Meta and those of its contributors",
    "mpdecimal": "Copyright (c) 2008-2020 Stefan Krah. All rights reserved. Only the first two conditions apply",
}
OTHERS = {
    "zlib": "Copyright (c) 1995-2024 Jean-loup Gailly and Mark Adler, under the zlib licence: https://zlib.net/zlib_license.html",
    "bzip2": "Copyright (c) 1996-2019 Julian R Seward, under its own licence: https://sourceware.org/bzip2/",
    "Hiwire": "under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/ Its source is at https://github.com/hoodmane/hiwire",
    "SQLite and XZ's liblzma": "free of conditions",
}


def licences() -> str:
    """Return the text of licences.txt."""
    python_licences = [
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
    ]
    ours, segno = "".join(_licence_files("cangkul")), "".join(_licence_files("segno"))
    sections = [
        f"Cangkul's code, text and art\n\n{ours}",
        f"Pyodide {VERSION} is included, with some modules compiled to bytecode, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
        f"Its source is at https://github.com/pyodide/pyodide/tree/{VERSION}",
        "Pyodide contains Python, under the licence of the Python Software Foundation: https://docs.python.org/3/license.html",
        *[path.read_text(encoding="utf-8") for path in python_licences if path.is_file()][:1],
        _listed("under the MIT licence", UNDER_MIT) + ours[ours.find("Permission is hereby granted") :],
        _listed("under the BSD licence", UNDER_BSD) + segno[segno.find("Redistribution and use") :],
        _listed("too", OTHERS),
        f"The QR codes are made by Segno.\n\n{segno}",
        f"Names are sorted by natsort.\n\n{''.join(_licence_files('natsort'))}",
        f"Scripts and styles are shortened by rJSmin and rCSSmin, by {rjsmin.__author__}.\n\n{''.join(_licence_files('rjsmin'))}",
    ]
    return f"\n\n{'=' * 72}\n\n".join(sections)


def _listed(terms: str, notices: dict[str, str]) -> str:
    return f"Pyodide contains these {terms}:\n\n" + "".join(
        f"{name}: {notice}\n\n" for name, notice in notices.items()
    )


def _licence_files(package: str) -> list[str]:
    """Return the text of each licence file of an installed package."""
    files = metadata.files(package) or []
    return [file.read_text(encoding="utf-8") for file in files if file.name.startswith("LICENSE")]
