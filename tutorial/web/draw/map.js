// Draws home: the learner, her next step, and the course as a path.

import { h } from "../dom.js";
import { drawControl, drawPortrait, face, inDigits, ownFace } from "./parts.js";
import { countStars, learnerOf } from "../state/learners.js";
import { detourStep, lastPage, lastStep, loadStars, mayBeErased } from "../state/progress.js";
import { PAGES_LEARNER } from "../state/storage.js";

const SWAY = [0, 1, 2, 1]; // How far each stop stands from the edge, as the path winds.

/** The lesson that she left for more practice, if she has done no more of it since.
 * @param {MapLesson[]} lessons @param {Record<string, number>} stars */
function leftForPractice(lessons, stars) {
  return lessons.find(({ ids }) => {
    const rest = ids.slice(ids.indexOf(String(detourStep())) + 1);
    return rest.length > 0 && rest.length < ids.length && !rest.some((id) => stars[id]);
  });
}

/** On from where she was to what is unfinished. A page with no stars, such as a game, is never finished.
 * @param {MapLesson[]} lessons @param {Record<string, number>} stars */
function nextOf(lessons, stars) {
  const wasOn = lessons.findIndex(({ lesson }) => lesson === lastPage());
  const last = wasOn < 0 ? lessons.findIndex(({ ids }) => ids.some((id) => id === lastStep())) : wasOn;
  const onward = [...lessons.slice(Math.max(last, 0)), ...lessons];
  const unfinished = onward.find(({ ids }) => ids.some((id) => !stars[id]) || (last >= 0 && !ids.length));
  return { next: leftForPractice(lessons, stars) ?? unfinished ?? lessons[0], hasBegun: last >= 0 };
}

/** @param {MapLesson} lesson */
function drawPicture({ picture, isPortrait }) {
  return h("span.ck-picture", {}, ...(isPortrait ? [drawPortrait(picture)] : picture.map(face)));
}

/** The stretch of path from one stop to the next. @param {number} place */
function drawStretch(place) {
  const [from, to] = [SWAY[place % SWAY.length], SWAY[(place + 1) % SWAY.length]];
  const attributes = { viewBox: "0 0 2 2", preserveAspectRatio: "none", "aria-hidden": "true" };
  return h("svg.ck-stretch", attributes, h("path", { d: `M${from} 0C${from} 1 ${to} 1 ${to} 2` }));
}

/** @param {MapBlock} map @param {Look} look */
export function drawMap({ parts, start, resume, stars: starsLabel, play }, look) {
  const { host, words } = look;
  const [stars, learner] = [loadStars(), learnerOf(PAGES_LEARNER)];
  const [open, doors] = [parts.filter(({ folded }) => !folded), parts.filter(({ folded }) => folded)];
  const { next, hasBegun } = nextOf(
    (open.length ? open : doors).flatMap((part) => part.lessons),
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
      h("span", {}, h("b", {}, lesson.title), h("small", {}, lesson.detail)),
      total > 0 &&
        h("span.ck-progress", { "data-done": done === total, "data-none": !done }, h("bdi", { dir: "ltr" }, figures)),
    );
  };
  /** @param {MapPart} part */
  const drawPath = ({ title, lessons }) => {
    const stops = lessons.map((lesson, place) =>
      h(
        "li",
        { style: `--sway:${SWAY[place % SWAY.length]}` },
        place + 1 < lessons.length && drawStretch(place),
        drawLink(lesson, true),
      ),
    );
    return h("section", {}, title && h("h2", {}, title), h("ol.ck-path", {}, ...stops));
  };
  /** @param {MapPart} part */
  const drawDoor = ({ title, lessons }) => {
    const links = lessons.map((lesson) => h("li", {}, drawLink(lesson, false)));
    return h("details.ck-fold", { "data-key": title }, h("summary", {}, h("h2", {}, title)), h("ol", {}, ...links));
  };
  const count = inDigits(countStars(learner), words);
  const who = h(
    "p.ck-me",
    {},
    drawPortrait(ownFace("glad")),
    h("bdi", {}, learner.name),
    h("b", { role: "img", "aria-label": `${starsLabel}: ${count}` }, `★ ${count}`),
  );
  const go =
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
      who,
      h("div.ck-buttons", {}, go, play && play.lesson !== next?.lesson && drawControl(play, look)),
    ),
    h("div.ck-paths", {}, ...open.map(drawPath)),
    h("div.ck-doors", {}, ...doors.map(drawDoor)),
    mayBeErased() && h("p.ck-line", { "data-tone": "past" }, words.erasable),
  );
}
