// Answers that Python worked out when the site was published. This only looks them up, and puts their parts together.

export class Precomputed {
  /** @param {Ahead} ahead */
  constructor(ahead) {
    this.ahead = ahead;
    this.nodes = new Map(ahead.nodes.map((node) => [JSON.stringify(node.log), node]));
    this.tallied = new Set(Object.values(ahead.tallies).flatMap((states) => states.flatMap(({ actions }) => actions)));
    this.toggles = new Set(ahead.nodes.flatMap(({ selection }) => selection?.toggles ?? []));
  }

  /** What Python would answer, or null if only Python knows. @param {string[]} log @param {string | null} action @returns {State | null} */
  answer(log, action) {
    const from = this.nodes.get(JSON.stringify(log.filter((each) => !this.tallied.has(each) && !this.toggles.has(each))));
    if (!from) return null;
    const toggles = from.selection?.toggles ?? [];
    const marked = toggles.filter((toggle) => log.includes(toggle) !== (toggle === action));
    const way = this.wayFrom(from, action, marked);
    if (!way) return null;
    const [index, part, happened] = way;
    const to = this.ahead.nodes[index];
    const chosen = to === from && !Object.hasOwn(this.ahead.jumps, action ?? "") ? marked : [];
    const tallies = Object.fromEntries(Object.keys(this.ahead.tallies).map((step) => [step, this.tally(step, log, step === from.step ? happened : "")]));
    const kept = Object.values(tallies).flatMap(({ actions }) => actions);
    const view = to.score ? this.scored(to.score, kept) : this.part(part);
    for (const key of Object.keys(view.stars)) {
      if (to.step) view.stars[key] = tallies[to.step].stars;
      if (to.step && view.cheer) view.cheer.stars = tallies[to.step].stars;
    }
    if (to.selection) choose(cardsOn(view), cardsOn(this.part(to.view)), chosen);
    return { log: [...to.log, ...chosen, ...kept], view };
  }

  /** @param {AheadNode} node @param {string | null} action @param {string[]} marked @returns {Way | undefined} */
  wayFrom(node, action, marked) {
    const { nodes, jumps } = this.ahead;
    const { selection, ways } = node;
    if (action === null || selection?.toggles.includes(action)) return [nodes.indexOf(node), node.view, ""];
    if (Object.hasOwn(jumps, action)) return [jumps[action], nodes[jumps[action]].view, node.leaving];
    if (action !== selection?.check) return Object.hasOwn(ways, action) ? ways[action] : undefined;
    const wrong = marked.find((toggle) => !selection.right.includes(toggle));
    const missing = selection.right.find((toggle) => !marked.includes(toggle));
    return selection.verdicts[marked.length ? (wrong ?? missing ?? action) : ""];
  }

  /** A step's tally as the list has it, or after what has `happened`. @param {string} step @param {string[]} log @param {string} happened */
  tally(step, log, happened) {
    const states = this.ahead.tallies[step];
    const own = log.filter((each) => states.some(({ actions }) => actions.includes(each)));
    const now = states.find(({ actions }) => actions.length === own.length && actions.every((each) => own.includes(each))) ?? states[0];
    return happened ? states[now.after[happened]] : now;
  }

  /** @param {Score} score @param {string[]} kept @returns {PageView} */
  scored({ counted, views, links }, kept) {
    const missed = links.filter((_link, index) => !kept.includes(counted[index]));
    /** @type {PageView} */
    const view = this.part(views[counted.length - missed.length]);
    for (const block of view.beside) {
      if (block.kind === "controls") block.controls = missed.map((link) => this.part(link));
    }
    return view;
  }

  /** A new copy each time, so it is safe to change. @param {number} index @returns {any} */
  part(index) {
    const stored = /** @type {any} */ (this.ahead.parts[index]);
    if (Array.isArray(stored)) return stored.map((item) => this.part(item));
    if (!stored?.o) return stored;
    const [keys, ...values] = stored.o.map((/** @type {number} */ item) => this.part(item));
    return Object.fromEntries(values.map((/** @type {unknown} */ value, /** @type {number} */ place) => [keys[place], value]));
  }
}

/** @param {PageView} view */
function cardsOn(view) {
  const hands = view.boards.flatMap((board) => (board.kind === "table" ? board.seats.map(({ cards }) => cards) : board.rows.map(({ cards }) => cards)));
  return hands.flatMap((cards) => cards ?? []);
}

/**
 * A verdict was worked out for one selection that gets it, so mark the learner's own in its place.
 * @param {CardView[]} cards @param {CardView[]} unmarked @param {string[]} chosen
 */
function choose(cards, unmarked, chosen) {
  for (const [index, card] of cards.entries()) {
    if (card.mark !== "wrong") card.mark = chosen.includes(card.action ?? "") ? "chosen" : unmarked[index].mark;
  }
}
