"""`patch` brings the page into line with fresh elements, and disturbs nothing that a person is using."""

import pytest

from tutorial.export.bundle import source


@pytest.fixture
def page(visit):
    page = visit().page
    page.set_content("<main></main>")
    page.add_script_tag(
        content=source("dom.js").replace("export ", "") + "const main = document.querySelector('main');"
    )
    return page


def test_any_tree_is_patched_into_any_other_and_keyed_elements_are_kept(page):
    faults = page.evaluate(
        """() => {
            let seed = 1;
            const roll = (n) => (seed = (seed * 48271) % 2147483647) % n;
            const tree = (depth) => Array.from({length: roll(5)}, () => roll(4) === 0 ? new Text(`t${roll(3)}`) : h(
                ["div", "div.a", "div.a.b", "span", "svg"][roll(5)],
                {"data-key": roll(2) ? roll(4) : null, title: roll(2) ? `x${roll(3)}` : null, hidden: roll(3) === 0},
                ...(depth ? tree(depth - 1) : []),
            ));
            const faults = [];
            for (let round = 0; round < 2000; round++) {
                const wanted = tree(2), model = h("main", {}, ...wanted.map((node) => node.cloneNode(true)));
                const alike = (node) => wanted.some((other) => identity(other) === identity(node));
                const alone = (node) => [...main.childNodes].filter((other) => identity(other) === identity(node)).length === 1;
                const staying = [...main.children].filter((node) => alike(node) && alone(node));
                patch(main, wanted);
                if (!main.isEqualNode(model)) faults.push([main.innerHTML, model.innerHTML]);
                if (staying.some((node) => node.parentNode !== main)) faults.push(["replaced", model.innerHTML]);
            }
            return faults.slice(0, 3);
        }"""
    )
    assert faults == []


@pytest.mark.parametrize("order", ["abc", "cab", "bca", "b", "xbyz"])
def test_a_field_keeps_its_focus_and_caret_whatever_moves_round_it(page, order):
    page.evaluate(
        """window.draw = (keys) => patch(main, [...keys].map((key) =>
            h("label", {"data-key": key}, Object.assign(h("input", {name: key}), {value: "typed text"}))));
        draw("abc")"""
    )
    page.focus("[name=b]")
    page.evaluate("document.activeElement.setSelectionRange(2, 4)")
    page.evaluate("order => draw(order)", order)
    assert page.evaluate("[...main.querySelectorAll('input')].map(each => each.name).join('')") == order
    assert page.evaluate(
        "(({name, selectionStart, selectionEnd}) => [name, selectionStart, selectionEnd])(document.activeElement)"
    ) == ["b", 2, 4]


def test_an_open_menu_and_a_dialog_stay_and_text_stays_text(page):
    page.evaluate(
        """const draw = (text) => patch(main, [h("details", {}, h("summary", {}, text))]);
        draw("one");
        main.firstChild.open = true;
        main.append(h("dialog"));
        draw("<img src=x>")"""
    )
    assert (
        page.inner_html("main")
        == '<details open=""><summary>&lt;img src=x&gt;</summary></details><dialog></dialog>'
    )
