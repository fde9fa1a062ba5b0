// Keeps half-typed text in this tab's sessionStorage. Every box keeps its text across a reload while
// the server is out of reach. A box marked `data-kept` keeps it until its page is opened again.
import { unansweredCommand } from "./command-box.js";
import { closest, findAll, isTextBox, root } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */
/** @typedef {{text: string, focused: boolean, caret: number | null, lasting: boolean}} KeptText */

const STORAGE_KEY = "kept text";
const NEVER_KEPT = "[type=password], [type=hidden], [name=key]";
const address = () => location.pathname + location.search;

/** Stored text that is waiting for its box to appear, by the box's identity. */
const waiting = new Map([...take(`${STORAGE_KEY} ${address()}`), ...take(STORAGE_KEY)]);
/** @type {WeakSet<EventTarget>} The forms that have been sent, and not typed in since. */
const submitted = new WeakSet();

/** Store the edited boxes' text when the page closes. */
export function keepUnsentText() {
  root.addEventListener("submit", ({ target }) => submitted.add(target ?? root));
  root.addEventListener("input", ({ target }) => submitted.delete(closest(target, "form") ?? root));
  // Only once, since a page that returns from the back-forward cache is out of date.
  addEventListener("pagehide", storeText, { once: true });
}

/** Put kept text back in each box that has appeared, as if the user had just typed it. */
export function restoreKeptText() {
  if (!waiting.size) return;
  for (const [identity, box] of boxesByIdentity()) {
    const kept = waiting.get(identity);
    if (!kept) continue;
    waiting.delete(identity);
    if (kept.lasting && box.value) continue;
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
  const offline = !("connected" in root.dataset);
  const texts = new Map(waiting);
  for (const [identity, box] of boxesByIdentity()) {
    const text = box.value || (offline ? unansweredCommand(box) : "");
    if (text === box.defaultValue) continue;
    const lasting = "kept" in box.dataset && !submitted.has(box.form ?? box);
    const caret = box.value ? box.selectionEnd : text.length;
    texts.set(identity, {
      text,
      focused: offline && box === document.activeElement,
      caret,
      lasting,
    });
  }
  const lasting = [...texts].filter(([, kept]) => kept.lasting);
  store(`${STORAGE_KEY} ${address()}`, lasting);
  if (offline) store(STORAGE_KEY, [...texts]);
}

/**
 * @param {string} key
 * @param {[string, KeptText][]} texts
 */
function store(key, texts) {
  try {
    if (texts.length) sessionStorage.setItem(key, JSON.stringify({ address: address(), texts }));
  } catch {
    // A browser may refuse storage.
  }
}

/**
 * Remove the text that is stored under a key, and return it if it was typed at this address.
 * @param {string} key
 * @returns {[string, KeptText][]}
 */
function take(key) {
  try {
    const stored = JSON.parse(sessionStorage.getItem(key) ?? "null");
    sessionStorage.removeItem(key);
    return stored?.address === address() ? stored.texts : [];
  } catch {
    return [];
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
