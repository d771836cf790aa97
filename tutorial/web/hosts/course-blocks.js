// This draws and watches the blocks that a page of the course has and an embed lacks: the map, handing in, and a
// teacher's results. Such a page also keeps a learner's place, so it brings old storage up to date.

import { isHomework } from "./address.js";
import { h } from "../dom.js";
import { drawHandIn, watchHandIn } from "../draw/hand-in.js";
import { drawMap } from "../draw/map.js";
import { drawPaste, watchPaste } from "../draw/paste.js";
import { drawMissed, drawNames, drawRoster } from "../draw/results.js";
import { drawTeacherFile, watchTeacherFile } from "../draw/teacher-file.js";
import { watchBrowserBack } from "../input/browser-back.js";
import { migrate } from "../state/migrations.js";

/** @type {Required<Pick<Host, "migrate" | "drawBlock" | "watchBlocks">>} */
export const COURSE_BLOCKS = {
  migrate,
  drawBlock(block, look) {
    switch (block.kind) {
      case "hand-in":
        return drawHandIn(block, isHomework());
      case "map":
        return drawMap(block, look);
      case "paste":
        return drawPaste(block);
      case "missed":
        return drawMissed(block, look);
      case "roster":
        return drawRoster(block, look);
      case "names":
        return drawNames(block, look);
      case "teacher-file":
        return drawTeacherFile(block, look);
      default:
        return h("div");
    }
  },
  watchBlocks(root, table) {
    watchHandIn(root, table);
    watchPaste(root, table);
    watchTeacherFile(root, table);
    watchBrowserBack(root, table.send);
  },
};
