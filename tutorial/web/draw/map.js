// Draws the course map, with this browser's progress.

import { h } from "../dom.js";
import { lastPage, lastStep, loadStars, mayBeErased } from "../state/progress.js";

/** @param {MapBlock} map @param {Look} look */
export function drawMap({ parts, start, resume }, look) {
  const { host, lang, words } = look;
  const stars = loadStars();
  /** @param {MapLesson} lesson */
  const done = ({ ids }) => ids.filter((id) => stars[id]).length;
  const lessons = parts.flatMap((part) => part.lessons);
  const wasOn = lessons.findIndex(({ lesson }) => lesson === lastPage());
  const last = wasOn < 0 ? lessons.findIndex(({ ids }) => ids.some((id) => id === lastStep())) : wasOn;
  // On from there to what is unfinished. A page with no stars, such as a game, is never finished.
  const onward = [...lessons.slice(Math.max(last, 0)), ...lessons];
  const next =
    onward.find((lesson) => done(lesson) < lesson.ids.length || (last >= 0 && !lesson.ids.length)) ?? lessons[0];
  const digits = new Intl.NumberFormat(lang);
  /** @param {MapLesson} lesson */
  const tile = (lesson) => {
    const total = lesson.ids.length;
    const figures = done(lesson) === total ? "✓" : `${digits.format(done(lesson))}/${digits.format(total)}`;
    const bar = h("progress", { max: total, value: done(lesson), "aria-hidden": "true" });
    const attributes = { href: host.link(lesson.lesson), "data-lesson": lesson.lesson, "data-next": lesson === next };
    const progress = total > 0 && h("span.ck-progress", {}, bar, h("span", { dir: "ltr" }, figures));
    return h("li", {}, h("a.ck-tile", attributes, h("b", {}, lesson.title), h("span", {}, lesson.detail), progress));
  };
  const go =
    next &&
    h(
      "a.ck-button",
      { href: host.link(next.lesson), "data-primary": true, "data-action": "continue" },
      h("span", {}, last < 0 ? start : resume),
      h("small", {}, next.title),
    );
  return h(
    "div.ck-map",
    {},
    h("div.ck-buttons", {}, go),
    ...parts.map(({ title, folded, lessons }) => {
      const [heading, tiles] = [title && h("h2", {}, title), h("ol", {}, ...lessons.map(tile))];
      return folded
        ? h("details.ck-fold", { "data-key": title }, h("summary", {}, heading), tiles)
        : h("div", {}, heading, tiles);
    }),
    mayBeErased() && h("p.ck-line", { "data-tone": "past" }, words.erasable),
  );
}
