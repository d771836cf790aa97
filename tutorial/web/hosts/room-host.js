// This is the host for the pages of a live class: a pupil's page, the board and the desk.

import { rememberInCookie, watchLanguageSwitch } from "./address.js";
import { json } from "../dom.js";
import { COURSE_BLOCKS } from "./course-blocks.js";
import { drawDoor, drawStandings } from "../draw/room.js";
import { AwaitedReplies } from "./replies.js";
import { RoomClient } from "../state/guest.js";
import { Socket } from "../state/socket.js";
import { mount } from "../table.js";

/** The desk sends a longer action than this by a route of its own, and not by its socket. */
const LONGEST_SOCKET_ACTION_CHARS = 500;
/** The most that this route takes. hosts/teach/pasting.py has the same limit. */
const LONGEST_PASTE_BYTES = 3_000_000;

/**
 * Post a long action to the server, which holds it. Return the token to send in its place, or "" if it is too long.
 * @param {string} action
 * @param {Socket} socket
 * @returns {Promise<string>}
 */
async function postLongAction(action, socket) {
  const body = new Blob([action]);
  if (body.size > LONGEST_PASTE_BYTES) return "";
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
  let client;

  /** @param {State | Answer | RoomFailure} message */
  function hear(message) {
    const wasAwaited = "id" in message && replies.settle(message.id, message);
    // The page asks again when a reply is slow, and only the first reply counts.
    if (wasAwaited) replies.waiting.clear();
    else if ("view" in message) client.hear({ log: message.log, view: message.view });
  }

  const socket = new Socket(address, hear, (trouble) => client.showSocketTrouble(trouble));
  /** @type {Host} */
  const host = {
    ask: async (message) => {
      const isLong = role === "desk" && (message.action ?? "").length > LONGEST_SOCKET_ACTION_CHARS;
      const held = isLong ? await postLongAction(message.action ?? "", socket) : "";
      if (isLong && !held) return { error: "tooLong" };
      return replies.ask(held ? { ...message, action: null, held } : message, (sent) => socket.send(sent));
    },
    patience: 5000,
    page: "",
    link: (to) => to,
    watchAddress: () => {},
    clicker: role === "desk",
    ...COURSE_BLOCKS,
    drawBlock: drawRoomBlock,
  };
  mount(/** @type {HTMLElement} */ (document.getElementById("ck-table")), setup, host, (changed) => {
    client = new RoomClient(setup, host, changed);
    return client;
  });
  watchLanguageSwitch(rememberInCookie);
  // The server has put the board's pass in a cookie, and the address on the projector must not show it.
  if (role === "board") history.replaceState(null, "", `?lang=${setup.lang}`);
}

start();
