// Draws a whole view: the bar, the felt, and the narration with its controls.

import { drawBlock } from "./blocks.js";
import { all, h } from "../dom.js";
import { drawEnding } from "./ending.js";
import { drawBoard } from "./felt.js";
import { drawCheer } from "./joy.js";
import { drawControl, drawControls, drawLine, drawOwnButton, today } from "./parts.js";
import { isShort } from "./phone.js";
import { drawSettings, setting } from "./settings.js";
import { drawSpeaker } from "./speech.js";
import { loadStars } from "../state/progress.js";

/** The button that goes with a notice. @type {Record<string, string>} */
const REMEDIES = { lost: "reload", crowded: "reload", unloaded: "reload", framed: "ownTab", unreadable: "discard" };

/** What only the page knows: that the day has changed, or that a deal is waiting for Python.
 * @param {PageView} view @param {string[]} awaited  Actions whose answers are slow. @returns {PageView} */
export function asItStands(view, awaited) {
  const { dated, meanwhile } = view;
  if (meanwhile && awaited.includes(meanwhile.action))
    return { ...view, boards: [meanwhile.board], beside: [], controls: [] };
  if (!dated || dated.day === today()) return view;
  return { ...view, title: dated.title, lines: [...view.lines, { tone: "note", text: dated.note }] };
}

/** @param {PageView} view @param {Look} look */
export function drawView(view, look) {
  /** @param {string} name @param {Block[]} blocks */
  const drawBlocks = (name, blocks) => h(`div.${name}`, {}, ...blocks.map((block) => drawBlock(block, look)));
  const bare = !view.boards.length && !view.lines.length && !view.beside.length;
  const middle = bare ? [] : drawFrame(view, look, drawBlocks("ck-beside", view.beside));
  const parts = [drawBlocks("ck-above", view.above), ...middle, drawBlocks("ck-below", view.below)];
  if (look.restoring) parts.forEach(lock);
  return look.phone ? parts : [drawNotice(look), ...parts];
}

/** Until the saved place is back, nothing may be played, typed, printed or saved in its stead. @param {HTMLElement} part */
function lock(part) {
  for (const control of all(part, "[data-send], [name]")) control.setAttribute("disabled", "");
  for (const link of all(part, "a[download]")) {
    link.removeAttribute("href");
    link.setAttribute("aria-disabled", "true");
  }
}

/** On a phone the frame is the screen, and what is seldom needed comes after it.
 * @param {PageView} view @param {Look} look @param {HTMLElement} beside */
function drawFrame(view, look, beside) {
  const { phone } = look;
  const isThePages = !phone && !view.presenting && view.title === document.querySelector(".ck-page h1")?.textContent;
  const heading = h(
    "p.ck-title",
    {},
    h("bdi", { hidden: isThePages }, view.title),
    h("bdi.ck-counter", {}, view.counter),
  );
  const steps = drawSteps(view, look);
  const corner = view.corner && drawControl(view.corner, look);
  const leave = view.leave && drawControl(view.leave, look);
  const tools = drawControls("ck-tools", view.tools, look);
  const asideOnPhone = phone && view.boards.length > 0;
  const panel = h(
    "div.ck-panel",
    {},
    h(
      "div.ck-narration",
      { role: "status" },
      view.cheer && !view.ending && drawCheer(view.cheer, look),
      ...view.lines.map((line) => drawLine(line, look)),
    ),
    h(
      "div.ck-choices.ck-buttons",
      { "data-zone": "choices" },
      ...view.choices.map((choice) => drawControl(choice, look)),
    ),
    !asideOnPhone && beside,
    drawControls("ck-controls", view.controls, look),
    !isShort(phone) && tools,
  );
  const boards = view.boards.map((board) =>
    h("div.ck-board", {}, drawBoard(board, look), view.ending && drawEnding(view.ending)),
  );
  const speaker = view.lines.length > 0 && drawSpeaker(setting("readAloud"), look);
  const stage = h(
    "div.ck-stage",
    { "data-boards": view.boards.length, "data-speaks": Boolean(speaker) },
    h("div.ck-boards", {}, ...boards),
    panel,
    speaker,
  );
  if (!phone)
    return [h("div.ck-frame", {}, h("div.ck-bar", {}, heading, steps, corner, leave, drawSettings(view, look)), stage)];
  const bar = h("div.ck-bar", {}, leave, heading, isShort(phone) && tools, drawSettings(view, look), drawTrail(view));
  return [
    h("div.ck-frame", {}, bar, drawNotice(look), stage),
    h("div.ck-more", {}, asideOnPhone && beside, steps, corner),
  ];
}

/** @param {PageView} view @param {Look} look */
function drawSteps(view, { words }) {
  const stars = loadStars();
  const steps = view.steps.map((step) => {
    const earned = step.earned ?? stars[step.id ?? ""] ?? 0;
    const attributes = {
      type: "button",
      "data-action": step.action.split(" ")[0],
      "data-send": step.action,
      "data-stars": (step.starred ? "★".repeat(earned) : earned > 0 && "✓") || null,
      "aria-label": step.label,
      "aria-description": earned > 0 && words.done,
      "aria-current": step.current && "step",
    };
    return h("button.ck-step", attributes, step.text);
  });
  return h("div.ck-steps", {}, ...steps);
}

/** A thin line in a phone's bar, with a dash for each step. @param {PageView} view */
function drawTrail({ steps }) {
  const here = steps.findIndex((step) => step.current);
  return h("div.ck-trail", {}, ...steps.map((_step, index) => h("i", { "data-reached": index <= here })));
}

/** @param {Look} look */
function drawNotice(look) {
  const { notice, words } = look;
  const button = REMEDIES[notice] && drawOwnButton(REMEDIES[notice], look);
  return h(
    "div.ck-notice",
    { role: "alert", "data-notice": notice || null },
    notice && h("span", {}, words[notice]),
    button,
  );
}
