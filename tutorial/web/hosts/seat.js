// These functions find which kernel belongs to a served page, free it, or replace it.

/** @param {Document} page */
function configOf(page) {
  return page.getElementById("jupyter-config-data");
}

/**
 * Return the configuration that Voilà has put into a page.
 * @param {Document} page
 * @returns {{baseUrl?: string, kernelId?: string}}
 */
export function pageConfig(page) {
  return JSON.parse(configOf(page)?.textContent || "{}");
}

/** @param {string | undefined} kernelId */
export function freeKernel(kernelId) {
  const body = new URLSearchParams({ _xsrf: document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" });
  if (kernelId) navigator.sendBeacon(`${pageConfig(document).baseUrl}voila/api/shutdown/${kernelId}`, body);
}

/** Make this page use the kernel of another copy of it. @param {Document} copy */
export function takeKernelOf(copy) {
  configOf(document)?.replaceChildren(JSON.stringify(pageConfig(copy)));
}
