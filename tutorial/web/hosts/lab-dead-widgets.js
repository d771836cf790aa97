// This runs on each page of the lab, and says what to do where a saved widget can no longer be drawn.
//
// The lab's kernel ends with its page, and a saved widget only names an object in that kernel. So when a pupil comes
// back to her notebook, JupyterLite shows an error in English in place of each table.

{
  const { error, advice } = DEAD_WIDGET;
  // Our own notebooks have a folder for each language but English. The key "" has the advice for all other notebooks.
  const [folder] = (new URLSearchParams(location.search).get("path") ?? "").split("/");
  const words = advice[Object.hasOwn(advice, folder) ? folder : ""];
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node.nodeValue === error) node.nodeValue = words;
  }).observe(document, { childList: true, subtree: true });
}
