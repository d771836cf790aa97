// This draws the end of a game over the felt: a large picture of the winner, and everyone's score.

import { h } from "../dom.js";
import { drawPortrait, learnerFaceLayers } from "./parts.js";

/** @param {Finisher} player */
function portraitOf({ face, isLearner, hasWon }) {
  const layers = face.length || !isLearner ? face : learnerFaceLayers(hasWon ? "glad" : "calm");
  return layers.length > 0 && drawPortrait(layers);
}

/** @param {EndingView} ending */
export function drawEnding({ words, heading, large, players }) {
  const featured = players.find(({ name }) => name === large) ?? players[0];
  const scores = players.map((player) =>
    h("li", { "data-own": player.isLearner }, portraitOf(player), h("bdi", {}, player.label), h("b", {}, player.score)),
  );
  return h(
    "div.ck-ending",
    {},
    h("p.ck-winner", { "aria-hidden": "true" }, portraitOf(featured), h("bdi", {}, words)),
    h("small", {}, heading),
    h("ol", { "aria-label": heading }, ...scores),
  );
}
