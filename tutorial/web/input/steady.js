// Drawing from the standing stock: ease a card along a narrow path, by pointer or by arrow keys.

import { h } from "../dom.js";
import { face } from "../draw/parts.js";
import { toggleSetting } from "../draw/settings.js";

const [WIDTH, HEIGHT, FOOT, TOP] = [240, 300, 250, 40];
const SLACK = 17; // How far from the middle of the path the card may stray.
const GOAL = 14; // Half its height: the card is out as soon as it is on the goal.
const [LEAST_BEND, MORE_BEND] = [26, 10]; // More than the slack, so that a straight pull fails.
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [0, -14], ArrowDown: [0, 14], ArrowLeft: [-10, 0], ArrowRight: [10, 0] };

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} words
 * @param {SteadyHand} actions
 * @returns {Promise<string>} The action that results, or "" if the player backs out.
 */
export function steadyHand(root, words, { instead, held: steady, slipped }) {
  const bend = (Math.random() < 0.5 ? -1 : 1) * (LEAST_BEND + Math.random() * MORE_BEND);
  /** @param {number} y */
  const middle = (y) => WIDTH / 2 + bend * Math.sin(((FOOT - y) / (FOOT - TOP)) * 2 * Math.PI);
  const ys = Array.from({ length: 31 }, (_, index) => FOOT - (index * (FOOT - TOP)) / 30);
  const lane = h("path.ck-lane", { d: `M${ys.map((y) => `${middle(y)} ${y}`).join("L")}`, "stroke-width": 2 * SLACK });
  const halves = h("path.ck-halves", { d: `M70 ${HEIGHT}L120 ${FOOT - 12}L170 ${HEIGHT}` });
  const goal = h("circle", { cx: WIDTH / 2, cy: TOP - 4, r: 10 });
  const card = h("button.ck-pull", { type: "button", "aria-label": words.steadyCard }, face("ck-back"));
  const buttons = [
    h("button.ck-button", { value: "off" }, words.steadyOff),
    h("button.ck-button", { value: "" }, words.cancel),
  ];
  const dialog = /** @type {HTMLDialogElement} */ (
    h(
      "dialog.ck-steady",
      { "aria-label": words.steady },
      h("p", {}, words.steadyHelp),
      h(
        "div.ck-course",
        { dir: "ltr" },
        h("svg", { width: WIDTH, height: HEIGHT, "aria-hidden": "true" }, lane, halves, goal),
        card,
      ),
      h("form.ck-buttons", { method: "dialog" }, ...buttons),
    )
  );

  let [x, y] = [WIDTH / 2, FOOT];
  /** Every point on the way counts, so that a flick cannot jump the bends. @param {number} dx @param {number} dy */
  function move(dx, dy) {
    const parts = Math.ceil(Math.hypot(dx, dy) / 3);
    for (let part = 0; part < parts && dialog.open; part++) {
      [x, y] = [x + dx / parts, Math.min(FOOT, y + dy / parts)];
      if (Math.abs(x - middle(y)) > SLACK) dialog.close("lost");
      else if (y <= TOP + GOAL) dialog.close("steady");
    }
    Object.assign(card.style, { left: `${x}px`, top: `${y}px` });
  }

  /** @type {PointerEvent | null} */
  let held = null;
  card.addEventListener("pointerdown", (event) => {
    held = event;
    card.setPointerCapture(event.pointerId);
  });
  card.addEventListener("lostpointercapture", () => {
    held = null;
  });
  card.addEventListener("pointermove", (event) => {
    if (!held) return;
    move(event.clientX - held.clientX, event.clientY - held.clientY);
    held = event;
  });
  dialog.addEventListener("keydown", (event) => {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    move(...STEPS[event.key]);
  });

  root.append(dialog);
  move(0, 0);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      if (dialog.returnValue === "off") toggleSetting("steady");
      resolve({ steady, lost: slipped, off: instead }[dialog.returnValue] ?? "");
    });
  });
}
