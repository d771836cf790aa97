// This draws the effects for success and for digging: stars, confetti, and earth that flies from the stock.

import { all, h } from "../dom.js";
import { drawPortrait, inDigits } from "./parts.js";
import { loadStars } from "../state/progress.js";

const CONFETTI_COLOURS = ["#ffd35c", "#ff7a8a", "#6cc5ff", "#7fd6ab", "#fff"];
const EARTH_COLOURS = ["#7a4a21", "#a9733a", "#4a2c12"];
const MOST_STARS_DRAWN = 3; // More stars than these are given as a number.
const STAR_PATH = "M12 1.5l3.2 6.8 7.3 1-5.4 5.2 1.4 7.4-6.5-3.6-6.5 3.6 1.4-7.4L1.5 9.3l7.3-1z";
const CUP_PATH =
  "M6 2h12v2h4v3a5 5 0 0 1-4.8 5A6 6 0 0 1 13.5 15v3H17v4H7v-4h3.5v-3a6 6 0 0 1-3.7-3A5 5 0 0 1 2 7V4h4zM4 6v1a3 3 0 0 0 2 2.8V6zm14 0v3.8A3 3 0 0 0 20 7V6z";

/** Return a cheer's own stars, plus those stored under its keys. @param {Cheer} cheer */
export function starsOf({ stars, keys }) {
  const stored = loadStars();
  return keys.reduce((sum, key) => sum + (stored[key] ?? 0), stars);
}

/** @param {Cheer} cheer @param {Look} look */
export function drawCheer(cheer, { words }) {
  /** @param {string} d @param {boolean} won */
  const shape = (d, won) =>
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": "true", "data-won": won }, h("path", { d }));
  const portraits = cheer.faces && h("span.ck-company", {}, ...cheer.faces.map(drawPortrait));
  if (!cheer.of) return h("div.ck-cheer", { "data-big": true }, cheer.big && shape(CUP_PATH, true), portraits);
  const stars = starsOf(cheer);
  const [earned, total] = [stars, cheer.of].map((count) => inDigits(count, words));
  const label = words.stars.replace("{earned}", earned).replace("{total}", total);
  const litCount = stars && Math.max(1, Math.round((stars / cheer.of) * MOST_STARS_DRAWN));
  const drawn = Array.from({ length: Math.min(cheer.of, MOST_STARS_DRAWN) }, (_star, index) =>
    shape(STAR_PATH, index < litCount),
  );
  const figure = cheer.of > MOST_STARS_DRAWN && h("b", { dir: "ltr" }, `${earned} / ${total}`);
  const attributes = { role: "img", "aria-label": label, "data-big": cheer.big, "data-total": Boolean(figure) };
  return h("div.ck-cheer", attributes, ...drawn, figure, portraits);
}

/**
 * Scatter coloured bits from a point of `parent`. They take no taps, and are removed after `time` ms. `reach` is in px.
 * @param {HTMLElement} parent
 * @param {{x: number, y: number}} from
 * @param {string[]} colours
 * @param {{count: number, reach: number, time: number}} burst
 */
function scatter(parent, from, colours, { count, reach, time }) {
  const layer = parent.appendChild(h("div.ck-bits", { "aria-hidden": "true" }));
  for (let index = 0; index < count; index += 1) {
    const bit = layer.appendChild(
      h("i", { style: `left:${from.x}px;top:${from.y}px;background:${colours[index % colours.length]}` }),
    );
    const [across, up] = [(Math.random() * 2 - 1) * reach, (0.3 + Math.random() * 0.7) * reach];
    const frames = [
      { transform: "none", easing: "ease-out" },
      {
        transform: `translate(${across * 0.6}px, ${-up}px) rotate(200deg)`,
        opacity: 1,
        offset: 0.35,
        easing: "ease-in",
      },
      { transform: `translate(${across}px, ${reach}px) rotate(600deg)`, opacity: 0 },
    ];
    bit.animate(frames, { duration: time * (0.7 + Math.random() * 0.3), fill: "forwards" });
  }
  setTimeout(() => layer.remove(), time);
}

/**
 * Animate the stars that were won, and throw confetti for a big success.
 * @param {HTMLElement} root
 * @param {Cheer} cheer
 */
export function celebrate(root, cheer) {
  all(root, ".ck-cheer [data-won]").forEach((star, index) => {
    star.animate(
      { scale: [0, 1.35, 1], rotate: ["-40deg", "8deg", "0deg"] },
      { duration: 420, delay: index * 140, fill: "backwards" },
    );
  });
  const [frame] = all(root, ".ck-frame");
  if (!frame || !cheer.big || (cheer.of && !starsOf(cheer))) return;
  const from = { x: frame.clientWidth / 2, y: frame.clientHeight * 0.45 };
  scatter(frame, from, CONFETTI_COLOURS, { count: 40, reach: Math.min(frame.clientWidth, 700) / 1.6, time: 1900 });
}

/**
 * Throw earth from the stock, more of it the longer the dig. Confetti flies instead when the suit turns up.
 * @param {HTMLElement} felt
 * @param {DigView} dig
 */
export function showDig(felt, { count, found }) {
  const [pile] = all(felt, ".ck-pile");
  const [box, origin] = [pile.getBoundingClientRect(), felt.getBoundingClientRect()];
  const from = { x: box.x - origin.x + box.width / 2, y: box.y - origin.y + box.height / 3 };
  const size = Math.min(count, 6);
  scatter(felt, from, found ? CONFETTI_COLOURS : EARTH_COLOURS, {
    count: found ? 20 : 6 + 2 * size,
    reach: 50 + 12 * size + (found ? 40 : 0),
    time: 700,
  });
  pile.animate({ rotate: ["0deg", "-7deg", "5deg", "0deg"] }, 260);
  all(felt, ".ck-dug")[0]?.animate({ scale: [2.2, 1] }, { duration: 300, easing: "ease-out" });
}
