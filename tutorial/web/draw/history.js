// This shows the tricks so far, and what is known of each player, in a dialog over the table.
//
// Each view brings its history with it. So opening the dialog asks nothing of Python, and changes nothing.

import { h, patch } from "../dom.js";
import { drawLittleCards, drawPastTrick } from "./past-trick.js";
import { isShort } from "./phone.js";

/** Draw the button that opens the dialog. @param {HistoryView} history @param {Look} look */
export function drawHistoryButton({ words, tricks }, { restoring, phone }) {
  const attributes = { "data-action": "history", "data-effect": "history", "data-key": "history" };
  const shape = "M4 12a8 8 0 1 0 3-6.2L4 9m0-5v5h5m3-1v4l3 2"; // A clock that is turned back.
  // In a narrow frame the tools are in the bar, which has no room for more words.
  const hasIcon = phone === "tall" && isShort(phone);
  return h(
    "button.ck-button",
    {
      ...attributes,
      type: "button",
      "aria-haspopup": "dialog",
      "aria-label": hasIcon && words.title,
      disabled: restoring || !tricks.length,
    },
    hasIcon
      ? h("svg.ck-clock", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: shape }))
      : h("span", {}, words.title),
  );
}

export class HistoryDialog {
  /** @param {HTMLElement} root @param {import("../input/aim.js").Aim} aim */
  constructor(root, aim) {
    this.root = root;
    this.aim = aim;
    /** @type {HTMLDialogElement | null} */
    this.dialog = null;
    /** The topic of the view that is shown, or null if the next view is to be shown whatever its topic. @type {string | null} */
    this.topic = null;
  }

  get isOpen() {
    return this.dialog !== null;
  }

  /** Open the dialog. The next call of `show` fills it. */
  open() {
    if (this.dialog) return;
    const dialog = /** @type {HTMLDialogElement} */ (h("dialog.ck-history", { "data-zone": "history" }));
    dialog.addEventListener("close", () => this.dialog === dialog && this.shut());
    dialog.addEventListener("click", ({ target }) => {
      // A tap beside the dialog has the dialog as its target. It may be the second half of the tap that opened it.
      const isBeside = target === dialog && !this.aim.isSettling;
      if (!isBeside && !(target instanceof Element && target.closest("button"))) return;
      this.aim.ignoreNextTap();
      this.shut();
    });
    this.dialog = this.root.appendChild(dialog);
    this.topic = null;
  }

  shut() {
    const { dialog } = this;
    this.dialog = null;
    dialog?.close();
    dialog?.remove();
  }

  /**
   * Bring an open dialog up to date. It shuts if a teacher or another tab has moved the table on. `awaitsAnswer` says
   * that a move is already on its way from this page, which does not shut it.
   * @param {PageView} view
   * @param {Look} look
   * @param {boolean} awaitsAnswer
   */
  show({ history, topic }, look, awaitsAnswer) {
    const { dialog } = this;
    if (!dialog) return;
    if (!history || (this.topic !== null && this.topic !== topic)) return this.shut();
    this.topic = awaitsAnswer ? null : topic;
    dialog.setAttribute("aria-label", history.words.title);
    patch(dialog, [drawHistory(history, look)]);
    if (!dialog.open) dialog.showModal();
  }
}

/** @param {HistoryView} history @param {Look} look */
function drawHistory({ words, hands, tricks, note }, look) {
  /** Each list scrolls by itself, so that both stay in sight. @param {string} label */
  const scrolling = (label) => ({ role: "group", "aria-label": label, tabindex: 0 });
  return h(
    "div",
    {},
    h(
      "div.ck-tricks",
      scrolling(words.title),
      h("h2", {}, words.title),
      ...tricks.map((trick) => drawPastTrick(trick, look)),
      note && h("p", {}, note),
    ),
    h("div.ck-known", scrolling(words.known), h("h2", {}, words.known), ...hands.map((hand) => drawHand(hand, look))),
    h("button.ck-button", { type: "button", "data-action": "close-history", autofocus: true }, words.shut),
  );
}

/** @param {KnownHand} hand @param {Look} look */
function drawHand({ name, size, lacks, note, cards }, look) {
  return h(
    "div.ck-known-hand",
    { role: "group", "aria-label": name, "data-key": name },
    h("p", {}, h("bdi.ck-player", {}, name), h("small", {}, size)),
    h(
      "div",
      {},
      ...lacks.map((text) => h("span.ck-lack", {}, text)),
      note && h("small", {}, note),
      cards.length > 0 && drawLittleCards(cards, look),
    ),
  );
}
