/**
 * A page whose script or style did not arrive loads again, and so does one that waits for the database.
 * This is written into the page, so it needs no file.
 */
(() => {
  /** A school's filter may add files of its own, which never arrive. */
  const OURS = "script[src^='/static/'], link[rel=stylesheet][href^='/static/']";
  let waiting = document.documentElement.hasAttribute("data-waiting");
  const reload = (/** @type {Response} */ reply) => (reply.ok ? location.reload() : later());
  /** @returns {unknown} The wait is random, so that a whole class does not come back at once. */
  const later = () => setTimeout(() => fetch("/healthz").then(reload, later), 1000 + Math.random() * 3000);
  const heed = (/** @type {Event} */ { target }) => {
    if (waiting || !(target instanceof Element && target.matches(OURS))) return;
    waiting = true;
    later();
  };
  addEventListener("error", heed, true);
  if (waiting) later();
})();
