// Presenter mode: the table fills the screen, as large as will fit without scrolling.

const USUAL = { width: 46, height: 35 }; // em that a table of four takes, with its words.
const SMALLEST = 10; // px

/** Full screen must be asked for during the click itself. @param {HTMLElement} root */
export function enterFullScreen(root) {
  // Where it is refused or missing, as on some phones, the table still fills the window.
  root.requestFullscreen?.().catch(() => {});
}

/** @param {HTMLElement} root @param {PageView} view */
export function fitScreen(root, view) {
  const was = root.hasAttribute("data-presenting");
  root.toggleAttribute("data-presenting", view.presenting);
  if (was !== view.presenting) document.documentElement.toggleAttribute("data-ck-presenting", view.presenting);
  if (!view.presenting) {
    root.style.fontSize = "";
    if (was && document.fullscreenElement === root) document.exitFullscreen();
    return;
  }
  // Everything is sized in em. Start from the size for this screen, and shrink only if this view needs it.
  let size = Math.min(innerWidth / USUAL.width, innerHeight / USUAL.height);
  do {
    root.style.fontSize = `${size}px`;
    size *= 0.95;
  } while (size > SMALLEST && (root.scrollHeight > root.clientHeight || root.scrollWidth > root.clientWidth));
}

/** @param {HTMLElement} root @param {() => PageView} view @param {(action: string) => void} send */
export function watchScreen(root, view, send) {
  root.addEventListener("fullscreenchange", () => {
    const action = view().escape;
    if (action && document.fullscreenElement !== root) send(action);
  });
}
