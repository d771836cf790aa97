// The front end's one entry: put an activity in an element, and connect it to a host.

import { Aim } from "./input/aim.js";
import { Clearance } from "./input/clearance.js";
import { Client } from "./state/client.js";
import { all, h, isField, patch } from "./dom.js";
import { textBeside, watchFields } from "./draw/fields.js";
import { keepFocus, leaveMenus, onKey } from "./input/keys.js";
import { measure } from "./draw/motion.js";
import { move, sound } from "./draw/react.js";
import { savePicture } from "./draw/snapshot.js";
import { wakeSound } from "./draw/sound.js";
import { allowSpeech, isSpeaking, sentencesIn, speak, stopSpeaking, voiceFor, watchVoices } from "./draw/speech.js";
import { asItStands, drawView } from "./draw/panel.js";
import { copyText, printPaper, saveFile, watchPrinting } from "./draw/paper.js";
import { fitPhone, isEmbedded, phoneFor, watchSize } from "./draw/phone.js";
import { enterFullScreen, fitScreen, watchScreen } from "./draw/presenter.js";
import { applySettings, setting, toggleSetting, watchMenus } from "./draw/settings.js";
import { steadyHand } from "./input/steady.js";
import { migrate } from "./state/migrations.js";
import { noteDetour, watchStars } from "./state/progress.js";
import { watchStorage } from "./state/storage.js";

const MINUTE = 60_000;

/**
 * @param {HTMLElement} element
 * @param {Setup} setup
 * @param {Host} host
 * @param {(changed: () => void) => Client} makeClient  Whatever keeps the place: this browser, unless a class does.
 * @returns {() => void} Takes the table down again.
 */
