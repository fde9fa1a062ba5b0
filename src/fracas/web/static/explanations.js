// Explains an element in a bubble: on a tap, under the mouse, or when the keyboard reaches it.
// A `data-explains` holds its own words, and the tap still does whatever else it would, so a sign
// on a token never gets in the way of picking that token. For a `data-term`, the server is asked.
import { closest, root } from "./dom.js";

const MARGIN = 8;
const bubble = Object.assign(document.createElement("p"), { className: "bubble", hidden: true });
/** @type {HTMLElement | null} */
let subject = null;

/** @param {EventTarget | null} target */
async function explain(target) {
  const found = closest(target, "[data-explains], [data-term]");
  if (found === subject) return;
  subject = found;
  show("");
  const words = found ? (found.dataset.explains ?? (await meaningOf(found))) : "";
  if (found === subject && found?.isConnected) show(words);
}

/** @param {HTMLElement} element */
async function meaningOf({ dataset, textContent }) {
  const query = new URLSearchParams({
    term: dataset.term || (textContent ?? ""),
    within: dataset.within ?? "",
  });
  const answer = await fetch(`/explain/${root.dataset.page}?${query}`).catch(() => null);
  return answer?.ok ? answer.text() : "";
}

/** @param {string} words An empty string hides the bubble. */
function show(words) {
  bubble.textContent = words;
  bubble.hidden = !words;
  // A popover is drawn above a modal dialog. Older browsers have none.
  bubble.togglePopover?.(Boolean(words));
  if (!words || !subject) return;
  const { left, width, top, bottom } = subject.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - bubble.offsetWidth - MARGIN;
  const above = top - bubble.offsetHeight - MARGIN;
  const x = Math.max(MARGIN, Math.min(left + (width - bubble.offsetWidth) / 2, furthest));
  bubble.style.translate = `${x}px ${above < 0 ? bottom + MARGIN : above}px`;
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (!closest(event.target, "[data-term]")) return;
  // A term in a label would otherwise tick its box, or bring up a phone's keyboard.
  event.preventDefault();
  explain(event.target);
}

export function listenForExplanations() {
  bubble.popover = "manual";
  bubble.role = "status";
  document.body.append(bubble);
  addEventListener("pointerdown", ({ target }) => explain(target), true);
  addEventListener("pointermove", (it) => it.pointerType === "mouse" && explain(it.target), true);
  addEventListener("focusin", (it) => closest(it.target, "[data-term]") && explain(it.target));
  addEventListener("click", onClick, true);
  for (const type of ["pointercancel", "wheel", "keydown"]) {
    addEventListener(type, () => explain(null), true);
  }
}
