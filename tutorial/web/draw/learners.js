// This draws the list of this device's learners, and the page of one of them.

import { h } from "../dom.js";
import { drawPortrait, inDigits } from "./parts.js";
import { countStars, learners } from "../state/learners.js";
import { loadAll, PAGES_LEARNER } from "../state/storage.js";

/** @typedef {import("../state/learners.js").Learner} Learner */

/** Return `face` if there is such a face, or else the first one. @param {string} face @param {LearnerWords} words */
function knownFace(face, { faces }) {
  return Object.hasOwn(faces, face) ? face : Object.keys(faces)[0];
}

/** @param {string} face @param {LearnerWords} words */
export function drawFace(face, words) {
  return drawPortrait([`ck-head-${knownFace(face, words)}`, "ck-mood-calm"]);
}

/** @param {string} action @param {string} label @param {Record<string, string | boolean>} [attributes] */
function button(action, label, attributes) {
  return h("button", { type: "button", "data-action": action, ...attributes }, label);
}

/** @param {string} title @param {LearnerWords} words */
function drawHeading(title, { says }) {
  return h("header", {}, h("h2", {}, h("bdi", {}, title)), button("close", "✕", { "aria-label": says.close }));
}

/**
 * Draw the form for a learner's name and face, with a submit button that has this action and label.
 * @param {string} action
 * @param {string} label
 * @param {Pick<Learner, "name" | "face">} learner
 * @param {LearnerWords} words
 */
function drawForm(action, label, { name, face }, words) {
  const faces = Object.entries(words.faces).map(([value, title]) => {
    const checked = value === knownFace(face, words);
    const input = h("input", { type: "radio", name: "face", value, checked, "aria-label": title });
    return h("label", {}, input, drawFace(value, words));
  });
  const input = h("input", { name: "learner", value: name, dir: "auto", autocomplete: "off" });
  return h(
    "form",
    { "data-does": action },
    h("label", {}, h("span", {}, words.says[action === "add-learner" ? "newName" : "name"]), input),
    button(action, label, { type: "submit", "data-primary": true }),
    h("div", { role: "radiogroup", "aria-label": words.says.face }, ...faces),
  );
}

/** @param {LearnerWords} words */
export function drawList(words) {
  const { says } = words;
  const everyone = learners();
  const rows = everyone.map((learner) => {
    const { key, name, face } = learner;
    const isHerTurn = key === PAGES_LEARNER;
    const label = says.change.replace("{name}", () => name || says.unnamed);
    return h(
      "li",
      { "data-key": key },
      h(
        "button",
        { type: "button", "data-learner": name, "aria-current": isHerTurn && "true", autofocus: isHerTurn },
        drawFace(face, words),
        h("bdi", {}, name || says.unnamed),
        h("small", {}, `★ ${inDigits(countStars(learner), says)}`),
      ),
      button("edit-learner", "✎", { "aria-label": label, title: label }),
    );
  });
  const unusedFace = Object.keys(words.faces).find((candidate) =>
    everyone.every(({ face }) => knownFace(face, words) !== candidate),
  );
  return [
    drawHeading(says.who, words),
    h("ul", {}, ...rows),
    h("p", { role: "alert" }),
    drawForm("add-learner", says.add, { name: "", face: unusedFace ?? "" }, words),
    h("label.ck-open-file", {}, says.open, h("input", { type: "file", name: "progress" })),
  ];
}

/** @param {Learner} learner @param {LearnerWords} words */
export function drawLearner(learner, words) {
  const { says } = words;
  return [
    drawHeading(learner.name || says.unnamed, words),
    h("p", { role: "alert" }),
    drawForm("keep-learner", says.keep, learner, words),
    button("save-progress", says.save),
    ...(hasTeachersWork() ? [h("p", {}, says.notTheTeachers)] : []),
    h("footer", {}, button("all-learners", says.back), button("erase-learner", says.erase, { "data-danger": true })),
  ];
}

/** Draw the question that confirms erasing a learner. @param {Learner} learner @param {LearnerWords} words */
export function drawErasing(learner, words) {
  const { says } = words;
  const stars = inDigits(countStars(learner), says);
  const name = `\u2068${learner.name || says.unnamed}\u2069`;
  return [
    drawHeading(says.erase, words),
    drawFace(learner.face, words),
    h(
      "p",
      { role: "alert" },
      says.confirm.replace("{stars}", stars).replace("{name}", () => name),
    ),
    h(
      "footer",
      {},
      button("keep", says.no, { "data-primary": true }),
      button("erase", says.yes, { "data-danger": true, "data-confirms": true, disabled: true }),
    ),
  ];
}

function hasTeachersWork() {
  return Object.values({ ...loadAll("actions:builder-"), ...loadAll("actions:homework-") }).some(
    ({ actions }) => actions?.length,
  );
}

/**
 * Draw the question of whether a changed name means a new learner. Another child must not get this learner's marks.
 * @param {string} oldName
 * @param {string} name
 * @param {LearnerWords} words
 */
export function drawSomeoneNew(oldName, name, words) {
  /** @param {string} sentence */
  const filled = (sentence) =>
    sentence.replace(/\{(old|name)\}/g, (_all, field) => `\u2068${field === "old" ? oldName : name}\u2069`);
  return [
    drawHeading(filled(words.says.isNew), words),
    h("p", { role: "alert" }),
    button("someone-new", filled(words.says.yesNew), { "data-primary": true, autofocus: true }),
    button("same-learner", filled(words.says.noSame)),
  ];
}
