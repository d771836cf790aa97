// This draws what only a live class has: the instructions for joining, and the standings.

import { drawQr } from "./blocks.js";
import { h } from "../dom.js";
import { drawPortrait } from "./parts.js";

/** An address may be broken after its "//", and before its port, its path or a word of its host's name. */
const ADDRESS_BREAKS = /(?<=\/\/)|(?<![:/])(?=:\d|\/|\.[a-z])/;

/** @param {string} address */
function drawAddress(address) {
  return h("p.ck-address", { dir: "ltr" }, ...address.split(ADDRESS_BREAKS).flatMap((part) => [part, h("wbr")]));
}

/**
 * Draw the address and QR code for joining the class, and the names of those who have joined.
 * @param {DoorBlock} door
 */
export function drawDoor({ words, address, code, count, names }) {
  const list = h(
    "ul",
    { "data-many": names.length > 24 },
    ...names.map((name) => h("li", { "data-key": name }, h("bdi", {}, name))),
  );
  return h(
    "div.ck-door",
    {},
    code && drawQr(code),
    h("div", {}, h("p", {}, words), drawAddress(address), h("p.ck-count", {}, count), list),
  );
}

/** @param {StandingsBlock} standings */
export function drawStandings({ podium, rows, door }) {
  /** @param {StandingView} row */
  const drawPlayer = ({ name, face }) => [drawPortrait(face), h("bdi", {}, name)];
  if (!podium) {
    const list = rows.map((row) =>
      h("li", { "data-rank": row.rank }, h("i", {}, row.place), ...drawPlayer(row), h("b", {}, row.wins)),
    );
    const size = ["few", "some", "many"][Number(rows.length > 5) + Number(rows.length > 12)];
    return h("div.ck-standings", {}, h("ol", { "data-size": size }, ...list), door && drawDoor(door));
  }
  const steps = [...new Set(rows.map(({ rank }) => rank))].map((rank) => {
    const tiedRows = rows.filter((row) => row.rank === rank);
    return h(
      "li",
      { "data-rank": rank },
      h("ul", { "data-many": tiedRows.length > 4 }, ...tiedRows.map((row) => h("li", {}, ...drawPlayer(row)))),
      h("p", {}, h("b", {}, tiedRows[0].place), tiedRows[0].wins),
    );
  });
  return h("ol.ck-podium", {}, ...steps);
}
