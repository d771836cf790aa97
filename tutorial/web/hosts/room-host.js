// The adapter for a live class: a pupil's page, the board and the desk.

import { rememberInCookie, watchLanguageSwitch } from "./address.js";
import { json } from "../dom.js";
import { COURSE_BLOCKS } from "./course-blocks.js";
import { drawDoor, drawStandings } from "../draw/room.js";
import { AwaitedReplies } from "./replies.js";
import { RoomClient } from "../state/guest.js";
import { Socket } from "../state/socket.js";
import { mount } from "../table.js";

const LONG = 500; // Characters. The desk sends a longer action by a route of its own.
const LONGEST = 3_000_000; // Bytes, which that route takes.

/** @param {string} action @param {Socket} socket @returns {Promise<string>} Its token, or "" if it is too long. */
async function hold(action, socket) {
  const body = new Blob([action]);
  if (body.size > LONGEST) return "";
  const response = await fetch(`desk/paste${new URL(socket.address).search}`, { method: "POST", body });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/** @param {HostBlock} block @param {Look} look */
function drawRoomBlock(block, look) {
  if (block.kind === "door") return drawDoor(block);
  return block.kind === "standings" ? drawStandings(block) : COURSE_BLOCKS.drawBlock(block, look);
}

function start() {
  /** @type {RoomSetup} */
  const { setup, socket: address } = json("ck-room");
  const { room: role } = document.body.dataset;
  /** @type {AwaitedReplies<HostReply>} */
  const replies = new AwaitedReplies();
  /** @type {RoomClient} */
  let guest;

  /** @param {State | Answer | RoomFailure} message */
  function hear(message) {
    const wasAwaited = "id" in message && replies.settle(message.id, message);
    // The page asks again when a reply is slow, and only the first reply counts.
    if (wasAwaited) replies.waiting.clear();
    else if ("view" in message) guest.hear({ log: message.log, view: message.view });
  }

  const socket = new Socket(address, hear, (trouble) => guest.showSocketTrouble(trouble));
  /** @type {Host} */
  const host = {
    ask: async (message) => {
      const isLong = role === "desk" && (message.action ?? "").length > LONG;
      const held = isLong ? await hold(message.action ?? "", socket) : "";
      if (isLong && !held) return { error: "tooLong" };
      return replies.ask(held ? { ...message, action: null, held } : message, (sent) => socket.send(sent));
    },
    patience: 5000,
    page: "",
    link: (to) => to,
    watchAddress: () => {},
    clicker: role === "desk",
    drawBlock: drawRoomBlock,
    watchBlocks: COURSE_BLOCKS.watchBlocks,
  };
  mount(/** @type {HTMLElement} */ (document.getElementById("ck-table")), setup, host, (changed) => {
    guest = new RoomClient(setup, host, changed);
    return guest;
  });
  watchLanguageSwitch(rememberInCookie);
  // The board's pass is in a cookie now, and must not stand on the projector.
  if (role === "board") history.replaceState(null, "", `?lang=${setup.lang}`);
}

start();
