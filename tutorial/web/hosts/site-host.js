// The adapter for a published site and for the single file.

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

const LATER_TABLE_WAIT_MS = 300; // ms for which a table further down the page may wait to be drawn.
const READING_TIME_MS = 1500; // ms for a page that needs no Python yet to be read, before we fetch it.

/** The address's language, or else the last one chosen, or else the browser's. @param {string[]} known @param {string} usual */
function wishedLanguage(known, usual) {
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  // A page in another language than English was linked to on purpose.
  const wishes = usual === "en" ? [asked, loadLanguage(), ...navigator.languages] : [asked];
  return wishes.map((wish) => nearestLanguage(wish, known)).find(Boolean) ?? usual;
}

/** @param {Published[]} tables @param {Python} python @param {Pick<Host, "page" | "link" | "watchAddress">} addresses
 * @returns {(() => () => void)[]} For each table that this learner gets, the call that mounts it. */
function mounters(tables, python, addresses) {
  const places = all(document, "[data-table]");
  removeNewcomerParts(addresses.page);
  return tables.flatMap((table, index) =>
    places[index].isConnected
      ? () => mount(places[index], table.setup, { ...hostFor(table, python, addresses), ...COURSE_BLOCKS })
      : [],
  );
}

/** A snippet names its embed from beside this page, unless the site was told its address. */
function offerEmbeds() {
  for (const field of document.querySelectorAll("textarea[data-snippet]")) {
    if (!(field instanceof HTMLTextAreaElement)) continue;
    field.value = field.value.replace(/src="([^"]*)"/, (_all, path) => `src="${new URL(path, location.href)}"`);
    const button = /** @type {HTMLElement} */ (field.parentElement?.nextElementSibling);
    button.dataset.text = field.value;
    button.addEventListener("click", () => copyText(button, button.dataset.copied ?? ""));
  }
}

/** Settles when the browser has nothing else to do. @param {number} timeout  Or after so many ms. */
function idle(timeout) {
  return new Promise((resolve) =>
    "requestIdleCallback" in window ? requestIdleCallback(resolve, { timeout }) : setTimeout(resolve),
  );
}

/** @param {Site} site @param {string} offline */
async function showSite(site, offline) {
  /** @type {Published[]} */
  const tables = json("ck-tables");
  const python = new Python(site);
  const page = pageName().replace(/^(index)?$/, site.start);
  const [first, ...rest] = mounters(tables, python, { page, link: (to) => pageAddress(to, site.lang), watchAddress });
  first?.();
  offerEmbeds();
  if (isHomework()) askWhichLearner();
  if (!tables.length) return; // Someone who only reads has no use for Python.
  for (const mountNext of rest) await idle(LATER_TABLE_WAIT_MS).then(mountNext); // The first table answers meanwhile.
  // Then Python comes only for a tap that needs it, and the course is not saved.
  if (/** @type {any} */ (navigator).connection?.saveData || matchMedia("(prefers-reduced-data: reduce)").matches)
    return;
  const eager = tables.some((table) => table.eager);
  if (!eager) await new Promise((resolve) => setTimeout(resolve, READING_TIME_MS)).then(() => idle(READING_TIME_MS));
  if (eager || tables.some((table) => table.setup.first.view.lines.length)) await python.start({ quietly: !eager });
  // Only now, so that saving the whole course does not slow the first lesson down.
  navigator.serviceWorker?.register(offline).catch(() => {});
}

/** In the single file an address ends in #/lesson, or #/lesson/fragment. @param {Site} site */
async function showSingleFile(site) {
  const python = new Python({ ...site, parts: { ...site.parts, "words.zip": `words-${site.lang}` } });
  const pages = await (await unpack(`pages-${site.lang}`)).json();
  const body = /** @type {HTMLElement} */ (document.getElementById("ck-body"));
  /** @type {(() => void)[]} */
  let mounted = [];

  function route() {
    const [, lesson = "", fragment] = location.hash.split("/");
    const name = Object.keys(pages).find((each) => encodeURI(each) === lesson) ?? site.start;
    const { title, dir, tables, body: html } = pages[name];
    const { hash } = location;
    const opened = () => location.hash === hash && history.replaceState(null, "", `#/${name}`);
    for (const unmount of mounted) unmount();
    Object.assign(document.documentElement, { lang: site.lang, dir });
    document.title = title;
    body.innerHTML = html;
    showLearner();
    scrollTo(0, 0);
    [...body.querySelectorAll("[id]")].find(({ id }) => encodeURI(id) === fragment)?.scrollIntoView();
    mounted = mounters(tables, python, {
      page: name,
      link: (to) => `#/${to.replace("#", "/")}`,
      watchAddress: (open) => fragment && open(fragment, opened),
    }).map((mountOne) => mountOne());
  }

  body.addEventListener("click", async (event) => {
    const place = event.target instanceof HTMLAnchorElement && event.target.getAttribute("href")?.match(/^#([^/]+)$/);
    if (place) {
      event.preventDefault(); // Here the address's fragment names the page.
      document.getElementById(decodeURIComponent(place[1]))?.scrollIntoView();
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
  const elsewhere = links.find((link) => link.hreflang === lang && lang !== site.lang);
  applySettings();
  watchLanguageSwitch(saveLanguage);
  if (!site.offline) showSingleFile({ ...site, lang });
  else if (elsewhere) location.replace(elsewhere.href + (isHomework() ? "&homework" : "") + location.hash);
  else showSite(site, site.offline);
}

start();
