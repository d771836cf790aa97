// This draws the home page's map: the learner, her next lesson, and the course as a path.

import { h } from "../dom.js";
import { drawGoodChoices } from "./good-choices.js";
import { drawControl, drawPortrait, face, inDigits, learnerFaceLayers } from "./parts.js";
import { countStars, learnerOf } from "../state/learners.js";
import { detourStep, lastPage, lastStep, loadStars, loadTile, mayBeErased } from "../state/progress.js";
import { PAGES_LEARNER } from "../state/storage.js";

const SWAY = [0, 1, 2, 1]; // How far each stop stands from the edge, as the path winds.

/**
 * Return the lesson that the learner left for more practice, if she has done no more of it since.
 * @param {MapLesson[]} lessons
 * @param {Record<string, number>} stars
 */
function leftForPractice(lessons, stars) {
  return lessons.find(({ ids }) => {
    const laterIds = ids.slice(ids.indexOf(String(detourStep())) + 1);
    return laterIds.length > 0 && laterIds.length < ids.length && !laterIds.some((id) => stars[id]);
  });
}

/**
 * Return the lesson to offer next, and whether the learner has begun the course. That is the lesson she left for
 * practice, or else the first unfinished one from where she was. A page with no stars, such as a game, is never
 * finished.
 * @param {MapLesson[]} lessons
 * @param {Record<string, number>} stars
 */
function nextLesson(lessons, stars) {
  const lastPageIndex = lessons.findIndex(({ lesson }) => lesson === lastPage());
  const lastIndex =
    lastPageIndex < 0 ? lessons.findIndex(({ ids }) => ids.some((id) => id === lastStep())) : lastPageIndex;
  const onward = [...lessons.slice(Math.max(lastIndex, 0)), ...lessons];
  const unfinished = onward.find(({ ids }) => ids.some((id) => !stars[id]) || (lastIndex >= 0 && !ids.length));
  return { next: leftForPractice(lessons, stars) ?? unfinished ?? lessons[0], hasBegun: lastIndex >= 0 };
}

/** @param {MapLesson} lesson */
function drawPicture({ picture, isPortrait }) {
  return h("span.ck-picture", {}, ...(isPortrait ? [drawPortrait(picture)] : picture.map(face)));
}

/**
 * Draw the words under a tile's title: the learner's own line if she has all its numbers, or else the page's detail.
 * @param {MapLesson} lesson
 * @param {Look["words"]} words
 */
function drawDetail({ lesson, detail, line }, words) {
  const numbers = loadTile(lesson);
  const filled = line.replace(/\{(\w+)\}/g, (field, name) =>
    name in numbers ? inDigits(numbers[name], words) : field,
  );
  const isOwn = filled !== line && !filled.includes("{");
  return h("small", { "data-own": isOwn }, isOwn ? filled : detail);
}

/** Draw the stretch of path from the stop at `index` to the next. @param {number} index */
function drawStretch(index) {
  const [from, to] = [SWAY[index % SWAY.length], SWAY[(index + 1) % SWAY.length]];
  const attributes = { viewBox: "0 0 2 2", preserveAspectRatio: "none", "aria-hidden": "true" };
  return h("svg.ck-stretch", attributes, h("path", { d: `M${from} 0C${from} 1 ${to} 1 ${to} 2` }));
}

/** @param {MapBlock} map @param {Look} look */
export function drawMap({ parts, start, resume, stars: starsLabel, play, goodChoices }, look) {
  const { host, words } = look;
  const [stars, learner] = [loadStars(), learnerOf(PAGES_LEARNER)];
  const [openParts, foldedParts] = [parts.filter(({ folded }) => !folded), parts.filter(({ folded }) => folded)];
  const { next, hasBegun } = nextLesson(
    (openParts.length ? openParts : foldedParts).flatMap((part) => part.lessons),
    stars,
  );
  /** @param {MapLesson} lesson @param {boolean} hasPicture */
  const drawLink = (lesson, hasPicture) => {
    const [done, total] = [lesson.ids.filter((id) => stars[id]).length, lesson.ids.length];
    const figures = done === total ? "✓" : `${inDigits(done, words)}/${inDigits(total, words)}`;
    const attributes = { href: host.link(lesson.lesson), "data-lesson": lesson.lesson, "data-next": lesson === next };
    return h(
      "a.ck-tile",
      attributes,
      hasPicture && drawPicture(lesson),
      h("span", {}, h("b", {}, lesson.title), drawDetail(lesson, words)),
      total > 0 &&
        (done === total || !lesson.isCheck) &&
        h("span.ck-progress", { "data-done": done === total, "data-none": !done }, h("bdi", { dir: "ltr" }, figures)),
    );
  };
  /** @param {MapPart} part */
  const drawPath = ({ title, lessons }) => {
    const stops = lessons.map((lesson, index) =>
      h(
        "li",
        { style: `--sway:${SWAY[index % SWAY.length]}` },
        index + 1 < lessons.length && drawStretch(index),
        drawLink(lesson, true),
      ),
    );
    return h("section", {}, title && h("h2", {}, title), h("ol.ck-path", {}, ...stops));
  };
  /** @param {MapPart} part */
  const drawFoldedPart = ({ title, lessons }) => {
    const links = lessons.map((lesson) => h("li", {}, drawLink(lesson, false)));
    return h("details.ck-fold", { "data-key": title }, h("summary", {}, h("h2", {}, title)), h("ol", {}, ...links));
  };
  const count = inDigits(countStars(learner), words);
  const learnerBadge = h(
    "p.ck-me",
    {},
    drawPortrait(learnerFaceLayers("glad")),
    h("bdi", {}, learner.name),
    h("b", { role: "img", "aria-label": `${starsLabel}: ${count}` }, `★ ${count}`),
  );
  const continueLink =
    next &&
    h(
      "a.ck-button",
      { href: host.link(next.lesson), "data-primary": true, "data-action": "continue" },
      drawPicture(next),
      h("span", {}, h("span", {}, hasBegun ? resume : start), h("small", {}, next.title)),
    );
  return h(
    "div.ck-map",
    {},
    h(
      "div.ck-porch",
      {},
      learnerBadge,
      h("div.ck-buttons", {}, continueLink, play && play.lesson !== next?.lesson && drawControl(play, look)),
    ),
    drawGoodChoices(goodChoices, look),
    h("div.ck-paths", {}, ...openParts.map(drawPath)),
    h("div.ck-doors", {}, ...foldedParts.map(drawFoldedPart)),
    mayBeErased() && h("p.ck-line", { "data-tone": "past" }, words.erasable),
  );
}
