// This is the front end's only entry point. It puts an activity in an element, and connects it to a host.

import { Aim } from "./input/aim.js";
import { Clearance } from "./input/clearance.js";
import { Client } from "./state/client.js";
import { all, h, isField, patch } from "./dom.js";
import { textBeside, watchFields } from "./draw/fields.js";
import { HistoryDialog } from "./draw/history.js";
import { keepFocus, refocusAfterMenus, onKey } from "./input/keys.js";
import { measure } from "./draw/motion.js";
import { animateChange, playChangeSound } from "./draw/react.js";
import { savePicture } from "./draw/snapshot.js";
import { wakeSound } from "./draw/sound.js";
import { allowSpeech, isSpeaking, sentencesIn, speak, stopSpeaking, voiceFor, watchVoices } from "./draw/speech.js";
import { adjustedView, drawView } from "./draw/panel.js";
import { copyText, printPaper, saveFile, watchPrinting } from "./draw/paper.js";
import { fitPhone, isEmbedded, phoneFor, watchSize } from "./draw/phone.js";
import { enterFullScreen, fitScreen, watchScreen } from "./draw/presenter.js";
import { applySettings, setting, toggleSetting, watchMenus } from "./draw/settings.js";
import { steadyHand } from "./input/steady.js";
import { noteDetour, watchStars } from "./state/progress.js";
import { watchStorage } from "./state/storage.js";

/** The controls that lie away from the felt and change it. The last are the editor's, for a move's variations. */
const AWAY_FROM_FELT =
  ".ck-bar, .ck-tools, .ck-choices, .ck-roster .ck-who, " +
  "[data-edits-record] .ck-beside :is([data-action=add], [data-action=goto], [data-action=remove])";

/** The lines that tell what has just happened. The others, such as a step's task, stand from one move to the next. */
const NARRATION = ".ck-narration .ck-line:not([data-tone=lead],[data-tone=past])";

const MINUTE_MS = 60_000;

/**
 * Draw a table in `element`, and return a function that takes it down again. `makeClient` builds the object that keeps
 * the learner's place. By default the place is kept in this browser, but in a live class the room keeps it.
 * @param {HTMLElement} element
 * @param {Setup} setup
 * @param {Host} host
 * @param {(changed: () => void) => Client} makeClient
 * @returns {() => void}
 */
