// The page's root element, and small typed helpers for finding and testing elements.

/** The element that holds the server's HTML. Its data attributes are set in document.py. */
export const root = /** @type {HTMLElement} */ (document.getElementById("live"));

/**
 * List the page's elements that match a selector.
 * @param {string} selector
 */
export function findAll(selector) {
  return /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector));
}

/**
 * Find the nearest element, from `target` upwards, that matches a selector.
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Say whether `target` is a box that takes typed text.
 * @param {EventTarget | null} target
 */
export function isTextBox(target) {
  const boxes = "textarea, input:not([type=checkbox], [type=radio], [type=file])";
  return target instanceof Element && target.matches(boxes);
}
