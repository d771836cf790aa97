// This draws the felt: seats, stock and trick, or rows of cards.

import { h } from "../dom.js";
import { drawCard, drawControl, drawPortrait, face, inDigits } from "./parts.js";

/** The most covered cards drawn for a seat. More would only be wider, and the seat's label has the true count. */
const MOST_BACKS = 12;
/** A seat is at least as wide as this many cards, so that its name fits. */
const NARROWEST_SEAT_CARDS = 4;
/** With more seats than this, a phone is crowded. */
const MOST_UNCROWDED_SEATS = 5;
/** How many players sit at each side, by the number of other players. The rest sit at the top. */
const SEATS_AT_EACH_SIDE = [0, 0, 1, 1, 1, 1, 2, 2];

/** @param {Board} board @param {Look} look */
export function drawBoard(board, look) {
  return board.kind === "table" ? drawTable(board, look) : drawSpread(board, look);
}

/** @param {SpreadBoard} board @param {Look} look */
function drawSpread(board, look) {
  const rows = board.rows.map(({ label, cards, control }) =>
    h(
      "div.ck-row",
      { "data-zone": "row" },
      h("div.ck-plate", {}, h("bdi.ck-label", {}, label), control && drawControl(control, look)),
      drawHand(cards, look),
    ),
  );
  return h("div.ck-spread.ck-felt", { dir: "ltr", "data-compact": board.compact, "data-rows": rows.length }, ...rows);
}

/**
 * Draw a game's seats, stock and trick. The felt is never mirrored: clockwise is clockwise in every language.
 * @param {TableBoard} board
 * @param {Look} look
 */
function drawTable(board, look) {
  // Where a phone has no room for "4 cards", the number stands alone.
  const isCrowded = look.phone && board.seats.length > MOST_UNCROWDED_SEATS;
  const [nearest, ...others] = board.seats.map((seat, index) =>
    drawSeat(isCrowded && index ? { ...seat, size: inDigits(seat.count, look.words) } : seat, look),
  );
  if (!board.clockwise) others.reverse();
  const perSide = SEATS_AT_EACH_SIDE[others.length];
  const arrow = board.clockwise ? "↻" : "↺";
  return h(
    "div.ck-table.ck-felt",
    { dir: "ltr", "data-seats": board.seats.length, "data-many": others.length > 3 },
    board.caption && h("p.ck-caption", { dir: "auto" }, board.caption),
    h(
      "div.ck-far",
      {},
      h("div.ck-left", {}, ...others.slice(0, perSide)),
      h("div.ck-top", {}, ...others.slice(perSide, others.length - perSide)),
      h("div.ck-right", {}, ...others.slice(others.length - perSide)),
    ),
    h(
      "div.ck-middle",
      { style: `--slots:${board.trick.slots.length}` },
      board.stock && drawStock(board.stock, board.dig),
      drawTrick(board, look),
      drawSetAside(board, look),
    ),
    h("div.ck-near", {}, nearest),
    h("span.ck-way", { role: "img", "aria-label": board.direction, title: board.direction }, arrow),
  );
}

/** @param {CardView[]} cards @param {Look} look */
function drawHand(cards, look) {
  return h(
    "div.ck-hand",
    { "data-votes": cards.some(({ votes }) => votes) },
    ...cards.map((card) => drawCard(card, look)),
  );
}

/** @param {SeatView} seat @param {Look} look */
function drawSeat(seat, look) {
  const hand = seat.cards
    ? drawHand(seat.cards, look)
    : h("div.ck-backs", {}, ...Array.from({ length: Math.min(seat.count, MOST_BACKS) }, () => face("ck-back")));
  const plate = h(
    "div.ck-plate",
    {},
    seat.face.length > 0 && drawPortrait(seat.face),
    h(
      "span.ck-name",
      { "data-badge": Boolean(seat.badge) },
      h("bdi", {}, seat.label),
      h("bdi.ck-size", {}, seat.badge || seat.size),
    ),
    seat.control && drawControl(seat.control, look),
  );
  // A bigger hand gets a bigger share of a phone's width.
  const share = Math.max(seat.cards?.length ?? 0, NARROWEST_SEAT_CARDS);
  const attributes = {
    "data-seat": seat.name,
    "data-key": seat.name,
    "data-place": `seat:${seat.name}`,
    style: `--share:${share}`,
  };
  return h(
    "div.ck-seat",
    { ...attributes, role: "group", "aria-label": seat.label, "aria-current": seat.turn && "true" },
    plate,
    hand,
  );
}

/** @param {StockView} stock @param {DigView | null} dig */
function drawStock(stock, dig) {
  const halves = stock.standing ? 2 : 1;
  const backs = Array.from({ length: stock.count ? halves : 0 }, () => face("ck-back"));
  const attributes = {
    "data-place": "stock",
    "data-standing": stock.standing && stock.count > 0,
    "data-mark": stock.lit && "lit",
    "aria-label": stock.label,
    style: `--depth:${stock.count}`,
  };
  const pile = stock.action
    ? h("button.ck-pile", { ...attributes, type: "button", "data-send": stock.action }, ...backs)
    : h("span.ck-pile", { ...attributes, role: "img" }, ...backs);
  const count = dig && h("b.ck-dug", { "aria-hidden": "true", "data-found": dig.found }, dig.text);
  return h(
    "div.ck-stock",
    { "data-zone": "stock" },
    pile,
    count,
    h("bdi.ck-label", { "aria-hidden": "true" }, stock.label),
  );
}

/** @param {TableBoard} board @param {Look} look */
function drawTrick({ trick }, look) {
  const slots = trick.slots.map((slot, index) =>
    h(
      "div.ck-slot",
      { "data-key": slot.player || index, "data-best": slot.best, title: slot.best && look.words.highest },
      h(
        "div.ck-spot",
        { "data-place": `slot:${slot.player}` },
        slot.card ? drawCard(slot.card, look) : h("bdi", {}, slot.word),
      ),
      h("bdi.ck-label", {}, slot.label || "\u00a0"),
    ),
  );
  return h(
    "div.ck-trick",
    { "data-zone": "trick" },
    h("bdi.ck-suit", {}, trick.label),
    h("div.ck-slots", {}, ...slots),
  );
}

/** @param {TableBoard} board @param {Look} look */
function drawSetAside({ last }, look) {
  const cards = h("div.ck-hand", { "data-place": "last" }, ...(last?.cards ?? []).map((card) => drawCard(card, look)));
  return h(
    "div.ck-last",
    { "data-zone": "set-aside", "data-empty": !last },
    cards,
    last && h("bdi.ck-label", {}, last.label),
  );
}
