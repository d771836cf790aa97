// This draws blocks, which are the parts of a view that are not felt.

import { h } from "../dom.js";
import { drawField } from "./fields.js";
import { watchPaper } from "./paper.js";
import { drawCard, drawControl, drawControls, drawLine, drawPortrait, sentence } from "./parts.js";

/** Where the plot lies in a chart of 400 by 140 units, which has its ticks on the left. */
const PLOT = { left: 48, width: 340, bottom: 130, height: 120 };
const MOST_NARROW_COLUMNS = 4; // A grid with more is laid out as cards on a phone.

/** @param {Block} block @param {Look} look @returns {HTMLElement} */
export function drawBlock(block, look) {
  switch (block.kind) {
    case "text":
      return drawLine(block, look);
    case "controls":
      return folded(block.fold, drawControls("ck-block", block.controls, look));
    case "fields":
      return drawFields(block, look);
    case "ladder":
      return h("ol.ck-ladder", {}, ...block.rungs.map(drawRung));
    case "grid":
      return drawGrid(block, look);
    case "moment":
      return h(
        "div.ck-moment",
        { "data-key": block.control.action },
        h("div", { dir: "ltr" }, ...block.cards.map((card) => drawCard(card, look))),
        drawLine(block.line, look),
        drawControl(block.control, look),
      );
    case "chart":
      return drawChart(block);
    case "qr":
      return drawQr(block);
    case "paper":
      // Python has escaped all text in it, and the sandbox allows no script.
      return watchPaper(
        h("iframe.ck-paper", {
          title: block.label,
          srcdoc: block.html,
          sandbox: "allow-same-origin allow-modals",
          "data-unseen": block.unseen,
          inert: block.unseen,
        }),
      );
    default:
      return look.host.drawBlock?.(block, look) ?? h("div");
  }
}

/** @param {QrBlock} code */
export function drawQr({ size, label, path }) {
  return h("svg.ck-qr", { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label }, h("path", { d: path }));
}

/** @param {GridBlock} grid @param {Look} look */
function drawGrid({ caption, tiles, rows: [heads, ...rows] }, look) {
  const head = h("tr", {}, ...heads.map((text) => h("th", { scope: "col" }, text)));
  const body = rows.map(([first, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, ...sentence(first, look)),
      ...cells.map((text, index) =>
        h("td", { "data-label": heads[index + 1] }, h("span", {}, ...sentence(text, look))),
      ),
    ),
  );
  return h(
    "table.ck-grid",
    { "aria-label": caption, "data-wide": heads.length > MOST_NARROW_COLUMNS, "data-tiles": tiles },
    h("thead", {}, head),
    h("tbody", {}, ...body),
  );
}

/** @param {FieldsBlock} block @param {Look} look */
function drawFields({ fields, button, fold }, look) {
  const drawn = h(
    "div.ck-fields",
    { "data-key": fields[0].name, "data-faults": fields.some(({ fault }) => fault) },
    ...fields.map((field) => drawField(field, look)),
    button && drawControl(button, look),
  );
  return folded(fold, drawn);
}

/**
 * Return `part` folded away behind a summary, or as it is if there is no summary.
 * @param {string | undefined} summary
 * @param {HTMLElement} part
 */
function folded(summary, part) {
  return summary ? h("details.ck-fold", {}, h("summary", {}, summary), part) : part;
}

/** @param {Rung} rung */
function drawRung({ number, action, label, faces, note }) {
  const parts = [
    h("i", {}, number),
    h("span", {}, ...faces.map(drawPortrait)),
    h("b", {}, label),
    note && h("small", {}, `✓ ${note}`),
  ];
  return h("li", {}, action ? h("button", { type: "button", "data-send": action }, ...parts) : h("div", {}, ...parts));
}

/**
 * Draw a line through the points, with a drop at each. The same figures stand in a grid beside it.
 * @param {ChartBlock} chart
 */
function drawChart({ label, ticks, legend, points }) {
  /** @param {number} index */
  const x = (index) => PLOT.left + (index * PLOT.width) / Math.max(points.length - 1, 1);
  /** @param {number} share */
  const y = (share) => PLOT.bottom - PLOT.height * share;
  const luck = points.slice(1).map(([best], index) => `M${x(index)} ${y(points[index][1])}L${x(index + 1)} ${y(best)}`);
  const choices = points.map(([best, made], index) => `M${x(index)} ${y(best)}V${y(made)}`);
  const plot = h(
    "svg",
    { viewBox: "0 0 400 140", role: "img", "aria-label": label },
    ...ticks.flatMap((text, index) => [
      h("path.ck-rule", { d: `M44 ${y(index / 2)}H396` }),
      h("text", { x: 38, y: y(index / 2) + 4 }, text),
    ]),
    h("path.ck-luck", { d: luck.join("") }),
    h("path.ck-choice", { d: choices.join("") }),
    ...points.map(([best], index) => h("circle", { cx: x(index), cy: y(best), r: 3 })),
  );
  const legendCaption = h("figcaption", {}, h("bdi.ck-luck", {}, legend[0]), h("bdi.ck-choice", {}, legend[1]));
  return h("figure.ck-chart", { dir: "ltr" }, plot, legendCaption);
}
