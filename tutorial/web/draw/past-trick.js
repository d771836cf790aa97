// This draws an earlier trick in little cards, for the history and beside a reason that rests on it.

import { h } from "../dom.js";
import { drawCard, drawLine } from "./parts.js";

/** Draw a paragraph, with the earlier trick that it rests on if it has one. @param {LineView} line @param {Look} look */
export function drawLineWithTrick(line, look) {
  const paragraph = drawLine(line, look);
  if (!line.trick) return paragraph;
  return h("div.ck-reason", { "data-key": line.text }, paragraph, drawPastTrick(line.trick, look));
}

/** @param {PastTrick} trick @param {Look} look */
export function drawPastTrick({ label, turns }, look) {
  return h(
    "div.ck-past",
    { role: "group", "aria-label": label, "data-key": label },
    h("b", { "aria-hidden": "true" }, label),
    // Like the felt, the order of the turns is never mirrored.
    h("div.ck-turns", { dir: "ltr" }, ...turns.map((turn) => drawTurn(turn, look))),
  );
}

/** @param {CardView[]} cards @param {Look} look */
export function drawLittleCards(cards, look) {
  return h("div.ck-little", { dir: "ltr" }, ...cards.map((card) => drawCard(card, look)));
}

/** @param {PastTurn} turn @param {Look} look */
function drawTurn({ label, card, word, notes, share, isHighest, isProof }, look) {
  return h(
    "div.ck-turn",
    { "data-highest": isHighest, "data-proof": isProof },
    h("bdi.ck-player", {}, label),
    card
      ? drawCard(card, look)
      : h("div.ck-no-card", {}, h("bdi", {}, word), share.length > 0 && drawLittleCards(share, look)),
    h("small", {}, ...notes.map((note) => h("bdi", {}, note))),
  );
}
