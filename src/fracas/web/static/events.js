// Reports clicks, typing and keys to the handlers that data attributes name (see live/handlers.py).
import { emptyCommandBox } from "./command-box.js";
import { isOffline, isUnanswered, sendEvent, shownVersion } from "./connection.js";
import { formValues, markEdited, sendUnsentEdit, sendValue } from "./controls.js";
import { closest, findAll, isTextBox, root } from "./dom.js";
import { uploadFile } from "./files.js";
import { isMorphing } from "./morph.js";
import { narrowSuggestions, resetSuggestions, takeSuggestion } from "./suggestions.js";
import { switchTheme } from "./theme.js";

/** @type {Record<string, [number, number]>} */
const STEERING_KEYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Enter: [0, 0],
  " ": [0, 0],
};
const TYPING_PAUSE_MS = 250;
const PULSE_AFTER_MS = 300;
/** @type {KeyframeAnimationOptions} */
const PULSE = { duration: 500, direction: "alternate", iterations: Infinity };

/** @type {(() => void) | null} Sends the text that is waiting for a pause in the typing. */
let sendTypedText = null;
let typingTimer = 0;
/** @type {Map<number, Animation>} The pulse of each pressed button, by its event's number. */
const pulses = new Map();

export function listenForEvents() {
  root.addEventListener("click", onClick);
  root.addEventListener("change", onChange);
  root.addEventListener("input", onInput);
  root.addEventListener("focusin", ({ target }) => {
    // What is typed in a stepper replaces its number.
    if (target instanceof HTMLInputElement && target.matches(".stepper > *")) target.select();
  });
  root.addEventListener("focusout", onFocusOut);
  root.addEventListener("submit", onSubmit);
  root.addEventListener("pointerdown", ({ target }) => resetSuggestions(target));
  root.addEventListener("cancel", onCancel, { capture: true });
  document.addEventListener("keydown", onKeyDown);
  addEventListener("pagehide", sendWhatIsTyped);
}

/**
 * Send an event, unless the page says that it is offline: by the time that the event arrived, the
 * table would have moved on.
 * @param {string | undefined} handler
 * @param {unknown} value
 */
function sendIfOnline(handler, value = null) {
  if (handler && !isOffline()) sendEvent(handler, value);
}

/**
 * Make a button pulse until the server answers its press.
 * @param {Element} button
 * @param {number} event
 */
function pulseIfUnanswered(button, event) {
  if (isUnanswered(event)) pulses.set(event, button.animate({ opacity: [1, 0.35] }, PULSE));
}

/** Stop the pulse of each button whose press the server has answered. */
export function refreshPulses() {
  for (const [event, pulse] of pulses) {
    if (isUnanswered(event)) continue;
    pulse.cancel();
    pulses.delete(event);
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target } = event;
  if (closest(target, "[data-theme-switch]")) {
    switchTheme();
    return;
  }
  const copied = closest(target, "[data-copies]")?.dataset.copies;
  if (copied) copyText(copied);
  // On a phone the actions end at the fold, so what unfolds there would go unseen.
  const folded = closest(target, ".actions details:not([open]) > summary")?.parentElement;
  if (folded) requestAnimationFrame(() => folded.scrollIntoView({ block: "nearest" }));
  const control = closest(target, "[data-click], [data-value], [data-point]");
  if (!control) return;
  // On an iPhone, pressing a button does not leave the box that is being typed in.
  sendWhatIsTyped();
  const { click, point, value } = control.dataset;
  if (click && control.matches(".button") && !isOffline()) {
    // Not the animation's own delay, which would cost a layer and a repaint at every press.
    setTimeout(pulseIfUnanswered, PULSE_AFTER_MS, control, sendEvent(click, null));
  } else if (click) sendIfOnline(click);
  else if (point) sendIfOnline(point, pointIn(control, event));
  else sendIfOnline(closest(control, "[data-pick]")?.dataset.pick, value);
}

/**
 * Put text on the clipboard. `navigator.clipboard` is missing over plain HTTP, which phones use.
 * @param {string} text
 */
function copyText(text) {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  box.className = "unseen";
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  document.body.append(box);
  box.select();
  document.execCommand("copy");
  box.remove();
  focused?.focus();
}

/**
 * Return the pointer's position in an SVG's own units.
 * @param {Element} svg
 * @param {MouseEvent} event
 */
function pointIn(svg, { clientX, clientY }) {
  const toSvg = /** @type {SVGSVGElement} */ (svg).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toSvg);
  return [x, y];
}

/** @param {Event} event */
function onChange({ target }) {
  // Chromium sends this on removing a half-edited box, whose handler's number is now another's.
  if (isMorphing()) return;
  if (target instanceof HTMLSelectElement && "suggests" in target.dataset) {
    takeSuggestion(target);
    return;
  }
  const control = /** @type {HTMLInputElement} */ (target);
  const { change, upload } = control.dataset;
  // Text that is typed offline waits for the connection, or the next rendering would erase it.
  if (change && (isTextBox(control) || !isOffline())) sendValue(control, change);
  sendTypedText?.();
  if (upload) uploadFile(control, upload);
}

/** @param {FocusEvent} event */
function onFocusOut({ target }) {
  if (isMorphing()) return;
  resetSuggestions(target);
  if (isTextBox(target)) sendUnsentEdit(/** @type {HTMLInputElement} */ (target));
}

/** Send what is being typed, before a press removes its box or connection.js closes the socket. */
function sendWhatIsTyped() {
  const box = document.activeElement;
  if (isTextBox(box)) sendUnsentEdit(/** @type {HTMLInputElement} */ (box));
  sendTypedText?.();
}

/** @param {Event} event */
function onInput({ target }) {
  const box = /** @type {HTMLInputElement} */ (target);
  markEdited(box);
  if (box.matches(".suggesting input")) narrowSuggestions(box);
  const handler = box.dataset.input;
  if (!handler) return;
  const version = shownVersion();
  clearTimeout(typingTimer);
  sendTypedText = () => {
    clearTimeout(typingTimer);
    sendTypedText = null;
    sendValue(box, handler, version);
  };
  typingTimer = setTimeout(sendTypedText, TYPING_PAUSE_MS);
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const handler = form.getAttribute("data-submit");
  if (!handler) return;
  event.preventDefault();
  if (isOffline()) return;
  emptyCommandBox(form, sendEvent(handler, formValues(form, event.submitter)));
}

/**
 * Make Escape press a dialog's Close button, since the server decides whether a dialog is open.
 * @param {Event} event
 */
function onCancel(event) {
  if (!(event.target instanceof HTMLDialogElement)) return;
  event.preventDefault();
  findAll("dialog [data-close]")[0]?.click();
}

/**
 * Steer on the map, or press the button whose `aria-keyshortcuts` has the keys.
 * @param {KeyboardEvent} event
 */
function onKeyDown(event) {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const steer = target.dataset?.steer;
  if (steer && event.key in STEERING_KEYS) {
    event.preventDefault();
    sendIfOnline(steer, STEERING_KEYS[event.key]);
    return;
  }
  // In a box that has text, Ctrl-Z belongs to the box.
  if (!(event.ctrlKey || event.metaKey) || (isTextBox(target) && target.value)) return;
  const keys = `Control+${event.shiftKey ? "Shift+" : ""}${event.key.toUpperCase()}`;
  const [button] = findAll(`[aria-keyshortcuts~="${CSS.escape(keys)}"]`);
  if (button && !root.querySelector("dialog")) {
    event.preventDefault();
    button.click();
  }
}
