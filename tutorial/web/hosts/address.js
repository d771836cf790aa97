// This reads and changes a page's address: its name, its language, and the fragment after #, which holds a lesson's
// step or a shared position.

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/**
 * Return whether the page was opened as homework. Its address then stays whole, for the next learner on this device.
 */
export function isHomework() {
  return new URLSearchParams(location.search).has("homework");
}

/**
 * Call `open` with the address's fragment, at once and whenever it changes. The fragment stays in the address until it
 * has been opened and saved, so that a reload cannot lose it. Then it is removed, so that a reload keeps the learner's
 * place.
 * @type {Host["watchAddress"]}
 */
export function watchAddress(open, signal) {
  const openFragment = () => {
    const { hash } = location;
    if (!hash.slice(1)) return;
    open(hash.slice(1), () => {
      if (location.hash === hash && !isHomework()) history.replaceState(null, "", location.pathname + location.search);
    });
  };
  addEventListener("hashchange", openFragment, { signal });
  openFragment();
}

/**
 * Make the language switch take the fragment along, and call `remember` with the language chosen. Only the switch
 * counts as a choice, and no other link does.
 * @param {(lang: string) => void} remember
 */
export function watchLanguageSwitch(remember) {
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a[hreflang]");
    if (!(link instanceof HTMLAnchorElement)) return;
    link.hash = location.hash;
    if (isHomework()) link.search += "&homework";
    remember(link.hreflang);
  });
}

/**
 * Return the known language that has the wanted tag, or else the same language of another region.
 * @param {string} wanted
 * @param {string[]} known
 */
export function nearestLanguage(wanted, known) {
  const tag = wanted.toLowerCase().replace("_", "-");
  return (
    known.find((code) => code.toLowerCase() === tag) ??
    [...known].sort().find((code) => code.split("-")[0] === tag.split("-")[0])
  );
}

/** Store the language in a cookie, for pages whose server chooses the language. @param {string} lang */
export function rememberInCookie(lang) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, which a classroom lacks.
  document.cookie = `cangkul-lang=${lang}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** Return the name of the notebook that this page shows, as far as its address tells. */
export function pageName() {
  const name = location.pathname.replace(/.*\//, "").replace(/\.(html|ipynb)$/, "");
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/**
 * Return the address functions for a host in which each page is a notebook.
 * @returns {Pick<Host, "page" | "link" | "watchAddress">}
 */
export function notebookAddresses() {
  return { page: pageName(), link: (lesson) => lesson.replace(/(?=#)|$/, `.ipynb${location.search}`), watchAddress };
}
