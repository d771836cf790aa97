// Draws what only a live class has: the way in, and the desk's grid of pupils.

import { drawQr } from "./blocks.js";
import { h } from "../dom.js";
import { drawControl, drawControls } from "./parts.js";

/** @param {DoorBlock | RosterBlock} block @param {Look} look */
export function drawRoomBlock(block, look) {
  return block.kind === "door" ? drawDoor(block) : drawRoster(block, look);
}

/** @param {DoorBlock} door */
function drawDoor({ words, address, code, count, names }) {
  const list = h(
    "ul",
    { "data-many": names.length > 24 },
    ...names.map((name) => h("li", { "data-key": name }, h("bdi", {}, name))),
  );
  return h(
    "div.ck-door",
    {},
    code && drawQr(code),
    h("div", {}, h("p", {}, words), h("p.ck-address", { dir: "ltr" }, address), h("p.ck-count", {}, count), list),
  );
}

/** @param {RosterBlock} roster @param {Look} look */
function drawRoster({ columns, legend, groups }, look) {
  /** @param {string} letter */
  const cell = (letter) =>
    h("i", {
      "data-cell": letter.toLowerCase(),
      "data-here": letter !== letter.toLowerCase(),
      title: legend[letter.toLowerCase()],
    });
  /** @param {RosterRow} row */
  const drawRow = ({ name, action, note, flag, cells, control }) =>
    h(
      "li.ck-pupil",
      { "data-pupil": name, "data-key": action, "data-flag": flag || null },
      h("button.ck-who", { type: "button", "data-send": action }, h("bdi", {}, name), h("small", {}, note)),
      cells.length > 0 && h("div.ck-cells", {}, ...cells.map((letters) => h("span", {}, ...[...letters].map(cell)))),
      control && drawControl(control, look),
    );
  const keys = Object.entries(legend).map(([letter, words]) => h("span", {}, cell(letter), words));
  const drawn = groups.map(({ heading, controls, rows }, index) =>
    h(
      "section.ck-group",
      { "data-key": index, "data-grid": index === 0 && columns.length > 0 },
      h("div.ck-heading", {}, h("h2", {}, heading), drawControls("ck-block", controls, look)),
      index === 0 && columns.length > 0 && h("p.ck-legend", {}, ...keys),
      h("ul", {}, index === 0 && columns.length > 0 && drawColumns(columns), ...rows.map(drawRow)),
    ),
  );
  return h("div.ck-roster", {}, ...drawn);
}

/** Above each step stands the number who missed it. @param {RosterBlock["columns"]} columns */
function drawColumns(columns) {
  const lessons = columns.map(([title, steps]) =>
    h(
      "span",
      { style: `--steps:${steps.length}` },
      h("small", { title }, title),
      ...steps.map(({ action, label, text }) =>
        h("button", { type: "button", "data-send": action, "aria-label": label, title: label }, text),
      ),
    ),
  );
  return h("li.ck-columns", {}, h("span.ck-who"), h("div.ck-cells", {}, ...lessons));
}
