// This draws results: the grid of pupils and steps, the rules that were missed, and a pasted list of names.

import { h } from "../dom.js";
import { drawControl, drawControls } from "./parts.js";

/** Any more missed rules than this are folded away. */
const MOST_UNFOLDED_RULES = 3;

/** @param {MissedBlock} missed @param {Look} look */
export function drawMissed({ heading, more, rules }, look) {
  const drawn = rules.map(({ rule, where, count, names, since, control }) =>
    h(
      "div.ck-rule-missed",
      { "data-key": rule },
      h("p", {}, h("b", {}, rule), h("span", {}, count)),
      control && drawControl(control, look),
      names && h("p.ck-names", {}, names),
      since && h("small", {}, since),
      where && h("small", {}, where),
    ),
  );
  const foldedRules = drawn.splice(MOST_UNFOLDED_RULES);
  const fold = foldedRules.length > 0 && h("details.ck-fold", {}, h("summary", {}, more), ...foldedRules);
  return h("section.ck-missed", {}, h("h2", {}, heading), ...drawn, fold);
}

/** @param {RosterBlock} roster @param {Look} look */
export function drawRoster({ columns, legend, later, groups }, look) {
  /**
   * Draw one step's cell. A capital `letter` marks where the pupil is. `latest` is the letter of her latest try.
   * @param {string} letter
   * @param {string} [latest]
   */
  const drawCell = (letter, latest = "n") =>
    h("i", {
      "data-cell": letter.toLowerCase(),
      "data-here": letter !== letter.toLowerCase(),
      "data-later": latest !== "n" && latest,
      title: legend[letter.toLowerCase()],
    });
  /** @param {RosterRow} row */
  const drawRow = ({ name, action, note, flag, cells, later: latest, scores, control }) => {
    const lessons = cells.map((letters, lesson) =>
      h("span", {}, ...[...letters].map((letter, step) => drawCell(letter, latest?.[lesson][step]))),
    );
    if (scores) lessons.push(h("span", {}, ...scores.map((score) => h("i", { "data-score": score }, score))));
    const who = [h("bdi", {}, name), h("small", {}, note)];
    return h(
      "li.ck-pupil",
      { "data-pupil": action ? name : null, "data-key": action || name, "data-flag": flag || null },
      action ? h("button.ck-who", { type: "button", "data-send": action }, ...who) : h("span.ck-who", {}, ...who),
      lessons.length > 0 && h("div.ck-cells", {}, ...lessons),
      control && drawControl(control, look),
    );
  };
  const hasScores = groups[0].rows.some(({ scores }) => scores);
  const legendEntries = Object.entries(legend).map(([sign, words]) =>
    h("span", {}, hasScores ? h("i", { "data-score": sign }, sign) : drawCell(sign), words),
  );
  if (later) legendEntries.push(h("span", {}, drawCell("m", "r"), later));
  const drawn = groups.map(({ heading, controls, rows }, index) => {
    const isGrid = index === 0 && columns.length > 0;
    return h(
      "section.ck-group",
      { "data-key": index, "data-grid": isGrid },
      h("div.ck-heading", {}, h("h2", {}, heading), drawControls("ck-block", controls, look)),
      isGrid && h("p.ck-legend", {}, ...legendEntries),
      h("ul", { tabindex: isGrid && 0 }, isGrid && drawColumns(columns), ...rows.map(drawRow)),
    );
  });
  return h("div.ck-roster", { "data-scores": hasScores }, ...drawn);
}

/**
 * Draw the grid's headings. Above each step stands its number, which is red if someone missed it.
 * @param {RosterBlock["columns"]} columns
 */
function drawColumns(columns) {
  const lessons = columns.map(([title, steps]) =>
    h(
      "span",
      { style: `--steps:${steps.length}` },
      h("small", { title }, title),
      ...steps.map(({ action, label, text, current }) => {
        const attributes = { title: label, "data-missed": current };
        return action
          ? h("button", { ...attributes, type: "button", "data-send": action, "aria-label": label }, text)
          : h("b", attributes, text);
      }),
    ),
  );
  return h("li.ck-columns", {}, h("span.ck-who"), h("div.ck-cells", {}, ...lessons));
}

/**
 * Draw a pasted list. Each row has its name, which a tap leaves out, and beside it the cells that it came from.
 * @param {NamesBlock} block
 * @param {Look} look
 */
export function drawNames({ label, chosen, rows }, look) {
  const drawn = rows.map(({ control, note, cells }) =>
    h(
      "tr",
      { "data-key": control.action },
      h("th", { scope: "row" }, drawControl(control, look), h("small", {}, note)),
      ...cells.map((text, index) => h("td", { "data-chosen": chosen.includes(index) }, h("bdi", {}, text))),
    ),
  );
  return h("div.ck-name-table", { tabindex: 0 }, h("table", { "aria-label": label }, h("tbody", {}, ...drawn)));
}
