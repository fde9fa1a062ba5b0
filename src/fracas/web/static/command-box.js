// Empties a box, such as the command box, as its line is sent, so that the next can be typed at
// once, and puts a refused line back. The box's `data-cleared` goes up when a line is accepted.
import { isUnanswered } from "./connection.js";
import { root } from "./dom.js";

/**
 * @typedef {object} SentLines The lines that have been sent since all were last answered.
 * @property {HTMLInputElement} box
 * @property {string} text The last of them.
 * @property {number} eventNumber The event that carried it.
 * @property {number} count
 * @property {number} acceptedBefore The box's `data-cleared` as the first was sent.
 */

/** @type {SentLines | null} */
let sent = null;

/**
 * Empty the command box, if it is in the form that has just been sent.
 * @param {HTMLFormElement} form
 * @param {number} eventNumber
 */
export function emptyCommandBox(form, eventNumber) {
  const box = form.querySelector("input[data-cleared]");
  if (!(box instanceof HTMLInputElement)) return;
  const acceptedBefore = sent?.acceptedBefore ?? Number(box.dataset.cleared);
  sent = { box, text: box.value, eventNumber, count: (sent?.count ?? 0) + 1, acceptedBefore };
  box.value = "";
}

/** Put the last line back if the server has refused it, unless another has been begun. */
export function returnRefusedCommand() {
  if (!sent || isUnanswered(sent.eventNumber)) return;
  const { box, text, count, acceptedBefore } = sent;
  sent = null;
  const accepted = Number(box.dataset.cleared) - acceptedBefore;
  // If only some were refused, the notice tells whether the last was one of them.
  const refused = accepted === 0 || (accepted < count && root.querySelector(".notice.bad"));
  if (refused && !box.value) box.value = text;
}

/**
 * Return the line that was sent from a box and is still unanswered, or else "".
 * @param {Element} box
 */
export function unansweredCommand(box) {
  return sent?.box === box ? sent.text : "";
}
