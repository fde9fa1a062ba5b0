// Keeps the keyboard focus somewhere useful when a rendering removes the element that had it.
import { closest, findAll, isTextBox } from "./dom.js";

/** @type {(HTMLElement | null | undefined)[]} Where the focus goes if it is lost, best first. */
let fallbacks = [];
/** @type {HTMLElement | null} The last element outside any dialog to have had the focus. */
let dialogOpener = null;
/** @type {HTMLElement | undefined} */
let lastAutofocus;

/** Note where the focus should go if the coming rendering removes its element. */
export function rememberFocus() {
  const active = /** @type {HTMLElement | null} */ (document.activeElement);
  if (!active || active === document.body) {
    fallbacks = [];
    return;
  }
  const inDialog = active.closest("dialog") !== null;
  if (!inDialog) dialogOpener = active;
  // The element itself comes first, since some browsers blur one that is only moved.
  fallbacks = [
    active,
    inDialog ? dialogOpener : null,
    closest(active, "[data-home]"),
    findAll(".page")[0],
  ];
}

/** Focus a new `data-autofocus` element, unless the user is typing; or else recover lost focus. */
export function restoreFocus() {
  const [wanted] = findAll("[data-autofocus]");
  const isNew = wanted && wanted !== lastAutofocus;
  lastAutofocus = wanted;
  if (isNew && !isTextBox(document.activeElement)) {
    wanted.focus({ preventScroll: true });
  } else if (document.activeElement === document.body) {
    fallbacks.find((element) => element?.isConnected)?.focus({ preventScroll: true });
  }
}
