// Drops the second half of a double click, a double tap or a doubled Enter, before any other
// listener sees it. It goes by place and time: by then the first half may have put another control,
// or another page, under the pointer, and browsers do not count every such pair as a double click.
import { closest } from "./dom.js";

/**
 * @typedef {object} Press
 * @property {number} time
 * @property {Element | null} [control] Missing if the press was on the previous page.
 * @property {{x: number, y: number}} [at] Missing if the press was of a key.
 */

const DOUBLE_CLICK_MS = 500; // the usual setting of Windows and macOS
const UNANSWERED_MS = 10_000; // how long a slow answer keeps the same spot from being pressed again
/** @type {Record<string, number>} How far apart the two halves may be, in pixels. */
const MAX_DRIFT = { mouse: 6, touch: 32, pen: 16 };
const CONTROLS = "button, a[href], summary, [data-click], [data-value], [data-point]";
const TICK_BOXES = "input:is([type=checkbox], [type=radio])";
const PRESSED_INPUTS = `${TICK_BOXES}, input[type=file]`;
// These are meant to be pressed over and over.
const REPEATING = "[data-repeats], [data-point], .stepper > button";
const STORAGE_KEY = "last press";

let lastPress = loadLastPress();
/** @type {{dropped: boolean} | null} The pointer that is down. */
let pointer = null;
/** @type {string | null} */
let droppedKey = null;
/** @type {Element | null} The input that a label is about to pass its click on to. */
let labelTarget = null;

/** @returns {Press | null} */
function loadLastPress() {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Press | null} press */
function remember(press) {
  lastPress = press;
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(press && { ...press, control: undefined }));
  } catch {
    // A browser may refuse storage. Only presses on either side of a navigation need it.
  }
}

/**
 * Return when an event happened, by a clock that all pages share.
 * @param {Event} event
 */
function timeOf(event) {
  return Date.now() - (performance.now() - event.timeStamp);
}

/**
 * Find the control that a press on `target` would operate.
 * @param {EventTarget | null} target
 * @returns {Element | null}
 */
function controlAt(target) {
  const label = /** @type {HTMLLabelElement | null} */ (closest(target, "label"));
  return closest(label?.control ?? target, PRESSED_INPUTS) ?? closest(target, CONTROLS);
}

/**
 * Say whether a press comes too soon after the last one to be meant.
 * @param {Event} event
 * @param {Element | null} control
 */
function isTooSoon(event, control) {
  if (!lastPress) return false;
  if (control && control === lastPress.control && control.matches(REPEATING)) return false;
  const unanswered = lastPress.control && document.querySelector("[data-waiting], [data-leaving]");
  return Math.abs(timeOf(event) - lastPress.time) < (unanswered ? UNANSWERED_MS : DOUBLE_CLICK_MS);
}

/** @param {MouseEvent & {pointerType?: string}} event */
function isSecondClick(event) {
  const control = controlAt(event.target);
  if (!lastPress?.at || !isTooSoon(event, control)) return false;
  const { x, y } = lastPress.at;
  const maxDrift = MAX_DRIFT[event.pointerType ?? ""] ?? MAX_DRIFT.mouse;
  if (Math.hypot(event.clientX - x, event.clientY - y) > maxDrift) return false;
  // While the first control stays where it was, a press on its neighbour is meant.
  const first = lastPress.control;
  return control === first || controlAt(document.elementFromPoint(x, y)) !== first;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Listen, ahead of the page, for events that come from the user and not from a script.
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => void} listener
 */
function intercept(type, listener) {
  addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true });
}

intercept("pointerdown", (event) => {
  pointer = { dropped: isSecondClick(event) };
  // A token may be dragged straight after a click on it, and a drag is no second click.
  if (pointer.dropped && !closest(event.target, ".token")) event.stopImmediatePropagation();
});

// Left alone, this would move the focus or select text.
intercept("mousedown", (event) => {
  if (pointer?.dropped) drop(event);
});

intercept("click", (event) => {
  const fromLabel = event.target === labelTarget;
  labelTarget = null;
  // A click with no `detail` comes from a key, which has been judged already.
  if (fromLabel || !event.detail) return;
  const dropped = pointer ? pointer.dropped : isSecondClick(event);
  const control = controlAt(event.target);
  const time = timeOf(event);
  pointer = null;
  if (dropped) {
    remember(lastPress && { ...lastPress, time });
    drop(event);
    return;
  }
  remember(control && { time, control, at: { x: event.clientX, y: event.clientY } });
  if (control !== event.target && control?.matches(PRESSED_INPUTS)) labelTarget = control;
});

intercept("keydown", (event) => {
  const { key } = event;
  const target = /** @type {Element} */ (event.target);
  const control = controlAt(target) ?? target;
  const presses = key === "Enter" ? !target.matches("textarea") : key === " " && controlAt(target);
  if (!presses) {
    if (lastPress && !event.repeat) remember(null);
    return;
  }
  // Space presses a button once, as it is let go, however long it is held.
  if (key === " " && event.repeat && !target.matches("[data-steer]")) return;
  // Only a repeating button takes a held key. On the map, Enter would pick a square and go there.
  const mayRepeat = control === lastPress?.control && control.matches(`button:is(${REPEATING})`);
  const doubled = lastPress && !lastPress.at && isTooSoon(event, control);
  droppedKey = (event.repeat && !mayRepeat) || doubled ? key : null;
  remember({ time: timeOf(event), control: droppedKey ? lastPress?.control : control });
  if (droppedKey) drop(event);
});

intercept("keyup", (event) => {
  if (event.key === " " && droppedKey === " ") drop(event);
});

// Whoever has typed or chosen something since is not in the middle of a double click.
addEventListener(
  "input",
  ({ target }) => {
    if (lastPress && !closest(target, TICK_BOXES)) remember(null);
  },
  { capture: true },
);
