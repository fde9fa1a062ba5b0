// Pasting into a table's grid, and moving up and down it by key (see components/table_grid.py).
import { isOffline, sendEvent } from "./connection.js";
import { closest, findAll, root } from "./dom.js";

root.addEventListener("paste", onPaste);
root.addEventListener("keydown", onKeyDown);

/**
 * Send a paste of several cells to the server. One cell's text is left to its box.
 * @param {ClipboardEvent} event
 */
function onPaste(event) {
  const box = closest(event.target, ".grid input");
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!box || !/[\t\n\r]/.test(text.replace(/[\r\n]+$/, ""))) return;
  event.preventDefault();
  const handler = findAll("[data-grid-paste]")[0]?.dataset.submit;
  if (!handler || isOffline()) return;
  // Leaving the box sends what was being typed in it, which would otherwise follow the paste.
  box.blur();
  sendEvent(handler, { text, line: closest(box, "tr")?.dataset.line, column: box.dataset.column });
  box.focus();
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const cell = /** @type {HTMLTableCellElement | null} */ (closest(event.target, ".grid tr > *"));
  const up = event.key === "ArrowUp" || (event.key === "Enter" && event.shiftKey);
  const down = event.key === "ArrowDown" || event.key === "Enter";
  if (!cell || !(up || down) || event.isComposing || closest(event.target, "button")) return;
  const row = cell.parentElement;
  const next = up ? row?.previousElementSibling : row?.nextElementSibling;
  const box = next?.children[cell.cellIndex]?.querySelector("input");
  if (!box) return;
  event.preventDefault();
  box.focus();
  box.select();
}
