// This animates cards from where they were to where they are. The page is in its final state throughout.

import { all, h } from "../dom.js";
import { face } from "./parts.js";

/** How long a card takes to move. It lands before the quickest bot has moved again. */
const TRAVEL_MS = 260;
/** The gap between the cards of a dig, or of a toppled stock. */
const STAGGER_MS = 25;
/** The most cards of one dig that are animated, so that the last has landed before the next move. */
const MOST_FLYING_CARDS = 6;
/** A card may fly to a whole seat, and must not grow to that width. */
const WIDEST_CARD_PX = 90;
/** How much a card that is dug up is enlarged on its way. */
const DUG_CARD_SCALE = 1.9;
/** How long a finished trick rests on the table before it is cleared. */
const TRICK_REST_MS = 480;

/**
 * Cancel the felt's animations, and return where each card and each `data-place` is, measured from the felt's corner.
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
    boxes.set(card ?? place, {
      x: x - origin.x,
      y: y - origin.y,
      width: card ? width : Math.min(width, WIDEST_CARD_PX),
    });
  }
  return boxes;
}

/**
 * Animate the cards of a felt that has just been redrawn, from the boxes that they had `before`. `flights` has the ways
 * that cards went, if the game has just moved forward.
 * @param {HTMLElement} felt
 * @param {Map<string, Box>} before
 * @param {Flight[]} flights
 */
export function animate(felt, before, flights) {
  const after = measure(felt);
  const clearsTrick = flights.some(({ path }) => path.length > 2);
  const cards = new Map(all(felt, "[data-card]").map((card) => [card.dataset.card ?? "", card]));
  flights.forEach(({ card, art, path }, index) => {
    const stops = path.map((place) => before.get(place) ?? after.get(place));
    stops[0] = before.get(card ?? "") ?? stops[0];
    stops[stops.length - 1] = after.get(card ?? "") ?? after.get(path[path.length - 1]);
    const knownStops = stops.filter((stop) => stop !== undefined);
    if (knownStops.length < 2) return;
    const element = cards.get(card ?? "");
    cards.delete(card ?? "");
    const delay = path[0] === "stock" ? index * STAGGER_MS : 0;
    const route = clearsTrick && knownStops.length === 2 ? [knownStops[0], ...knownStops] : knownStops;
    if (element && path[0] === "stock" && flights.length === 1) flyDugCard(element, felt, knownStops[0], knownStops[1]);
    else fly(element ?? addStandIn(felt, art, knownStops[knownStops.length - 1]), route, delay, !element);
  });
  for (const [code, element] of cards) {
    const [from, to] = [before.get(code), after.get(code)];
    if (from && to && Math.hypot(from.x - to.x, from.y - to.y) > 1) fly(element, [from, to], 0, false);
  }
  if (clearsTrick) {
    for (const label of all(felt, ".ck-trick bdi")) {
      label.animate({ opacity: [0, 0, 1], offset: [0, 0.8, 1] }, 2 * TRAVEL_MS + TRICK_REST_MS);
    }
  }
}

/**
 * Add a stand-in to the felt for a card that ends up covered.
 * @param {HTMLElement} felt
 * @param {string} art
 * @param {Box} box
 */
function addStandIn(felt, art, { x, y, width }) {
  return felt.appendChild(h("span.ck-ghost", { style: `left:${x}px;top:${y}px;width:${width}px` }, face(art)));
}

/**
 * Move a card through its stops. With more than two, it rests at the second.
 * @param {HTMLElement} element
 * @param {Box[]} stops
 * @param {number} delay
 * @param {boolean} removeAfter
 */
function fly(element, stops, delay, removeAfter) {
  const end = stops[stops.length - 1];
  const rests = stops.length > 2;
  const duration = rests ? 2 * TRAVEL_MS + TRICK_REST_MS : TRAVEL_MS;
  const offsets = rests ? [0, TRAVEL_MS / duration, 1 - TRAVEL_MS / duration, 1] : [0, 1];
  const frames = (rests ? [stops[0], stops[1], stops[1], end] : stops).map((stop, index) => ({
    transform: transformTo(stop, end),
    offset: offsets[index],
    easing: "ease-in-out",
    zIndex: 2,
  }));
  const flight = element.animate(frames, { duration, delay, fill: "backwards" });
  if (removeAfter) flight.onfinish = flight.oncancel = () => element.remove();
}

/**
 * Animate a card that is dug up in sight, showing it enlarged on its way.
 * @param {HTMLElement} card
 * @param {HTMLElement} felt
 * @param {Box} from
 * @param {Box} to
 */
function flyDugCard(card, felt, from, to) {
  const width = to.width * DUG_CARD_SCALE;
  const middle = { x: (felt.clientWidth - width) / 2, y: from.y - width / 3, width };
  const offsets = [0, 0.3, 0.7, 1];
  // The card passes over the stock, where a quick digger's next tap is aimed.
  const pointerEvents = felt.querySelector(".ck-dug[data-found]") ? "auto" : "none";
  const frames = [from, middle, middle, to].map((stop, index) => ({
    transform: transformTo(stop, to),
    offset: offsets[index],
    easing: "ease-out",
    zIndex: 3,
    pointerEvents,
  }));
  card.animate(frames, 3 * TRAVEL_MS);
}

/** Return the transform that shows at `stop` a card that really lies at `end`. @param {Box} stop @param {Box} end */
function transformTo({ x, y, width }, end) {
  return `translate(${x - end.x}px, ${y - end.y}px) scale(${width / end.width})`;
}

/** @param {HTMLElement} element */
export function shake(element) {
  element.animate({ translate: ["0", "-6px", "6px", "-4px", "4px", "0"] }, 320);
}

/**
 * Return the last move's flights, if that move is what lies between two boards.
 * @param {Board | undefined} old
 * @param {Board} board
 */
export function flightsBetween(old, board) {
  if (old?.kind !== "table" || board.kind !== "table") return [];
  const moves = board.ply - old.ply;
  const isOneDig = moves > 1 && moves <= (board.dig?.count ?? 0) && !board.flights[0]?.card;
  if (isOneDig) return Array(Math.min(moves, MOST_FLYING_CARDS)).fill(board.flights).flat();
  if (!old.held) return moves === 1 ? board.flights : [];
  // From a trick that was held on the table, its last card has only the rest of its way to go.
  const released = board.ply === old.ply && !board.held;
  return released ? board.flights.map((flight) => ({ ...flight, path: flight.path.slice(-2) })) : [];
}