export function mount(element, setup, host, makeClient = (changed) => new Client(setup, host, changed)) {
  host.migrate?.(setup.titled);
  const root = h("div.ck", { tabindex: -1, lang: setup.lang, dir: setup.dir });
  root.toggleAttribute("data-check", Boolean(setup.isCheck));
  const client = makeClient(draw);
  const aim = new Aim(root, () => client.state.view, showBusy);
  const clearance = new Clearance(root);
  const historyDialog = new HistoryDialog(root, aim);
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {PageView | null} */
  let drawnView = null;
  /** Whether the next new view is the answer to a tap. */
  let answersTap = false;
  /** Whether that tap was on a control away from the felt and its narration. */
  let tapWasAway = false;
  /** The last tap's action, if the learner wants the control that follows it to be pressed for her, or else "". */
  let actionToFollow = "";
  /** The sentences of the last view that was read aloud. @type {string[]} */
  let spokenSentences = [];

  function draw() {
    const { view } = client.state;
    const isNew = drawnView !== null && drawnView !== view;
    const animates = isNew && !setting("still");
    const layoutBefore = aim.measureLayout();
    const boxesBefore = animates ? all(root, ".ck-felt").map(measure) : [];
    const hadFocus = root.contains(document.activeElement);
    const phone = phoneFor(view);
    const { notice, drafts, restoring } = client;
    const awaited = notice === "waiting" ? client.outbox.map(({ action }) => action) : [];
    const look = { ...setup, named: view.named, host, notice, drafts, restoring, phone };
    patch(root, drawView(adjustedView(view, awaited), look));
    historyDialog.show(view, look, client.busy);
    root.toggleAttribute("data-restoring", restoring);
    root.toggleAttribute("data-solved", view.solved);
    if (hadFocus) keepFocus(root);
    fitScreen(root, view);
    fitPhone(root, phone);
    const isRefusal = isNew && answersTap && view.lines.some(({ tone }) => tone === "bad");
    if (isRefusal || (isNew && answersTap && (tapWasAway || phone))) scrollToNarration(root, phone);
    // A form's next screen is read from its top, wherever the button that led to it lay.
    if (isNew && answersTap && !view.fillsPhone && !view.boards.length && view.topic !== drawnView?.topic)
      scrollToTop(root);
    clearance.keepClear();
    if (drawnView) aim.noteRedraw(layoutBefore, view, isNew && answersTap);
    if (drawnView && animates) animateChange(root, drawnView, view, boxesBefore);
    if (drawnView && isNew && !client.following) playChangeSound(drawnView, view, answersTap);
    readAloud(view, isNew, isRefusal);
    drawnView = view;
    answersTap &&= client.outbox.length > 0;
    if (actionToFollow && !client.busy) {
      const next = view.tools.find(({ follows, enabled }) => follows === actionToFollow && enabled);
      actionToFollow = "";
      if (next) send(next.action);
    }
    showBusy();
  }

  /**
   * Read aloud what a reader would read now. That is everything on a new step, the narration at a new position or
   * after a refusal, and otherwise only the new sentences. Only a new view interrupts another table that is speaking.
   * @param {PageView} view
   * @param {boolean} isNew
   * @param {boolean} isRefusal
   */
  function readAloud(view, isNew, isRefusal) {
    if (!setting("readAloud") || client.restoring || !voiceFor(setup.lang)) return;
    const oldTopic = drawnView?.topic ?? "";
    // Solving a step changes its topic too, but then its task and its answers have been heard.
    const hasMoved = view.topic !== oldTopic && !view.solved;
    // A topic ends with the number of moves on each board, in square brackets. What comes before names the step.
    if (hasMoved && view.topic.split("[")[0] !== oldTopic.split("[")[0]) spokenSentences = [];
    const sentences = sentencesIn(root, setup.words);
    const saidAgain = hasMoved || isRefusal ? sentencesIn(root, setup.words, NARRATION) : [];
    const unspoken = sentences.filter((text) => saidAgain.includes(text) || !spokenSentences.includes(text));
    spokenSentences = sentences;
    if (!client.following && !document.hidden && (isNew || !isSpeaking())) speak(unspoken, setup.lang);
  }

  /** Set `aria-busy`, and mark the controls whose actions are waiting for an answer. */
  function showBusy() {
    root.setAttribute("aria-busy", String(client.busy || aim.isSettling));
    const waiting = client.outbox.map(({ action }) => action);
    for (const control of all(root, "[data-send]"))
      control.toggleAttribute("data-sent", waiting.includes(control.dataset.send ?? ""));
  }

  /** @param {string} action */
  function send(action) {
    answersTap = true;
    stopSpeaking();
    if (setting("readAloud")) allowSpeech(setup.lang);
    wakeSound();
    client.tap(action);
    showBusy();
  }

  /**
   * What the page does without Python, by a control's `data-effect`.
   * @type {Record<string, (control: HTMLElement) => void>}
   */
  const pageEffects = {
    reload: () => location.reload(),
    ownTab: () => open(location.href),
    discard: () => client.discard(),
    print: () => client.whenAnswered(() => printPaper(root)),
    download: ({ dataset }) => client.whenAnswered(() => saveFile(root, dataset.key)),
    readAloud() {
      toggleSetting("readAloud");
      stopSpeaking();
      spokenSentences = []; // The redraw that follows then reads everything.
    },
    history: () => historyDialog.open(),
    picture: () => savePicture(root),
    copy: (control) => copyText(control, setup.words.copied),
  };

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (event.target instanceof Element && event.target.closest('a[data-action="practice"]')) noteDetour();
    const target = /** @type {HTMLElement | null} */ (
      event.target instanceof Element ? event.target.closest("button, a[download]") : null
    );
    if (!target || target.matches(":disabled")) return; // A click on a part of a disabled button can still bubble.
    const { send: action, effect = "", setting: settingName } = target.dataset;
    // If the view is up to date, its link already holds the right file, and the browser can download that.
    if (effect === "download" && !client.busy && !client.outbox.length && !client.place.stale) return;
    if (settingName || pageEffects[effect]) {
      event.preventDefault();
      if (settingName) toggleSetting(settingName);
      else pageEffects[effect](target);
      if (effect !== "copy") draw();
    } else if (action) {
      tapWasAway = target.closest(AWAY_FROM_FELT) !== null;
      if (effect === "full-screen") enterFullScreen(root);
      sendTapAction(effect === "send-field" ? `${action} ${textBeside(target)}` : action);
    }
  }

  /** Send a tap's action, or let the steady-hand game decide it. @param {string} action */
  async function sendTapAction(action) {
    const { view } = client.state;
    const [steady] = view.boards.map((board) => (board.kind === "table" ? board.stock?.steady : null));
    if (steady?.instead === action && setting("steady")) {
      const result = client.busy ? "" : await steadyHand(root, setup.words, steady);
      if (result && client.state.view.topic === view.topic) send(result);
      return;
    }
    send(action);
    actionToFollow = setting("quickDig") ? action : "";
  }

  /** Cancel a click that was aimed at another control, or that only repeats the last one. @param {MouseEvent} event */
  function cancelStrayClick(event) {
    if (!aim.acceptClick(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    showBusy();
  }

  /**
   * Send a key's action, unless it only repeats the last one. A presenter may press as fast as she likes.
   * @param {string} action
   * @param {number} time
   */
  function sendKeyAction(action, time) {
    const { view } = client.state;
    if (view.presenting || aim.acceptPress(action, view, time)) send(action);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    aim.noteKey(event);
    onKey(event, root, client.state.view, sendKeyAction, host.clicker);
  }

  function refresh() {
    applySettings();
    if (!client.catchUp()) draw();
  }

  document.addEventListener("click", cancelStrayClick, { signal, capture: true });
  root.addEventListener("click", onClick);
  document.addEventListener("keydown", onKeyDown, { signal, capture: true });
  if (host.clicker) refocusAfterMenus(root);
  applySettings();
  element.replaceChildren(root);
  host.failure?.then((cause) => signal.aborted || client.showTrouble(cause));
  client.isAutoPaused = () => isSpeaking() || historyDialog.isOpen;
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
      if (showsWords) answersTap = tapWasAway = true;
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
  const clock = setInterval(redrawIfDated, MINUTE_MS);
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

/**
 * Scroll back to the narration if it is above the window, unless someone is typing.
 * @param {HTMLElement} root
 * @param {Phone} phone
 */
function scrollToNarration(root, phone) {
  const [narration] = all(root, phone ? ".ck-frame" : ".ck-narration");
  const isOutOfSight = phone
    ? Math.abs(narration?.getBoundingClientRect().top) > 1
    : narration?.getBoundingClientRect().top < 0;
  // In an embed, scrolling would move the surrounding article too.
  if (isOutOfSight && !isEmbedded() && !isField(document.activeElement)) narration.scrollIntoView();
}

/** @param {HTMLElement} root */
function scrollToTop(root) {
  if (root.getBoundingClientRect().top < 0 && !isEmbedded()) root.scrollIntoView();
}
