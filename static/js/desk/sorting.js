/** Sorting a report's table by any column. A cell's `data-sort` is its number, if it has one. */

import { language } from "../lib/words.js";

/** @param {HTMLElement} one @param {HTMLElement} other */
function compare(one, other) {
  return one.dataset.sort
    ? Number(one.dataset.sort) - Number(other.dataset.sort)
    : String(one.textContent)
        .trim()
        .localeCompare(String(other.textContent).trim(), language, { numeric: true });
}

/** @param {HTMLTableElement} table */
export function makeSortable(table) {
  const heads = Array.from(table.rows[0].cells);
  heads.forEach((head, column) => {
    const button = document.createElement("button");
    button.className = "quiet";
    // A browser repeats the head on each printed page only if it holds no button.
    const printed = document.createElement("span");
    button.textContent = printed.textContent = head.textContent;
    head.textContent = "";
    head.append(button, printed);
    button.addEventListener("click", () => {
      const sign = head.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      heads.forEach((each) => each.removeAttribute("aria-sort"));
      head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      const rows = Array.from(table.tBodies[0].rows);
      table.tBodies[0].append(...rows.sort((a, b) => sign * compare(a.cells[column], b.cells[column])));
    });
  });
}
