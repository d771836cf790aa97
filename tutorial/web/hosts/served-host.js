// The adapter for a page under `cangkul serve`. The page calls these as its parts arrive.

import { notebookAddresses, pageName } from "./address.js";
import { COURSE_BLOCKS } from "./course-blocks.js";
import { all } from "../dom.js";
import { offerLearners } from "./learner-menu.js";
import { removeNewcomerParts } from "./newcomers.js";
import { ServedPython } from "./served-python.js";
import { mount } from "../table.js";
import { showBroken, watchOutputs } from "./voila-outputs.js";
import { render } from "./widget-host.js";

const python = new ServedPython();
/** @type {(connected: Promise<unknown>) => void} */
let begin = () => {};
/** The first try to reach the kernel, once it has run the page's cells. @type {Promise<unknown>} */
const connected = new Promise((resolve) => {
  begin = resolve;
});

/** Draw the table that has just come, from the first view in the page itself. */
function show() {
  document.getElementById("ck-starting")?.remove();
  removeNewcomerParts(pageName());
  for (const script of all(document, ".ck-live > [data-setup]")) {
    /** @type {Setup} */
    const setup = JSON.parse(script.textContent ?? "");
    python.keys.push(setup.key);
    mount(/** @type {HTMLElement} */ (script.parentElement), setup, {
      ask: (message) => connected.then(() => python.ask(setup.key, message)),
      patience: 8000,
      ready: connected.then(() => {}),
      failure: new Promise((fail) => connected.then((socket) => socket || fail("lost"))),
      ...notebookAddresses(),
      ...COURSE_BLOCKS,
    });
  }
}

function connect() {
  removeEventListener("DOMContentLoaded", giveUp);
  show();
  watchOutputs();
  if (python.keys.length) begin(python.connect());
}

/** The page has ended before all its cells were run. Tables that have come look for another kernel. */
function giveUp() {
  const starting = document.getElementById("ck-starting");
  if (starting) showBroken(starting);
  else if (!python.keys.length) showBroken(all(document, ".ck-main")[0].appendChild(document.createElement("div")));
  connect();
}

offerLearners();
addEventListener("DOMContentLoaded", giveUp);

// `widget` is for a table inside another widget, which Voilà's front end draws.
Object.assign(window, { cangkul: { show, connect, widget: { render } } });
