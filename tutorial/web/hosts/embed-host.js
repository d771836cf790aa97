// This is the host for an embed: a table alone, in a frame of someone else's page. It stores nothing, so it starts
// afresh for each reader.

import { nearestLanguage } from "./address.js";
import { ART } from "../draw/art.js";
import { all, json } from "../dom.js";
import { hostFor, pageAddress } from "./published.js";
import { Python } from "./python.js";
import { UnstoredClient } from "../state/unstored.js";
import { mount } from "../table.js";

function start() {
  /** @type {Embed} */
  const { site, table, languages, art } = json("ck-embed");
  // The surrounding page has one language, so only its author chooses, by ?lang= in the frame's address.
  const lang = nearestLanguage(new URLSearchParams(location.search).get("lang") ?? "", Object.keys(languages));
  if (lang && lang !== site.lang) return location.replace(languages[lang]);
  Object.assign(ART, art);
  const host = hostFor(table, new Python(site), {
    page: "",
    link: (lesson) => `../${pageAddress(lesson, site.lang)}`,
    watchAddress: () => {},
  });
  mount(all(document, ".ck-live")[0], table.setup, host, (changed) => new UnstoredClient(table.setup, host, changed));
}

start();
