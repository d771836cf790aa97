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
