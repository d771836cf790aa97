// This draws a whole view: the bar, the felt, and the narration with its controls.

import { drawBlock } from "./blocks.js";
import { all, h } from "../dom.js";
import { drawEnding } from "./ending.js";
import { drawBoard } from "./felt.js";
import { drawHistoryButton } from "./history.js";
import { drawCheer } from "./joy.js";
import { drawControl, drawControls, drawPageButton, today } from "./parts.js";
import { drawLineWithTrick } from "./past-trick.js";
import { isShort } from "./phone.js";
import { drawSettings, setting } from "./settings.js";
import { drawSpeaker } from "./speech.js";
import { loadStars } from "../state/progress.js";

/** The button that goes with each notice. @type {Record<string, string>} */
const NOTICE_BUTTONS = {
  lost: "reload",
  crowded: "reload",
  unloaded: "reload",
  framed: "ownTab",
  unreadable: "discard",
};

/**
 * Return the view adjusted for what only the page knows: that the day has changed, or that a deal is waiting for
 * Python. `awaited` has the actions whose answers are slow.
 * @param {PageView} view
 * @param {string[]} awaited
 * @returns {PageView}
 */
export function adjustedView(view, awaited) {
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
  const hasNoFrame = !view.boards.length && !view.lines.length && !view.beside.length;
  const middle = hasNoFrame ? [] : drawFrame(view, look, drawBlocks("ck-beside", view.beside));
  const parts = [drawBlocks("ck-above", view.above), ...middle, drawBlocks("ck-below", view.below)];
  if (look.restoring) parts.forEach(disableControls);
  return look.phone ? parts : [drawNotice(look), ...parts];
}

/**
 * Disable a part's controls. Until the saved place is restored, nothing may be played, typed, printed or saved.
 * @param {HTMLElement} part
 */
function disableControls(part) {
  for (const control of all(part, "[data-send], [name]")) control.setAttribute("disabled", "");
  for (const link of all(part, "a[download]")) {
    link.removeAttribute("href");
    link.setAttribute("aria-disabled", "true");
  }
}

/**
 * Draw the bar, the felt and the narration. On a phone the frame fills the screen, and what is seldom needed comes
 * after it.
 * @param {PageView} view
 * @param {Look} look
 * @param {HTMLElement} beside
 */
function drawFrame(view, look, beside) {
  const { phone } = look;
  const repeatsPageTitle =
    !phone && !view.presenting && view.title === document.querySelector(".ck-page h1")?.textContent;
  const heading = h(
    "p.ck-title",
    {},
    h("bdi", { hidden: repeatsPageTitle }, view.title),
    h("bdi.ck-counter", {}, view.counter),
  );
  const steps = drawSteps(view, look);
  const corner = view.corner && drawControl(view.corner, look);
  const leave = view.leave && drawControl(view.leave, look);
  const tools = drawControls("ck-tools", view.tools, look);
  if (view.history) tools.append(drawHistoryButton(view.history, look));
  const besideGoesBelow = phone && view.boards.length > 0;
  const controls = drawControls("ck-controls", view.controls, look);
  const [handIn] = all(beside, ".ck-hand-in[data-quiet] button");
  if (handIn?.hasAttribute("data-primary")) {
    // For homework, "Hand in" is the main button, and the next lesson is not offered before it has been pressed.
    controls.replaceChildren(...all(controls, "button"), handIn);
  } else if (handIn && besideGoesBelow) {
    // Below the felt "Hand in" would be out of sight. Pressing it brings the rest of its block into view.
    tools.append(handIn);
  }
  const panel = h(
    "div.ck-panel",
    {},
    h(
      "div.ck-narration",
      { role: "status" },
      view.cheer && !view.ending && drawCheer(view.cheer, look),
      ...view.lines.map((line) => drawLineWithTrick(line, look)),
    ),
    h(
      "div.ck-choices.ck-buttons",
      { "data-zone": "choices" },
      ...view.choices.map((choice) => drawControl(choice, look)),
    ),
    !besideGoesBelow && beside,
    controls,
    !isShort(phone) && tools,
  );
  const boards = view.boards.map((board) =>
    h("div.ck-board", {}, drawBoard(board, look), view.ending && drawEnding(view.ending)),
  );
  const speaker = view.lines.length > 0 && drawSpeaker(setting("readAloud"), look);
  const editsRecord =
    view.boards.length > 0 &&
    view.beside.some((block) => block.kind === "fields" && block.fields.some(({ name }) => name === "record"));
  const stage = h(
    "div.ck-stage",
    { "data-boards": view.boards.length, "data-speaks": Boolean(speaker), "data-edits-record": editsRecord },
    h("div.ck-boards", {}, ...boards),
    panel,
    speaker,
  );
  if (!phone)
    return [h("div.ck-frame", {}, h("div.ck-bar", {}, heading, steps, corner, leave, drawSettings(view, look)), stage)];
  const bar = h("div.ck-bar", {}, leave, heading, isShort(phone) && tools, drawSettings(view, look), drawTrail(view));
  return [h("div.ck-frame", {}, bar, drawNotice(look), stage), h("div.ck-more", {}, besideGoesBelow && beside, steps)];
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

/** Draw the thin line in a phone's bar, which has a dash for each step. @param {PageView} view */
function drawTrail({ steps }) {
  const currentIndex = steps.findIndex((step) => step.current);
  return h("div.ck-trail", {}, ...steps.map((_step, index) => h("i", { "data-reached": index <= currentIndex })));
}

/** @param {Look} look */
function drawNotice(look) {
  const { notice, words } = look;
  const button = NOTICE_BUTTONS[notice] && drawPageButton(NOTICE_BUTTONS[notice], look);
  return h(
    "div.ck-notice",
    { role: "alert", "data-notice": notice || null },
    notice && h("span", {}, words[notice]),
    button,
  );
}
