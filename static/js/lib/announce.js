const announcer = document.createElement("div");
announcer.className = "unseen";
announcer.id = "announcer";
announcer.setAttribute("aria-live", "polite");
document.body.appendChild(announcer);

const KEPT = 3;

/**
 * Tell a screen reader of something that happens away from the focus.
 * Each is a line of its own, so that a verdict is not cut off by the next news, and is said again if it repeats.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  announcer.appendChild(document.createElement("p")).textContent = text;
  if (announcer.children.length > KEPT) announcer.children[0].remove();
}
