"""What a site tells search engines, chats, a phone's home screen and a careful publisher."""

import html
import json
import re
from importlib import metadata
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from tutorial.hosts.publish.outside.finding import Addresses
from tutorial.words.language import _, languages, use_language

PUBLIC = "https://example.org/cards/"
SECOND_ADDRESS_OF_OPEN = "30-your-lesson"


def heads(site_folder, code):
    folder = site_folder if code == "en" else site_folder / code
    paths = [path for path in folder.glob("*.html") if path.stem not in ("index", "cangkul", "404")]
    return {path.stem: path.read_text(encoding="utf-8").partition("</head>")[0] for path in paths}


def only(pattern, head):
    (found,) = re.findall(pattern, head)
    return html.unescape(found)


def file_at(site_folder, address):
    assert address.startswith(PUBLIC)
    path = site_folder / address.removeprefix(PUBLIC)
    return path / "index.html" if address.endswith("/") else path


@pytest.mark.parametrize("code", languages())
def test_each_page_names_the_game_and_has_a_description_and_a_picture_of_its_own(site_folder, code):
    pages = [head for name, head in heads(site_folder, code).items() if name != SECOND_ADDRESS_OF_OPEN]
    titles = {only("<title>(.*)</title>", head) for head in pages}
    descriptions = {only('name="description" content="([^"]+)"', head) for head in pages}
    pictures = [file_at(site_folder, only('og:image" content="([^"]+)"', head)) for head in pages]
    assert (
        len(titles) == len(descriptions) == len({path.read_bytes() for path in pictures}) == len(pages) > 25
    )
    with use_language(code):
        assert [title for title in titles if _("Cangkul") not in title] == []
    assert {Image.open(path).size for path in pictures} == {(1200, 630)}


def test_the_canonical_and_language_links_and_the_sitemap_agree(site_folder):
    canonical = set()
    for code in languages():
        for head in heads(site_folder, code).values():
            others = dict(re.findall(r'rel="alternate" hreflang="([\w-]+)" href="([^"]+)"', head))
            assert set(others) == {*languages(), "x-default"}
            assert only('rel="canonical" href="([^"]+)"', head) == others[code]
            assert f'<html lang="{code}"' in file_at(site_folder, others[code]).read_text(encoding="utf-8")
            canonical.add(others[code])
    listed = [each.text for each in ElementTree.parse(site_folder / "sitemap.xml").iterfind(".//{*}loc")]
    assert sorted(listed) == sorted(canonical)


def test_without_an_address_no_page_claims_one():
    assert Addresses(None, ["en", "fa"]).of("rules", "fa")[:3] == ("../previews/rules.png", "", {})


@pytest.mark.parametrize("folder", ["", "fa/"])
def test_chromium_accepts_its_manifest_for_a_home_screen(visit, site, site_folder, folder):
    page = visit().open(site.url(f"{folder}01-cards")).page
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert read["errors"] == [] and read["manifest"]["startUrl"] == site.address + folder
    icons = json.loads(read["data"])["icons"]
    sizes = {icon["sizes"]: Image.open(site_folder / folder / icon["src"]).size for icon in icons}
    assert sizes["192x192"] == (192, 192) and sizes["512x512"] == (512, 512)


def test_the_licence_is_in_the_package_the_footer_and_the_notices(site_folder):
    ours = (Path(__file__).parents[2] / "LICENSE").read_text(encoding="utf-8")
    assert metadata.metadata("cangkul")["License-Expression"] == "MIT"
    assert "MIT licence" in (site_folder / "rules.html").read_text(encoding="utf-8").partition("<footer")[2]
    sections = (site_folder / "licences.txt").read_text(encoding="utf-8").split("=" * 72)
    assert ours in sections[0]
    for name, terms in [
        ("Emscripten", "Permission is hereby granted"),
        ("libffi", "Permission is hereby granted"),
        ("Zstandard", "Redistribution and use"),
        ("Its source is at", "https://mozilla.org/MPL/2.0/"),
    ]:
        assert any(name in section and terms in section for section in sections), name
