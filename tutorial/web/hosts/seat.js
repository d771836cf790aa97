// A served page's seat in the room: which kernel is its own, and giving that up.

/** @param {Document} page */
function configOf(page) {
  return page.getElementById("jupyter-config-data");
}

/** @param {Document} page @returns {{baseUrl?: string, kernelId?: string}} */
export function pageConfig(page) {
  return JSON.parse(configOf(page)?.textContent || "{}");
}

/** @param {string | undefined} kernelId */
export function freeKernel(kernelId) {
  const body = new URLSearchParams({ _xsrf: document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" });
  if (kernelId) navigator.sendBeacon(`${pageConfig(document).baseUrl}voila/api/shutdown/${kernelId}`, body);
}

/** Make the kernel of another copy of this page its own. @param {Document} copy */
export function takeKernelOf(copy) {
  configOf(document)?.replaceChildren(JSON.stringify(pageConfig(copy)));
}
