// Carries half-typed text across a reload that comes while the server is out of reach, as after a
// restart. The text is in this tab's sessionStorage only until the next page has loaded.
import { unansweredCommand } from "./command-box.js";
import { findAll, isTextBox, root } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */
/** @typedef {{text: string, focused: boolean, caret: number | null}} KeptText */

const STORAGE_KEY = "kept text";
const NEVER_KEPT = "[type=password], [type=hidden], [name=key]";
const address = () => location.pathname + location.search;

/** The text from before the reload whose boxes have yet to appear, by each box's identity. */
const waiting = takeStoredText();

/** Store the edited boxes' text if the page closes without a connection. */
export function keepTextAcrossReload() {
  // Only once, since a page that returns from the back-forward cache is out of date.
  addEventListener("pagehide", () => "connected" in root.dataset || storeText(), { once: true });
}

/** Put kept text back in each box that has appeared, as if the user had just typed it. */
export function restoreKeptText() {
  if (!waiting.size) return;
  for (const [identity, box] of boxesByIdentity()) {
    const kept = waiting.get(identity);
    if (!kept) continue;
    waiting.delete(identity);
    box.value = kept.text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    if (kept.focused) box.focus();
    if (kept.focused && box.selectionEnd !== null) box.setSelectionRange(kept.caret, kept.caret);
    // An edit that was still under way is reported when the user finishes it.
    if (box !== document.activeElement || !box.dataset.change) {
      box.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }
}

function storeText() {
  const texts = new Map(waiting);
  for (const [identity, box] of boxesByIdentity()) {
    const text = box.value || unansweredCommand(box);
    if (text === box.defaultValue) continue;
    const caret = box.value ? box.selectionEnd : text.length;
    texts.set(identity, { text, focused: box === document.activeElement, caret });
  }
  if (!texts.size) return;
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ address: address(), texts: [...texts] }));
  } catch {
    // A browser may refuse storage.
  }
}

/**
 * Remove the stored text, and return it if it was typed at this address.
 * @returns {Map<string, KeptText>}
 */
function takeStoredText() {
  try {
    const stored = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
    sessionStorage.removeItem(STORAGE_KEY);
    return new Map(stored?.address === address() ? stored.texts : []);
  } catch {
    return new Map();
  }
}

/** Index the text boxes by name, label, ancestors' keys, and place among those that share these. */
function boxesByIdentity() {
  /** @type {Map<string, Box>} */
  const boxes = new Map();
  for (const element of findAll("input, textarea")) {
    if (!isTextBox(element) || element.matches(NEVER_KEPT)) continue;
    const box = /** @type {Box} */ (element);
    const label =
      box.getAttribute("aria-label") ?? box.labels?.[0]?.querySelector(".label")?.textContent;
    const kind = JSON.stringify([box.name, label, ...keysAround(box)]);
    let place = 0;
    while (boxes.has(`${kind} ${place}`)) place++;
    boxes.set(`${kind} ${place}`, box);
  }
  return boxes;
}

/**
 * List the `data-key` of each of an element's ancestors that has one, nearest first. A one-line
 * form's is left out: it counts the entries, so as to empty the form, and a restart resets it.
 * @param {Element} element
 * @returns {(string | null)[]}
 */
function keysAround(element) {
  const keyed = element.parentElement?.closest("[data-key]:not(form.inline)");
  return keyed ? [keyed.getAttribute("data-key"), ...keysAround(keyed)] : [];
}
