// Presenter mode: the table fills the screen, as large as will fit without scrolling.

/** Full screen must be asked for during the click itself. @param {HTMLElement} root @param {View} view */
export function enterFullScreen(root, view) {
  // Where it is refused or missing, as on some phones, the table still fills the window.
  if (!view.presenting) root.requestFullscreen?.().catch(() => {});
}

/** @param {HTMLElement} root @param {View} view */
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
  let size = Math.min(innerWidth / 46, innerHeight / 35);
  do {
    root.style.fontSize = `${size}px`;
    size *= 0.95;
  } while (size > 10 && (root.scrollHeight > root.clientHeight || root.scrollWidth > root.clientWidth));
}

/** @param {HTMLElement} root @param {() => View} view @param {(action: string) => void} send */
export function watchScreen(root, view, send) {
  root.addEventListener("fullscreenchange", () => {
    if (view().presenting && document.fullscreenElement !== root) send("present");
  });
}
