// Form controls: when they take the server's value, and what they and their forms send.
import { isUnanswered, sendEvent } from "./connection.js";
import { findAll, isTextBox } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** @type {WeakMap<Control, string | boolean>} The last rendered value that each control heeded. */
const lastRendered = new WeakMap();
/** @type {WeakSet<Control>} The boxes that have been typed in since they last reported. */
const edited = new WeakSet();
/** @type {WeakMap<Control, number>} The number of the last event that each control sent. */
const lastSent = new WeakMap();

/**
 * Note that the user has typed in a box, so that no rendering overwrites it before it reports.
 * @param {Control} box
 */
export function markEdited(box) {
  if (isTextBox(box) && reportsChanges(box)) edited.add(box);
}

/**
 * Send a control's value to a handler. The control keeps that value until the server answers.
 * @param {Control} control
 * @param {string} handler
 * @param {number} [version] The rendering that the handler's number came from.
 */
export function sendValue(control, handler, version) {
  const isCheckbox = control instanceof HTMLInputElement && control.type === "checkbox";
  edited.delete(control);
  lastSent.set(control, sendEvent(handler, isCheckbox ? control.checked : control.value, version));
}

/**
 * Send a box's edit if no `change` event has. A browser sends none as the page closes, or when the
 * text is back to what it was on focus, though the server's may have changed since.
 * @param {Control} box
 */
export function sendUnsentEdit(box) {
  const { change } = box.dataset;
  if (!change || !edited.delete(box)) return;
  if (box.value !== renderedValue(box) || isUnanswered(lastSent.get(box))) sendValue(box, change);
}

/** @param {Control} control */
function reportsChanges(control) {
  return "change" in control.dataset || "input" in control.dataset;
}

/** Give each control the server's value, where that cannot spoil an edit. */
export function syncControls() {
  for (const control of findAll("input:not([type=file]), select, textarea")) {
    syncControl(/** @type {Control} */ (control));
  }
}

/**
 * Give a control the server's value if that value has changed. One that reports its changes to the
 * server always takes it, unless it has the caret, or an edit that the server has yet to answer.
 * @param {Control} control
 */
function syncControl(control) {
  if (edited.has(control) || isUnanswered(lastSent.get(control))) return;
  const value = renderedValue(control);
  const typing = isTextBox(control) && control === document.activeElement;
  // A box that reports as the user types gets its own text back, perhaps trimmed.
  const echoed = typing && "input" in control.dataset;
  const changed = lastRendered.get(control) !== value && !echoed;
  lastRendered.set(control, value);
  if (!changed && !(reportsChanges(control) && !typing)) return;
  if (typeof value === "boolean") /** @type {HTMLInputElement} */ (control).checked = value;
  else if (control.value !== value) control.value = value;
}

/**
 * Return the value that the server's HTML gives a control: a boolean for a checkbox or a radio.
 * @param {Control} control
 */
function renderedValue(control) {
  if (control instanceof HTMLSelectElement) {
    const options = [...control.options];
    return (options.find((option) => option.defaultSelected) ?? options[0])?.value ?? "";
  }
  const tickable = control instanceof HTMLInputElement && !isTextBox(control);
  return tickable ? control.defaultChecked : control.defaultValue;
}

/**
 * Return a form's values by name. A name that ends in `[]` gets a list, under the rest of it.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
export function formValues(form, submitter) {
  const data = new FormData(form, submitter);
  return Object.fromEntries(
    [...data].map(([name, value]) =>
      name.endsWith("[]") ? [name.slice(0, -2), data.getAll(name)] : [name, value],
    ),
  );
}
