/** The teacher ticks who gets a certificate, and prints. */

import "./print.js";

function showTicked() {
  document.querySelectorAll("input").forEach((tick) => {
    /** @type {HTMLElement} */ (document.getElementById(tick.value)).hidden = !tick.checked;
  });
}

/** @param {Event} event */
function tickMany(event) {
  const button = /** @type {Element} */ (event.target).closest("[data-tick]");
  if (!button) return;
  const kinds = String(button.getAttribute("data-tick")).split(" ");
  document.querySelectorAll("input").forEach((tick) => {
    if (tick.dataset.earned) tick.checked = kinds.includes(tick.dataset.earned);
  });
  showTicked();
}

document.addEventListener("click", tickMany);
document.addEventListener("change", showTicked);
window.addEventListener("pageshow", showTicked); // A browser may put back the ticks of an earlier visit.
