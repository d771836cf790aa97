// Gives a pupil the original of a notebook in the lab. Her own copy is kept, under another name.

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answered(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** JupyterLite keeps each edited file in this store, by its path. @param {string} path */
async function setAside(path) {
  const database = await answered(indexedDB.open(`JupyterLite Storage - ${new URL(".", location.href).pathname}`));
  if (!database.objectStoreNames.contains("files")) return database.close();
  const transaction = database.transaction("files", "readwrite");
  const files = transaction.objectStore("files");
  const [hers, taken] = await Promise.all([answered(files.get(path)), answered(files.getAllKeys())]);
  if (hers) {
    const numbered = (/** @type {number} */ count) => path.replace(/\.ipynb$/, ` (${count}).ipynb`);
    let count = 1;
    while (taken.includes(numbered(count))) count += 1;
    files.put({ ...hers, path: numbered(count), name: numbered(count).split("/").at(-1) }, numbered(count));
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
