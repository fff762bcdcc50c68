/** Full screen. Safari before 16.4 knows it only by the `webkit` names, which give no promise. */

const page = /** @type {any} */ (document);
const root = page.documentElement;

export const hasFullScreen = Boolean(page.fullscreenEnabled || page.webkitFullscreenEnabled);

/** A refusal leaves the page as it is. @param {boolean} wanted */
export function setFullScreen(wanted) {
  if (!hasFullScreen) return;
  const asked = wanted
    ? (root.requestFullscreen || root.webkitRequestFullscreen).call(root)
    : (page.exitFullscreen || page.webkitExitFullscreen).call(page);
  Promise.resolve(asked).catch(() => {});
}

export function toggleFullScreen() {
  setFullScreen(!(page.fullscreenElement || page.webkitFullscreenElement));
}
