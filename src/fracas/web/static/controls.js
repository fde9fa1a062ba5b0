// Form controls: when they take the server's value, and what a form sends.
import { findAll, isTextBox } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** @type {WeakMap<Control, string>} Each control's last value and `data-cleared`, as rendered. */
const lastRendered = new WeakMap();

/** Give each control the server's value, where that cannot spoil an edit. */
export function syncControls() {
  for (const control of findAll("input:not([type=file]), select, textarea")) {
    syncControl(/** @type {Control} */ (control));
  }
}

/**
 * Give a control the server's value if that value, or its `data-cleared`, has changed. One that
 * reports its changes to the server always takes it, unless the user is typing in it.
 * @param {Control} control
 */
function syncControl(control) {
  const value = renderedValue(control);
  const rendered = `${value} ${control.dataset.cleared}`;
  const typing = isTextBox(control) && control === document.activeElement;
  const reportsChanges = "change" in control.dataset || "input" in control.dataset;
  // A box that reports as the user types gets its own, older, text back.
  const echoed = typing && "input" in control.dataset;
  const changed = lastRendered.get(control) !== rendered && !echoed;
  lastRendered.set(control, rendered);
  if (!changed && !(reportsChanges && !typing)) return;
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
