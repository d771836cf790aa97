// This runs first on each page of the lab, and hides from JupyterLite every service worker but the lab's own.
//
// At its first start, JupyterLite unregisters all that it finds, and the site would then no longer work offline. If it
// left the site's worker in place but could still find it, it would use that in place of its own.

{
  const lab = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  const workers = navigator.serviceWorker;
  /** @param {ServiceWorkerRegistration | undefined} registration */
  const isTheLabs = (registration) => registration?.scope.startsWith(lab);
  if (workers) {
    const [getAll, getOne] = [workers.getRegistrations.bind(workers), workers.getRegistration.bind(workers)];
    workers.getRegistrations = async () => (await getAll()).filter(isTheLabs);
    workers.getRegistration = async (address) => [await getOne(address)].find(isTheLabs);
  }
}
