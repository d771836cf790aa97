// This is the host for a published site and for the single file.

import { isHomework, nearestLanguage, pageName, watchAddress, watchLanguageSwitch } from "./address.js";
import { removeNewcomerParts } from "./newcomers.js";
import { all, json } from "../dom.js";
import { copyText, download } from "../draw/paper.js";
import { COURSE_BLOCKS } from "./course-blocks.js";
import { askWhichLearner, offerLearners, showLearner } from "./learner-menu.js";
import { hostFor, pageAddress } from "./published.js";
import { Python, unpack } from "./python.js";
import { applySettings } from "../draw/settings.js";
import { loadLanguage, saveLanguage } from "../state/storage.js";
import { mount } from "../table.js";

/** How long a table further down the page may wait to be drawn. */
const LATER_TABLE_WAIT_MS = 300;
/** How long a page that needs no Python yet is left to be read, before Python is fetched. */
const READING_TIME_MS = 1500;

/**
 * Return the language to show: the address's, or else the last one chosen, or else the browser's.
 * @param {string[]} known  The codes of the site's languages.
 * @param {string} usual  The code of this page's own language.
 */
function wishedLanguage(known, usual) {
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  // A page in another language than English was linked to on purpose.
  const wishes = usual === "en" ? [asked, loadLanguage(), ...navigator.languages] : [asked];
  return wishes.map((wish) => nearestLanguage(wish, known)).find(Boolean) ?? usual;
}

/**
 * Remove the parts for newcomers if this learner is not one, and return a function for each table that is left.
 * Each function mounts its table, and returns the function that unmounts it.
 * @param {Published[]} tables
 * @param {Python} python
 * @param {Pick<Host, "page" | "link" | "watchAddress">} addresses
 * @returns {(() => () => void)[]}
 */
function mounters(tables, python, addresses) {
  const boxes = all(document, "[data-table]");
  removeNewcomerParts(addresses.page);
  return tables.flatMap((table, index) =>
    boxes[index].isConnected
      ? () => mount(boxes[index], table.setup, { ...hostFor(table, python, addresses), ...COURSE_BLOCKS })
      : [],
  );
}

/**
 * Make the address in each embed's snippet absolute, and make its button copy the snippet. The address is relative to
 * this page unless the site was published with its own address.
 */
function offerEmbeds() {
  for (const field of document.querySelectorAll("textarea[data-snippet]")) {
    if (!(field instanceof HTMLTextAreaElement)) continue;
    field.value = field.value.replace(/src="([^"]*)"/, (_all, path) => `src="${new URL(path, location.href)}"`);
    const button = /** @type {HTMLElement} */ (field.parentElement?.nextElementSibling);
    button.dataset.text = field.value;
    button.addEventListener("click", () => copyText(button, button.dataset.copied ?? ""));
  }
}

/** Wait until the browser has nothing else to do, or for at most `timeout` ms. @param {number} timeout */
function idle(timeout) {
  return new Promise((resolve) =>
    "requestIdleCallback" in window ? requestIdleCallback(resolve, { timeout }) : setTimeout(resolve),
  );
}

/**
 * Draw the tables of a site's page. Then fetch Python ahead of need, and save the course for offline use.
 * @param {Site} site
 * @param {string} offline  The address of the service worker.
 */
async function showSite(site, offline) {
  /** @type {Published[]} */
  const tables = json("ck-tables");
  const python = new Python(site);
  const page = pageName().replace(/^(index)?$/, site.start);
  const [first, ...laterMounters] = mounters(tables, python, {
    page,
    link: (to) => pageAddress(to, site.lang),
    watchAddress,
  });
  first?.();
  offerEmbeds();
  if (isHomework()) askWhichLearner();
  if (!tables.length) return; // Someone who only reads has no use for Python.
  for (const mountNext of laterMounters) await idle(LATER_TABLE_WAIT_MS).then(mountNext); // The first table answers meanwhile.
  // If the reader wants to save data, Python comes only for a tap that needs it, and the course is not saved.
  if (/** @type {any} */ (navigator).connection?.saveData || matchMedia("(prefers-reduced-data: reduce)").matches)
    return;
  const eager = tables.some((table) => table.eager);
  if (!eager) await new Promise((resolve) => setTimeout(resolve, READING_TIME_MS)).then(() => idle(READING_TIME_MS));
  if (eager || tables.some((table) => table.setup.first.view.lines.length)) await python.start({ quietly: !eager });
  // This comes last, so that saving the whole course does not slow the first lesson down.
  navigator.serviceWorker?.register(offline).catch(() => {});
}

/**
 * Show the single file's page that the address names, and follow the address as it changes. An address there ends in
 * #/lesson, or in #/lesson/fragment.
 * @param {Site} site
 */
async function showSingleFile(site) {
  const python = new Python({ ...site, parts: { ...site.parts, "words.zip": `words-${site.lang}` } });
  const pages = await (await unpack(`pages-${site.lang}`)).json();
  const body = /** @type {HTMLElement} */ (document.getElementById("ck-body"));
  /** @type {(() => void)[]} */
  let unmounters = [];

  function route() {
    const [, lesson = "", fragment] = location.hash.split("/");
    const name = Object.keys(pages).find((page) => encodeURI(page) === lesson) ?? site.start;
    const { title, dir, tables, body: html } = pages[name];
    const { hash } = location;
    const opened = () => location.hash === hash && history.replaceState(null, "", `#/${name}`);
    for (const unmount of unmounters) unmount();
    Object.assign(document.documentElement, { lang: site.lang, dir });
    document.title = title;
    body.innerHTML = html;
    showLearner();
    scrollTo(0, 0);
    [...body.querySelectorAll("[id]")].find(({ id }) => encodeURI(id) === fragment)?.scrollIntoView();
    unmounters = mounters(tables, python, {
      page: name,
      link: (to) => `#/${to.replace("#", "/")}`,
      watchAddress: (open) => fragment && open(fragment, opened),
    }).map((mountOne) => mountOne());
  }

  body.addEventListener("click", async (event) => {
    const anchor = event.target instanceof HTMLAnchorElement && event.target.getAttribute("href")?.match(/^#([^/]+)$/);
    if (anchor) {
      event.preventDefault(); // Following the link would change the address's fragment, which names the page.
      document.getElementById(decodeURIComponent(anchor[1]))?.scrollIntoView();
    }
    const name = event.target instanceof HTMLElement && event.target.dataset.download;
    if (!name) return;
    event.preventDefault();
    const text = (await (await unpack("downloads")).json())[name];
    download(name, new Blob([text]));
  });
  addEventListener("hashchange", route);
  route();
  python.start();
}

function start() {
  /** @type {Site} */
  const site = json("ck-site");
  offerLearners();
  const links = /** @type {HTMLAnchorElement[]} */ (all(document, "a[hreflang]"));
  const lang = wishedLanguage(
    links.map((link) => link.hreflang),
    site.lang,
  );
  const translation = links.find((link) => link.hreflang === lang && lang !== site.lang);
  applySettings();
  watchLanguageSwitch(saveLanguage);
  if (!site.offline) showSingleFile({ ...site, lang });
  else if (translation) location.replace(translation.href + (isHomework() ? "&homework" : "") + location.hash);
  else showSite(site, site.offline);
}

start();
