"""Hand-in lines are found in a chat as it is really saved."""

import html
import io
import json
import quopri
import textwrap
import zipfile

import pytest

from tests.support.garut import LESSON, line, link_of_version_1
from tests.support.lines import as_sent
from tutorial.course.sharing import pack_lesson
from tutorial.export import bundle

SECRET = "rahasia"
PUPILS = [line("Ani Lestari", 1), line('O\'Neil & "Zé"', 2), line("نگار\u200cجان", 3)]
ONE, TWO, THREE = SENT = [as_sent(*each) for each in PUPILS]
WHATSAPP = f"\u200e[12/01/27, 09.30.11] ~ Ibu Ani 🌸: {ONE}\r\n12/1/27, 9:31 - +62 812: *{TWO}* 🙏\r\n\u202b{THREE}\u202c ok\r\n"


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(
                name, content, zipfile.ZIP_DEFLATED if name.endswith(".txt") else zipfile.ZIP_STORED
            )
    return packed.getvalue()


def in_pieces(text):
    """Telegram's export splits a message where it finds markup."""
    return {"id": 1, "type": "message", "text": [text[:-20], {"type": "bold", "text": text[-20:]}]}


FORMS = {
    "whatsapp.txt": WHATSAPP.encode("utf-8-sig"),
    "notepad.txt": WHATSAPP.encode("utf-16"),
    "WhatsApp Chat.zip": zipped({"notes.txt": "An attachment.", "_chat.txt": WHATSAPP}),
    "WhatsApp Chat": zipped({"film.mp4": b"\xff" * 21_000_000, "_chat.txt": WHATSAPP}),
    "messages.html": "".join(
        f"<div>{html.escape(each).replace('«', '&laquo;')}</div>\n" for each in SENT
    ).encode(),
    "result.json": json.dumps({"messages": [{"text": each} for each in SENT]}, ensure_ascii=False).encode(),
    "telegram.json": json.dumps({"messages": [*map(in_pieces, SENT)]}).encode(),
    "messenger.json": json.dumps(
        {"messages": [{"content": each.encode().decode("latin-1")} for each in SENT]}
    ).encode(),
    "replies.txt": f"> {ONE[:-20]}…\nwell done\n{ONE}\n_{TWO}_\n```{THREE}```\n{ONE}".encode(),
    "mail.txt": "\n".join("> > " + part for each in SENT for part in textwrap.wrap(each, 30)).encode(),
    "straight quotes.txt": WHATSAPP.replace("«", '"').replace("»", '"').encode(),
    "curly quotes.txt": WHATSAPP.replace("«", "“").replace("»", "”").encode(),
}


@pytest.fixture
def page(visit):
    page = visit().page
    page.set_content("<input type=file>")
    for module, names in [("chat.js", "linesIn, linksIn"), ("chat-file.js", "chatIn, isSavedMail")]:
        page.add_script_tag(
            content=f"{bundle.script(f'state/{module}')}\nObject.assign(window, {{ {names} }});",
            type="module",
        )
    page.wait_for_function("'linesIn' in window && 'chatIn' in window")
    return page


def chat_in(page, path, content):
    path.write_bytes(content)
    page.set_input_files("input", path)
    return page.evaluate("chatIn(document.querySelector('input').files[0])")


def test_lines_are_found_as_chats_and_mail_really_give_them(page, tmp_path):
    for name, content in FORMS.items():
        found = page.evaluate("text => linesIn(text)", chat_in(page, tmp_path / name, content))
        assert [(each["name"], each["code"], each["title"]) for each in found] == [
            (*each, "Garut") for each in PUPILS
        ], name


@pytest.mark.slow
def test_what_cannot_be_read_has_its_cause(page, tmp_path):
    damaged = f"{ONE[:-1]} {SECRET}\n{TWO.replace('Neil', 'Nail')}\n{SECRET} {PUPILS[2][1]}\n{ONE.replace('CK1', 'CK2')}"
    found = page.evaluate("text => linesIn(text)", damaged)
    assert [each["fault"] for each in found] == ["cut", "changed", "nameless", "newer"]
    assert SECRET not in str(found).lower()
    assert page.evaluate("linesIn('«A» CK1 '.repeat(200_000))") is None
    assert chat_in(page, tmp_path / "a.zip", zipped({"photo.jpg": "x"})) == {"fault": "noText"}
    assert chat_in(page, tmp_path / "b.zip", zipped({"_chat.txt": "x" * 21_000_000})) == {"fault": "tooLong"}
    mail = "Content-Transfer-Encoding: quoted-printable\n\n" + quopri.encodestring(ONE.encode()).decode()
    assert page.evaluate("texts => texts.map(isSavedMail)", [mail, WHATSAPP]) == [True, False]


def test_a_link_to_a_lesson_is_picked_out_once(page):
    link = f"https://example.org/30-your-lesson.html?homework#{pack_lesson(LESSON)}"
    assert page.evaluate("text => linksIn(text)", f"{link} {SECRET}\n> {link}") == [pack_lesson(LESSON)]
    old = link_of_version_1(LESSON)
    assert page.evaluate("text => linksIn(text)", f"https://example.org/a.html#{old} {SECRET}") == [old]
