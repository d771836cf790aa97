// This is the host for a page under `cangkul serve`. The page arrives piece by piece, as its kernel runs the cells.
// It calls `cangkul.show` after each table, and `cangkul.connect` at its end.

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
/** Settle `connected`. @type {(connected: Promise<unknown>) => void} */
let resolveConnected = () => {};
/** The first try to reach the kernel, once it has run the page's cells. @type {Promise<unknown>} */
const connected = new Promise((resolve) => {
  resolveConnected = resolve;
});

/** Draw each table that has arrived since the last call, from the first view that the page itself holds. */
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
      isWorking: () => python.isWorking,
      ready: connected.then(() => {}),
      failure: new Promise((fail) => connected.then((socket) => socket || fail("lost"))),
      ...notebookAddresses(),
      ...COURSE_BLOCKS,
    });
  }
}

/** Connect the page's tables to its kernel, which has finished running the cells. */
function connect() {
  removeEventListener("DOMContentLoaded", onCutShort);
  show();
  watchOutputs();
  if (python.keys.length) resolveConnected(python.connect());
}

/**
 * Deal with a page that has ended before all its cells were run. Show that it is broken, or let the tables that did
 * arrive look for another kernel.
 */
function onCutShort() {
  const starting = document.getElementById("ck-starting");
  if (starting) showBroken(starting);
  else if (!python.keys.length) showBroken(all(document, ".ck-main")[0].appendChild(document.createElement("div")));
  connect();
}

offerLearners();
addEventListener("DOMContentLoaded", onCutShort);

// `widget` is for a table inside another widget, which Voilà's front end draws.
Object.assign(window, { cangkul: { show, connect, widget: { render } } });
