// In presenter mode the table fills the screen, as large as will fit without scrolling.

/** The room that a table of four takes, with its words. */
const USUAL_SIZE_EM = { width: 46, height: 35 };
/** On an upright screen the words go above the felt, so this much width is enough. */
const UPRIGHT_WIDTH_EM = 23;
const SMALLEST_FONT_PX = 10;

/** Ask for full screen. Call this during the click itself, or the browser refuses. @param {HTMLElement} root */
export function enterFullScreen(root) {
  root.querySelector(".ck-settings")?.removeAttribute("open"); // On a phone, Present is in that menu.
  // Where full screen is refused or missing, as on some phones, the table still fills the window.
  root.requestFullscreen?.().catch(() => {});
}

/**
 * Enter or leave presenter mode, as the view says, and choose the largest font size at which the view fits.
 * @param {HTMLElement} root
 * @param {PageView} view
 */
export function fitScreen(root, view) {
  const wasPresenting = root.hasAttribute("data-presenting");
  root.toggleAttribute("data-presenting", view.presenting);
  if (wasPresenting !== view.presenting)
    document.documentElement.toggleAttribute("data-ck-presenting", view.presenting);
  if (!view.presenting) {
    root.style.fontSize = "";
    if (wasPresenting && document.fullscreenElement === root) document.exitFullscreen();
    return;
  }
  root.removeAttribute("data-phone"); // The phone's layout would seem too large at every size.
  // Everything is sized in em. Start from the size for this screen, and shrink only if this view needs it.
  const width = innerWidth < innerHeight ? UPRIGHT_WIDTH_EM : USUAL_SIZE_EM.width;
  let size = Math.min(innerWidth / width, innerHeight / USUAL_SIZE_EM.height);
  do {
    root.style.fontSize = `${size}px`;
    size *= 0.95;
  } while (size > SMALLEST_FONT_PX && (root.scrollHeight > root.clientHeight || root.scrollWidth > root.clientWidth));
}

/**
 * Send the view's `escape` action when the browser leaves full screen.
 * @param {HTMLElement} root
 * @param {() => PageView} view
 * @param {(action: string) => void} send
 */
export function watchScreen(root, view, send) {
  root.addEventListener("fullscreenchange", () => {
    const action = view().escape;
    if (action && document.fullscreenElement !== root) send(action);
  });
}
