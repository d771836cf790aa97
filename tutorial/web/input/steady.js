// This is the steady-hand game. To draw from a standing stock, the player eases a card along a narrow path, by pointer
// or by arrow keys.

import { h } from "../dom.js";
import { face } from "../draw/parts.js";
import { toggleSetting } from "../draw/settings.js";

/** The size of the playing area, and the y at which the path starts and ends, in px. */
const [WIDTH, HEIGHT, START_Y, END_Y] = [240, 300, 250, 40];
/** How far the card may stray from the middle of the path. */
const SLACK_PX = 17;
/** Half the card's height. The card is out as soon as it touches the goal. */
const GOAL_REACH_PX = 14;
/** The least that the path bends, and the most that chance adds. It exceeds the slack, so a straight pull fails. */
const [LEAST_BEND_PX, EXTRA_BEND_PX] = [26, 10];
/** How far each arrow key moves the card, as [x, y]. @type {Record<string, [number, number]>} */
const KEY_MOVES_PX = { ArrowUp: [0, -14], ArrowDown: [0, 14], ArrowLeft: [-10, 0], ArrowRight: [10, 0] };

/**
 * Play the game in a dialog. Return the action that results, or "" if the player backs out.
 * @param {HTMLElement} root
 * @param {Record<string, string>} words
 * @param {SteadyHand} actions
 * @returns {Promise<string>}
 */
export function steadyHand(root, words, { instead, held: heldAction, slipped }) {
  const bend = (Math.random() < 0.5 ? -1 : 1) * (LEAST_BEND_PX + Math.random() * EXTRA_BEND_PX);
  /** @param {number} y */
  const middleXAt = (y) => WIDTH / 2 + bend * Math.sin(((START_Y - y) / (START_Y - END_Y)) * 2 * Math.PI);
  const ys = Array.from({ length: 31 }, (_, index) => START_Y - (index * (START_Y - END_Y)) / 30);
  const points = ys.map((y) => `${middleXAt(y)} ${y}`);
  const lane = h("path.ck-lane", { d: `M${points.join("L")}`, "stroke-width": 2 * SLACK_PX });
  const halves = h("path.ck-halves", { d: `M70 ${HEIGHT}L120 ${START_Y - 12}L170 ${HEIGHT}` });
  const goal = h("circle", { cx: WIDTH / 2, cy: END_Y - 4, r: 10 });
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

  let [x, y] = [WIDTH / 2, START_Y];
  /**
   * Move the card, and check every point on the way, so that a flick cannot jump the bends.
   * @param {number} dx
   * @param {number} dy
   */
  function move(dx, dy) {
    const parts = Math.ceil(Math.hypot(dx, dy) / 3);
    for (let part = 0; part < parts && dialog.open; part++) {
      [x, y] = [x + dx / parts, Math.min(START_Y, y + dy / parts)];
      if (Math.abs(x - middleXAt(y)) > SLACK_PX) dialog.close("lost");
      else if (y <= END_Y + GOAL_REACH_PX) dialog.close("steady");
    }
    Object.assign(card.style, { left: `${x}px`, top: `${y}px` });
  }

  /** @type {PointerEvent | null} */
  let lastPointer = null;
  card.addEventListener("pointerdown", (event) => {
    lastPointer = event;
    card.setPointerCapture(event.pointerId);
  });
  card.addEventListener("lostpointercapture", () => {
    lastPointer = null;
  });
  card.addEventListener("pointermove", (event) => {
    if (!lastPointer) return;
    move(event.clientX - lastPointer.clientX, event.clientY - lastPointer.clientY);
    lastPointer = event;
  });
  dialog.addEventListener("keydown", (event) => {
    if (!KEY_MOVES_PX[event.key]) return;
    event.preventDefault();
    move(...KEY_MOVES_PX[event.key]);
  });

  root.append(dialog);
  move(0, 0);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      if (dialog.returnValue === "off") toggleSetting("steady");
      resolve({ steady: heldAction, lost: slipped, off: instead }[dialog.returnValue] ?? "");
    });
  });
}
