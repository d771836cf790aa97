// This draws, for the map, how many of the learner's choices were good in the games that she reviewed last.

import { h } from "../dom.js";
import { inDigits } from "./parts.js";
import { loadReviews } from "../state/reviews.js";

const MOST_BARS = 8; // So many fit a phone, with their figures.

/** Draw nothing until a game has been reviewed, and no bars until two have. @param {GoodChoicesWords} says @param {Look} look */
export function drawGoodChoices({ latest, each }, { words }) {
  const games = loadReviews().slice(-MOST_BARS);
  const counted = games.slice(-latest.length);
  if (!counted.length) return null;
  /** @param {"good" | "total"} part */
  const sumOf = (part) =>
    inDigits(
      counted.reduce((sum, game) => sum + game[part], 0),
      words,
    );
  const sentence = latest[counted.length - 1].replace("{good}", sumOf("good")).replace("{total}", sumOf("total"));
  const bars = games.map((game) =>
    h(
      "li",
      { "data-counted": counted.includes(game), style: `--share:${Math.round((100 * game.good) / game.total)}%` },
      h("bdi", { dir: "ltr" }, `${inDigits(game.good, words)}/${inDigits(game.total, words)}`),
    ),
  );
  return h(
    "div.ck-good-choices",
    { "data-zone": "good-choices" },
    h("p", {}, h("b", {}, sentence), games.length > 1 && h("small", {}, each)),
    games.length > 1 && h("ol", { "aria-label": each }, ...bars),
  );
}
