// `Precomputed` gives the answers that Python worked out when the site was published. It only looks them up, and puts
// their parts together.

export class Precomputed {
  /** @param {Ahead} ahead */
  constructor(ahead) {
    this.ahead = ahead;
    this.nodes = new Map(ahead.nodes.map((node) => [JSON.stringify(node.log), node]));
    this.toggles = new Set(ahead.nodes.flatMap(({ selection }) => selection?.toggles ?? []));
  }

  /**
   * Return what Python would answer, or null if that was not worked out ahead.
   * @param {Omit<Ask, "id">} message
   * @returns {State | null}
   */
  answer({ log, action, outcomes = {} }) {
    const from = this.nodes.get(JSON.stringify(log.filter((logged) => !this.toggles.has(logged))));
    if (!from) return null;
    const toggles = from.selection?.toggles ?? [];
    const marked = toggles.filter((toggle) => log.includes(toggle) !== (toggle === action));
    const way = this.wayFrom(from, action, marked);
    if (!way) return null;
    const [index, part, step, letter] = way;
    const to = this.ahead.nodes[index];
    const chosen = to === from && !Object.hasOwn(this.ahead.jumps, action ?? "") ? marked : [];
    const newOutcomes = new Map(Object.entries(outcomes));
    const letters = (newOutcomes.get(step) ?? "") + letter;
    newOutcomes.set(step, letters);
    const view = to.score ? this.scoreView(to.score, newOutcomes) : this.part(part);
    if (view.solved && view.cheer) view.cheer.stars = this.scoring(newOutcomes.get(to.step)).latest;
    if (to.selection) markChosenCards(cardsOn(view), cardsOn(this.part(to.view)), chosen);
    const results = letter ? { [step]: { outcomes: letters, stars: this.scoring(letters).stars } } : {};
    return { log: [...to.log, ...chosen], view, results };
  }

  /**
   * Return where an action leads from a node: the next node's index, its view's part, and the step and letter of any
   * outcome. `marked` has the toggles of the cards that are marked.
   * @param {AheadNode} node
   * @param {string | null} action
   * @param {string[]} marked
   * @returns {Way | undefined}
   */
  wayFrom(node, action, marked) {
    const { nodes, jumps } = this.ahead;
    const { selection, ways } = node;
    if (action === null || selection?.toggles.includes(action)) return [nodes.indexOf(node), node.view, "", ""];
    if (Object.hasOwn(jumps, action)) return [jumps[action], nodes[jumps[action]].view, "", ""];
    if (action !== selection?.check) return Object.hasOwn(ways, action) ? ways[action] : undefined;
    const wrong = marked.find((toggle) => !selection.right.includes(toggle));
    const missing = selection.right.find((toggle) => !marked.includes(toggle));
    return selection.verdicts[marked.length ? (wrong ?? missing ?? action) : ""];
  }

  /** Return what Python's scoring makes of a step's outcomes. @param {string} [outcomes] */
  scoring(outcomes = "") {
    const { letters, scoring } = this.ahead;
    return [...outcomes].reduce((state, letter) => scoring[state.after[letters.indexOf(letter)]] ?? state, scoring[0]);
  }

  /**
   * Return the closing view for these outcomes, with a link for each step that has not passed.
   * @param {Score} score
   * @param {Map<string, string>} outcomes
   * @returns {PageView}
   */
  scoreView({ by, steps, views, links }, outcomes) {
    const missed = links.filter((_link, index) => !this.scoring(outcomes.get(steps[index]))[by]);
    /** @type {PageView} */
    const view = this.part(views[steps.length - missed.length]);
    for (const block of view.beside) {
      if (block.kind === "controls") block.controls = missed.map((link) => this.part(link));
    }
    return view;
  }

  /**
   * Rebuild the stored part with this index. It is a new copy each time, so it is safe to change.
   * @param {number} index
   * @returns {any}
   */
  part(index) {
    const stored = /** @type {any} */ (this.ahead.parts[index]);
    if (Array.isArray(stored)) return stored.map((item) => this.part(item));
    if (!stored?.o) return stored;
    const [keys, ...values] = stored.o.map((/** @type {number} */ item) => this.part(item));
    return Object.fromEntries(
      values.map((/** @type {unknown} */ value, /** @type {number} */ keyIndex) => [keys[keyIndex], value]),
    );
  }
}

/** @param {PageView} view */
function cardsOn(view) {
  const hands = view.boards.flatMap((board) =>
    board.kind === "table" ? board.seats.map(({ cards }) => cards) : board.rows.map(({ cards }) => cards),
  );
  return hands.flatMap((cards) => cards ?? []);
}

/**
 * Mark the cards that the learner has chosen. A verdict was worked out for only one of the selections that get it,
 * which may not be hers.
 * @param {CardView[]} cards
 * @param {CardView[]} unmarked
 * @param {string[]} chosen
 */
function markChosenCards(cards, unmarked, chosen) {
  for (const [index, card] of cards.entries()) {
    if (card.mark !== "wrong") card.mark = chosen.includes(card.action ?? "") ? "chosen" : unmarked[index].mark;
  }
}
