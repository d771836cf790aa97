"""The joiner handles a plain kind of module, and refuses every other. The browser tests run what it joins."""

import pytest

from tutorial.export.bundle import BundleError, script

LIBRARY = "export function h() {}\nexport async function later() {}\nexport const A = 1;\nexport class B {}\nconst own = 2;\n"


def joined(main, **others):
    files = {"main.js": main, "lib.js": LIBRARY} | {f"{name}.js": text for name, text in others.items()}
    return script("main.js", files.__getitem__)


def test_each_kind_of_declaration_is_exported_and_nothing_else_is():
    text = joined('import { h as make, A } from "./lib.js";\nexport default { make };\n')
    assert "return{h,later,A,B};}" in text and "export function" not in text
    assert text.endswith("const{h:make,A}=$0;export default{make};")


def test_a_module_is_joined_once_before_all_that_need_it_by_whatever_path():
    files = {"deep/user": 'import {\n  A,\n} from "../lib.js";\nexport const C = A;\n'}
    text = joined('import { C } from "./deep/user.js";\nimport { h } from "./lib.js";\n', **files)
    assert text.count("return{h,later,A,B};}") == 1
    assert text.index("return{h,later,A,B};}") < text.index("return{C};}")


def test_comments_go_and_an_address_in_a_string_stays():
    text = joined(
        '// import x from "y";\n/** a\n * b */\nconst url = "https://example.org/*; // a"; // gone\n'
    )
    assert text == 'const url="https://example.org/*; // a";'


def test_spaces_stay_in_strings_templates_and_patterns():
    kept = ['"a, \\" = b"', "'c : d'", "`e = ${f ? 0 : 1} (h)`", "/i, (j) = /"]
    text = joined("".join(f"const x = {literal};\n" for literal in kept))
    assert [literal for literal in kept if literal not in text] == []


@pytest.mark.parametrize(
    "line",
    [
        'import lib from "./lib.js";',
        'import * as lib from "./lib.js";',
        'import "./lib.js";',
        'import { h } from "a-package";',
        "import { h } from './lib.js';",
        'const lib = await import("./lib.js");',
        "const here = import.meta.url;",
        "export let changing = 1;",
        "export const [a, b] = [1, 2];",
        "export function* numbers() {}",
        "export { own };",
        'export * from "./lib.js";',
        "export default 1;",
    ],
)
def test_what_it_cannot_join_is_refused_by_name(line):
    with pytest.raises(BundleError, match=r"odd\.js: use a named import"):
        joined('import { } from "./odd.js";', odd=line)


@pytest.mark.parametrize(
    ("odd", "words"),
    [
        ('import { own } from "./lib.js";', "lib.js does not export own"),
        ('import { } from "./main.js";', "main.js → odd.js → main.js"),
        ("const text = `one\n// two\nthree`;", "template string on one line"),
        ("const text = `a ${b ? `c, d` : 1}`;", "one template string inside another"),
    ],
)
def test_what_would_be_joined_wrongly_is_refused(odd, words):
    with pytest.raises(BundleError, match=words):
        joined('import { } from "./odd.js";', odd=odd)
