const announcer = document.createElement("div");
announcer.className = "unseen";
announcer.id = "announcer";
announcer.setAttribute("aria-live", "polite");
document.body.appendChild(announcer);

/**
 * Tell a screen reader of something that happens away from the focus.
 * @param {string} text
 */
export function announce(text) {
  announcer.textContent = text;
}
