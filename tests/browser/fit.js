// What is wrong with a table on a phone's screen, as a list of complaints. Nothing is scrolled first.

window.phoneFaults = () => {
  const faults = [];
  const isDrawn = (each) => each.getClientRects().length && getComputedStyle(each).visibility === "visible";
  const all = (selector) => [...document.querySelectorAll(`.ck-frame :is(${selector})`)].filter(isDrawn);
  const name = (each) => each.dataset.card ?? each.textContent.slice(0, 30);
  // An embed's smallest frame has two thirds of a phone's area, so its cards and buttons may be smaller.
  const [leastCard, leastButton] = document.querySelector("[data-embed] [data-short]") ? [15.5, 31.5] : [22, 43.5];
  const shows = (each, x, y) => each.contains(document.elementFromPoint(x, y));
  for (const each of all(".ck-narration .ck-line, [data-card], .ck-spot, .ck-pile, .ck-name, .ck-button")) {
    const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
    // Cards overlap in a hand, so it is a card's index that must show.
    const points = each.dataset.card
      ? [
          [0.2, 0.12],
          [0.2, 0.36],
        ]
      : [
          [0.5, 0.5],
          [0.1, 0.3],
          [0.9, 0.7],
        ];
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
      faults.push(`out of view: ${name(each)}`);
    else if (!points.every(([x, y]) => shows(each, left + x * width, top + y * height)))
      faults.push(`covered: ${name(each)}`);
    if (each.dataset.card && width < leastCard) faults.push(`a card of ${width} px: ${name(each)}`);
    if (each.matches(".ck-button") && Math.min(width, height) < leastButton)
      faults.push(`a small button: ${name(each)}`);
    if (each.matches(".ck-line") && parseFloat(getComputedStyle(each).fontSize) < 11.5)
      faults.push(`small words: ${name(each)}`);
  }
  for (const trick of all("[data-zone=trick]")) {
    const tops = [...trick.querySelectorAll(".ck-spot")].map((spot) => Math.round(spot.getBoundingClientRect().top));
    if (new Set(tops).size > 1) faults.push("the trick is on two rows");
  }
  if (!all(".ck-line").length) faults.push("no words");
  if (scrollY) faults.push("the page has scrolled");
  return faults;
};

// The words that the page cuts short: by an ellipsis, by the edge of their box, or in a menu that is too narrow for one
// of its options. Folded parts are opened first.
window.cutText = () => {
  for (const fold of document.querySelectorAll(".ck details:not(.ck-settings)")) fold.open = true;
  const pen = document.createElement("canvas").getContext("2d");
  const MENU_ARROW_PX = 20;
  return [...document.querySelectorAll(".ck *")].flatMap((each) => {
    if (each.closest("svg") || each.clientWidth < 3 || !each.checkVisibility()) return [];
    const style = getComputedStyle(each);
    if (each.matches("select, input:not([type=file], [readonly])")) {
      pen.font = `${style.fontSize} ${style.fontFamily}`;
      const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
      const room = each.clientWidth - padding - (each.options ? MENU_ARROW_PX : 0);
      const linesFor = (text) => Math.ceil(pen.measureText(text).width / room);
      if (!each.options) return linesFor(each.value) > 1 ? [each.value] : [];
      // A menu must grow to hold a long option, so each option is chosen for a moment.
      const chosen = each.selectedIndex;
      const cut = [...each.options].filter(({ text, index }) => {
        each.selectedIndex = index;
        const height = each.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
        const lines = style.whiteSpace === "normal" ? Math.floor(height / (1.15 * parseFloat(style.fontSize))) : 1;
        return linesFor(text) > lines;
      });
      each.selectedIndex = chosen;
      return cut.map(({ text }) => text);
    }
    const text = each.textContent.trim();
    const hides = (overflow) => overflow === "hidden" || overflow === "clip";
    // A letter may reach a little outside its line, so only the loss of half a line counts.
    const isTooTall = each.scrollHeight > each.clientHeight + parseFloat(style.fontSize) / 2;
    const isCut =
      (hides(style.overflowX) && each.scrollWidth > each.clientWidth + 1) || (hides(style.overflowY) && isTooTall);
    return text && isCut ? [text] : [];
  });
};
