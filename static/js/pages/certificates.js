/** The teacher ticks who gets a certificate, and prints. */

import "./print.js";

function showTicked() {
  document.querySelectorAll("input").forEach((tick) => {
    /** @type {HTMLElement} */ (document.getElementById(tick.value)).hidden = !tick.checked;
  });
}

document.addEventListener("change", showTicked);
window.addEventListener("pageshow", showTicked); // A browser may put back the ticks of an earlier visit.
