// This adds motion and sound when the view changes. The page is in its final state throughout.

import { all } from "../dom.js";
import { celebrate, showDig } from "./joy.js";
import { animate, flightsBetween, shake } from "./motion.js";
import { playTune } from "./sound.js";

/** Each card of a dig sounds higher than the last, up to this. */
const HIGHEST_DIG_SEMITONES = 24;

/**
 * Return the view's cheer if it is a success that the old view had not yet shown, or else null.
 * @param {PageView} old
 * @param {PageView} view
 */
function newCheer(old, view) {
  const isSuccess = view.cheer?.big || view.cheer?.of;
  return !isSuccess || (old.cheer && old.topic === view.topic) ? null : view.cheer;
}

/**
 * Return the dig if one more card of it lies between two boards, or else null.
 * @param {Board | undefined} old
 * @param {Board} board
 */
function newDig(old, board) {
  return board.kind === "table" && flightsBetween(old, board).length ? board.dig : null;
}

/** @param {HTMLElement} root @param {PageView} old @param {PageView} view @param {Map<string, Box>[]} before */
export function animateChange(root, old, view, before) {
  all(root, ".ck-felt").forEach((felt, index) => {
    const [oldBoard, board] = [old.boards[index], view.boards[index]];
    const dig = newDig(oldBoard, board);
    animate(felt, before[index] ?? new Map(), flightsBetween(oldBoard, board));
    if (dig) showDig(felt, dig);
  });
  all(root, '[data-mark="wrong"]').forEach(shake);
  const cheer = newCheer(old, view);
  if (cheer) celebrate(root, cheer);
}

/** @param {PageView} old @param {PageView} view @param {boolean} answersTap */
export function playChangeSound(old, view, answersTap) {
  const [[oldBoard], [board]] = [old.boards, view.boards];
  const [cheer, dig] = [newCheer(old, view), board && newDig(oldBoard, board)];
  if (cheer) playTune(cheer.big ? "fanfare" : "chime");
  else if (answersTap && view.lines.some(({ tone }) => tone === "bad")) playTune("buzz");
  else if (dig?.found) playTune("found");
  else if (dig) playTune("scrape", Math.min(2 * dig.count, HIGHEST_DIG_SEMITONES));
  else if (board && flightsBetween(oldBoard, board).length) playTune("card");
}