export function mount(element, setup, host, makeClient = (changed) => new Client(setup, host, changed)) {
  migrate(setup.titled);
  const root = h("div.ck", { tabindex: -1, lang: setup.lang, dir: setup.dir, "data-lm-suppress-shortcuts": "true" });
  const client = makeClient(draw);
  const aim = new Aim(root, showBusy);
  const clearance = new Clearance(root);
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {PageView | null} */
  let drawn = null;
  let tapped = false; // The next new view is the answer to a tap.
  let jumped = false; // That tap was on something away from the felt and its words.
  let runsOn = ""; // The action of the last tap, if the learner wants the control that follows it pressed too.
  /** The sentences of the last view that was read aloud, which are not said again. @type {string[]} */
  let heard = [];

  function draw() {
    const { view } = client.state;
    const isNew = drawn !== null && drawn !== view;
    const moves = isNew && !setting("still");
    const aimedAt = aim.look();
    const before = moves ? all(root, ".ck-felt").map(measure) : [];
    const focused = root.contains(document.activeElement);
    const phone = phoneFor(view);
    const { notice, drafts, restoring } = client;
    const awaited = notice === "waiting" ? client.outbox.map(({ action }) => action) : [];
    patch(
      root,
      drawView(asItStands(view, awaited), { ...setup, named: view.named, host, notice, drafts, restoring, phone }),
    );
    root.toggleAttribute("data-restoring", restoring);
    root.toggleAttribute("data-solved", view.solved);
    if (focused) keepFocus(root);
    fitScreen(root, view);
    fitPhone(root, phone);
    if (isNew && tapped && (jumped || phone || view.lines.some(({ tone }) => tone === "bad"))) showWords(root, phone);
    // A form's next screen is read from its top, wherever the button that led to it lay.
    if (isNew && tapped && !view.fillsPhone && !view.boards.length && view.topic !== drawn?.topic) showTop(root);
    clearance.keep();
    if (drawn) aim.moved(aimedAt, view, isNew && tapped);
    if (drawn && moves) move(root, drawn, view, before);
    if (drawn && isNew && !client.following) sound(drawn, view, tapped);
    readAloud(isNew);
    drawn = view;
    tapped &&= client.outbox.length > 0;
    if (runsOn && !client.busy) {
      const next = view.tools.find(({ follows, enabled }) => follows === runsOn && enabled);
      runsOn = "";
      if (next) send(next.action);
    }
    showBusy();
  }

  /** @param {boolean} interrupts  Otherwise it leaves another table of the page to finish. */
  function readAloud(interrupts) {
    if (!setting("readAloud") || client.restoring || !voiceFor(setup.lang)) return;
    const sentences = sentencesIn(root, setup.words);
    const fresh = sentences.filter((text) => !heard.includes(text));
    heard = sentences;
    if (!client.following && !document.hidden && (interrupts || !isSpeaking())) speak(fresh, setup.lang);
  }

  function showBusy() {
    root.setAttribute("aria-busy", String(client.busy || aim.settling));
    const waiting = client.outbox.map(({ action }) => action);
    for (const control of all(root, "[data-send]"))
      control.toggleAttribute("data-sent", waiting.includes(control.dataset.send ?? ""));
  }

  /** @param {string} action */
  function send(action) {
    tapped = true;
    stopSpeaking();
    if (setting("readAloud")) allowSpeech(setup.lang);
    wakeSound();
    client.tap(action);
    showBusy();
  }

  /** What the page does by itself, by a control's `data-effect`. @type {Record<string, (control: HTMLElement) => void>} */
  const own = {
    reload: () => location.reload(),
    ownTab: () => open(location.href),
    discard: () => client.discard(),
    print: () => client.whenAnswered(() => printPaper(root)),
    download: ({ dataset }) => client.whenAnswered(() => saveFile(root, dataset.key)),
    readAloud() {
      toggleSetting("readAloud");
      stopSpeaking();
      heard = []; // So the redraw that follows reads it all.
    },
    picture: () => savePicture(root),
    copy: (control) => copyText(control, setup.words.copied),
  };

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (event.target instanceof Element && event.target.closest('a[data-action="practice"]')) noteDetour();
    const target = /** @type {HTMLElement | null} */ (
      event.target instanceof Element ? event.target.closest("button, a[download]") : null
    );
    if (!target) return;
    const { send: action, effect = "", setting: name } = target.dataset;
    if (effect === "download" && !client.busy && !client.outbox.length && !client.place.stale) return; // The link will do.
    if (name || own[effect]) {
      event.preventDefault();
      if (name) toggleSetting(name);
      else own[effect](target);
      if (effect !== "copy") draw();
    } else if (action) {
      jumped = target.closest(".ck-bar, .ck-tools, .ck-choices, .ck-roster .ck-who") !== null;
      if (effect === "full-screen") enterFullScreen(root);
      act(effect === "send-field" ? `${action} ${textBeside(target)}` : action);
    }
  }

  /** Send a tap's action, or let the steady-hand game decide it. @param {string} action */
  async function act(action) {
    const { view } = client.state;
    const [steady] = view.boards.map((board) => (board.kind === "table" ? board.stock?.steady : null));
    if (steady?.instead === action && setting("steady")) {
      const result = client.busy ? "" : await steadyHand(root, setup.words, steady);
      if (result && client.state.view.topic === view.topic) send(result);
      return;
    }
    send(action);
    runsOn = setting("quickDig") ? action : "";
  }

  /** @param {MouseEvent} event */
  function guard(event) {
    if (!aim.counts(event, client.state.view)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    showBusy();
  }

  /** A presenter sets the pace, and may press as fast as she likes. @param {string} action @param {number} time */
  function press(action, time) {
    const { view } = client.state;
    if (view.presenting || aim.isFresh(action, view, time)) send(action);
  }

  function refresh() {
    applySettings();
    if (!client.catchUp()) draw();
  }

  document.addEventListener("click", guard, { signal, capture: true });
  root.addEventListener("click", onClick);
  document.addEventListener("keydown", (event) => onKey(event, root, client.state.view, press, host.clicker), {
    signal,
    capture: true,
  });
  if (host.clicker) leaveMenus(root);
  applySettings();
  element.replaceChildren(root);
  host.failure?.then((cause) => signal.aborted || client.complain(cause));
  client.isHeld = isSpeaking;
  client.restore();
  watchFields(
    root,
    (name, text) => {
      const { notice } = client;
      client.type(name, text);
      if (client.notice === notice) showBusy();
      else draw();
    },
    (action) => {
      client.open(action, () => {});
      showBusy();
    },
  );
  host.watchBlocks?.(root, {
    view: () => client.state.view,
    draw,
    send(action, showsWords = false) {
      if (showsWords) tapped = jumped = true;
      client.open(action, () => {});
      showBusy();
    },
    words: setup.words,
  });
  watchStorage(refresh, signal);
  if (setup.first.view.below.some(({ kind }) => kind === "map")) watchStars(draw, signal);
  watchPrinting(root, signal);
  watchMenus(root, signal);
  watchVoices(draw, signal);
  const redrawIfDated = () => client.state.view.dated && draw();
  const clock = setInterval(redrawIfDated, MINUTE);
  document.addEventListener("visibilitychange", redrawIfDated, { signal });
  watchSize(root, draw, signal);
  watchScreen(root, () => client.state.view, send);
  const { opens } = setup.first.view;
  if (opens) {
    host.watchAddress((fragment, done) => {
      client.open(`${opens} ${fragment}`, done);
      showBusy();
    }, signal);
  }
  return () => {
    listening.abort();
    clearInterval(clock);
    client.stop();
    document.body.removeAttribute("data-ck-phone");
    document.documentElement.removeAttribute("data-ck-presenting");
  };
}

/** Scroll back to the words if they are above the window, unless someone is typing.
 * @param {HTMLElement} root @param {Phone} phone */
function showWords(root, phone) {
  const [words] = all(root, phone ? ".ck-frame" : ".ck-narration");
  const away = phone ? Math.abs(words?.getBoundingClientRect().top) > 1 : words?.getBoundingClientRect().top < 0;
  // In a frame, that would scroll the article too.
  if (away && !isEmbedded() && !isField(document.activeElement)) words.scrollIntoView();
}

/** @param {HTMLElement} root */
function showTop(root) {
  if (root.getBoundingClientRect().top < 0 && !isEmbedded()) root.scrollIntoView();
}
