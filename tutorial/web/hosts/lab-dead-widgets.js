// This runs on each page of the lab, and says what to do where a saved widget can no longer be drawn.
//
// The lab's kernel ends with its page, and a saved widget only names an object in that kernel. So when a pupil comes
// back to her notebook, JupyterLite shows an error in place of each table, or says for ever that it is loading.

{
  /** A live widget replaces its placeholder well within this time. */
  const PATIENCE_MS = 3000;
  const { placeholders, advice } = DEAD_WIDGET;
  // Our own notebooks have a folder for each language but English. The key "" has the advice for all other notebooks.
  const [folder] = (new URLSearchParams(location.search).get("path") ?? "").split("/");
  const words = advice[Object.hasOwn(advice, folder) ? folder : ""];
  /** The placeholders that were on the page at the last look. @type {Set<Node>} */
  let waiting = new Set();
  setInterval(() => {
    const texts = [...document.querySelectorAll(".jp-OutputArea-output")].flatMap(({ firstChild }) => firstChild ?? []);
    const stuck = texts.filter(({ nodeValue }) => placeholders.includes(nodeValue ?? ""));
    for (const text of stuck) if (waiting.has(text)) text.nodeValue = words;
    waiting = new Set(stuck);
  }, PATIENCE_MS);
}
