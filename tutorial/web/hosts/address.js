// What follows # in a page's address: a lesson's step, or a shared position.

const A_YEAR = 365 * 24 * 60 * 60;

/** Its address stays whole, for the next learner on this device. */
export function isHomework() {
  return new URLSearchParams(location.search).has("homework");
}

/**
 * The fragment stays in the address until it has been opened and saved, so that a reload cannot lose it.
 * Then it goes, so that a reload keeps the learner's place.
 * @type {Host["watchAddress"]}
 */
export function watchAddress(open, signal) {
  const look = () => {
    const { hash } = location;
    if (!hash.slice(1)) return;
    open(hash.slice(1), () => {
      if (location.hash === hash && !isHomework()) history.replaceState(null, "", location.pathname + location.search);
    });
  };
  addEventListener("hashchange", look, { signal });
  look();
}

/** The language switch takes the fragment along. Only the switch counts as a choice, and no link does.
 * @param {(lang: string) => void} remember */
export function watchLanguageSwitch(remember) {
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a[hreflang]");
    if (!(link instanceof HTMLAnchorElement)) return;
    link.hash = location.hash;
    if (isHomework()) link.search += "&homework";
    remember(link.hreflang);
  });
}

/** The language itself, or else another region's. @param {string} wish @param {string[]} known */
export function nearestLanguage(wish, known) {
  const tag = wish.toLowerCase().replace("_", "-");
  return (
    known.find((code) => code.toLowerCase() === tag) ??
    [...known].sort().find((code) => code.split("-")[0] === tag.split("-")[0])
  );
}

/** For a server, which chooses the language. @param {string} lang */
export function rememberInCookie(lang) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS, which a classroom lacks.
  document.cookie = `cangkul-lang=${lang}; path=/; max-age=${A_YEAR}; samesite=lax`;
}

/** The name of the notebook that this page shows, as far as its address tells. */
export function pageName() {
  const name = location.pathname.replace(/.*\//, "").replace(/\.(html|ipynb)$/, "");
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** Where each page is a notebook. @returns {Pick<Host, "page" | "link" | "watchAddress">} */
export function notebookAddresses() {
  return { page: pageName(), link: (lesson) => lesson.replace(/(?=#)|$/, `.ipynb${location.search}`), watchAddress };
}
