// The adapter for a live class: a pupil's page, the board and the desk.

import { rememberInCookie, watchLanguageSwitch } from "./address.js";
import { json } from "../dom.js";
import { drawRoomBlock } from "../draw/room.js";
import { Guest } from "../state/guest.js";
import { Socket } from "../state/socket.js";
import { mount } from "../table.js";

function start() {
  /** @type {RoomSetup} */
  const { setup, socket: address } = json("ck-room");
  const { room: role } = document.body.dataset;
  /** @type {Map<number | null, (reply: HostReply) => void>} */
  const asked = new Map();
  /** @type {Guest} */
  let guest;

  /** @param {State | Answer | RoomFailure} message */
  function hear(message) {
    const answered = "id" in message && asked.get(message.id);
    if (answered) {
      asked.clear();
      answered(message);
    } else if ("view" in message) {
      guest.hear({ log: message.log, view: message.view });
    }
  }

  const socket = new Socket(address, hear, (trouble) => guest.lineIs(trouble));
  /** @type {Host} */
  const host = {
    ask: (message) =>
      new Promise((resolve) => {
        asked.set(message.id, resolve);
        socket.send(message);
      }),
    patience: 5000,
    page: "",
    link: (to) => to,
    watchAddress: () => {},
    clicker: role === "desk",
    drawBlock: drawRoomBlock,
  };
  mount(/** @type {HTMLElement} */ (document.getElementById("ck-table")), setup, host, (changed) => {
    guest = new Guest(setup, host, changed);
    return guest;
  });
  watchLanguageSwitch(rememberInCookie);
  // The board's pass is in a cookie now, and must not stand on the projector.
  if (role === "board") history.replaceState(null, "", `?lang=${setup.lang}`);
}

start();
