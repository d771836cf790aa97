// Cards travel from where they were to where they are. The page is in its final state throughout.

import { all, h } from "../dom.js";
import { face } from "./parts.js";

const TRAVEL = 260; // ms. Over before the quickest bot has moved again.
const STAGGER = 25; // ms between the cards of a dig, or of a toppled stock.
const MOST_FLYING = 6; // Cards of one dig. The last has landed before the next move.
const WIDEST_CARD = 90; // px. A place may be a whole seat, and a card must not grow to that.
const HELD_UP = 1.9; // Times its size.
const HOLD = 480; // A finished trick rests on the table before it is cleared.

/**
 * Where each card and each place is, measured from the felt's corner.
 * @param {HTMLElement} felt
 * @returns {Map<string, Box>}
 */
export function measure(felt) {
  for (const animation of felt.getAnimations({ subtree: true })) animation.cancel();
  const origin = felt.getBoundingClientRect();
  const boxes = new Map();
  for (const element of all(felt, "[data-card], [data-place]")) {
    const { card, place } = element.dataset;
    const shape = (place && element.querySelector(".ck-backs > :last-child, .ck-hand > :last-child")) || element;
    const { x, y, width } = shape.getBoundingClientRect();
    boxes.set(card ?? place, { x: x - origin.x, y: y - origin.y, width: card ? width : Math.min(width, WIDEST_CARD) });
  }
  return boxes;
}

/**
 * @param {HTMLElement} felt  As it is now.
 * @param {Map<string, Box>} before
 * @param {Flight[]} flights  The ways that cards went, if the game has just moved forward.
 */
export function animate(felt, before, flights) {
  const after = measure(felt);
  const clearing = flights.some(({ path }) => path.length > 2);
  const cards = new Map(all(felt, "[data-card]").map((card) => [card.dataset.card ?? "", card]));
  flights.forEach(({ card, art, path }, index) => {
    const stops = path.map((place) => before.get(place) ?? after.get(place));
    stops[0] = before.get(card ?? "") ?? stops[0];
    stops[stops.length - 1] = after.get(card ?? "") ?? after.get(path[path.length - 1]);
    const known = stops.filter((stop) => stop !== undefined);
    if (known.length < 2) return;
    const element = cards.get(card ?? "");
    cards.delete(card ?? "");
    const wait = path[0] === "stock" ? index * STAGGER : 0;
    const holds = clearing && known.length === 2 ? [known[0], ...known] : known;
    if (element && path[0] === "stock" && flights.length === 1) unearth(element, felt, known[0], known[1]);
    else fly(element ?? ghost(felt, art, known[known.length - 1]), holds, wait, !element);
  });
  for (const [code, element] of cards) {
    const [from, to] = [before.get(code), after.get(code)];
    if (from && to && Math.hypot(from.x - to.x, from.y - to.y) > 1) fly(element, [from, to], 0, false);
  }
  if (clearing) {
    for (const words of all(felt, ".ck-trick bdi")) {
      words.animate({ opacity: [0, 0, 1], offset: [0, 0.8, 1] }, 2 * TRAVEL + HOLD);
    }
  }
}

/** A stand-in for a card that ends up covered. @param {HTMLElement} felt @param {string} art @param {Box} box */
function ghost(felt, art, { x, y, width }) {
  return felt.appendChild(h("span.ck-ghost", { style: `left:${x}px;top:${y}px;width:${width}px` }, face(art)));
}

/** @param {HTMLElement} element @param {Box[]} stops @param {number} delay @param {boolean} vanish */
function fly(element, stops, delay, vanish) {
  const end = stops[stops.length - 1];
  const rests = stops.length > 2;
  const duration = rests ? 2 * TRAVEL + HOLD : TRAVEL;
  const offsets = rests ? [0, TRAVEL / duration, 1 - TRAVEL / duration, 1] : [0, 1];
  const frames = (rests ? [stops[0], stops[1], stops[1], end] : stops).map((stop, index) => ({
    transform: placed(stop, end),
    offset: offsets[index],
    easing: "ease-in-out",
    zIndex: 2,
  }));
  const flight = element.animate(frames, { duration, delay, fill: "backwards" });
  if (vanish) flight.onfinish = flight.oncancel = () => element.remove();
}

/** A card that is dug up in sight is held up large on its way. @param {HTMLElement} card @param {HTMLElement} felt @param {Box} from @param {Box} to */
function unearth(card, felt, from, to) {
  const width = to.width * HELD_UP;
  const middle = { x: (felt.clientWidth - width) / 2, y: from.y - width / 3, width };
  const offsets = [0, 0.3, 0.7, 1];
  // It passes over the stock, where a quick digger's next tap is aimed.
  const pointerEvents = felt.querySelector(".ck-dug[data-found]") ? "auto" : "none";
  const frames = [from, middle, middle, to].map((stop, index) => ({
    transform: placed(stop, to),
    offset: offsets[index],
    easing: "ease-out",
    zIndex: 3,
    pointerEvents,
  }));
  card.animate(frames, 3 * TRAVEL);
}

/** The transform that shows at `stop` a card whose place is `end`. @param {Box} stop @param {Box} end */
function placed({ x, y, width }, end) {
  return `translate(${x - end.x}px, ${y - end.y}px) scale(${width / end.width})`;
}

/** @param {HTMLElement} element */
export function shake(element) {
  element.animate({ translate: ["0", "-6px", "6px", "-4px", "4px", "0"] }, 320);
}

/**
 * The last move's flights, if that move is what lies between two boards.
 * @param {Board | undefined} old
 * @param {Board} board
 */
export function flightsBetween(old, board) {
  if (old?.kind !== "table" || board.kind !== "table") return [];
  const moves = board.ply - old.ply;
  const isOneDig = moves > 1 && moves <= (board.dig?.count ?? 0) && !board.flights[0]?.card;
  if (isOneDig) return Array(Math.min(moves, MOST_FLYING)).fill(board.flights).flat();
  if (!old.held) return moves === 1 ? board.flights : [];
  // From a trick that was held on the table, its last card has only the rest of its way to go.
  const released = board.ply === old.ply && !board.held;
  return released ? board.flights.map((flight) => ({ ...flight, path: flight.path.slice(-2) })) : [];
}
