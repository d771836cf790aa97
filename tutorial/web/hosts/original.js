// This gives a pupil the original of a notebook in the lab. Her own copy is kept, under another name.

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Rename the pupil's copy of a notebook to a free, numbered name. JupyterLite keeps each edited file in IndexedDB, by
 * its path.
 * @param {string} path
 */
async function setAside(path) {
  const database = await resultOf(indexedDB.open(`JupyterLite Storage - ${new URL(".", location.href).pathname}`));
  if (!database.objectStoreNames.contains("files")) return database.close();
  const transaction = database.transaction("files", "readwrite");
  const files = transaction.objectStore("files");
  const [editedCopy, takenPaths] = await Promise.all([resultOf(files.get(path)), resultOf(files.getAllKeys())]);
  if (editedCopy) {
    const numbered = (/** @type {number} */ count) => path.replace(/\.ipynb$/, ` (${count}).ipynb`);
    let count = 1;
    while (takenPaths.includes(numbered(count))) count += 1;
    files.put({ ...editedCopy, path: numbered(count), name: numbered(count).split("/").at(-1) }, numbered(count));
    files.delete(path);
  }
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  database.close();
}

const path = new URLSearchParams(location.search).get("path") ?? "";
document.querySelector("[data-action=original]")?.addEventListener(
  "click",
  async () => {
    await setAside(path);
    location.replace(`notebooks/index.html?path=${encodeURIComponent(path)}`);
  },
  { once: true },
);
