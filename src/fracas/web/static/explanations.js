// Shows an element's `data-explains` in a bubble, on a tap or under the mouse. The tap still does
// whatever else it would, so a sign on a token never gets in the way of picking that token.
const MARGIN = 8;
const bubble = Object.assign(document.createElement("p"), { className: "bubble", hidden: true });

/** @param {Event} event */
function explain({ target }) {
  const subject = target instanceof Element ? target.closest("[data-explains]") : null;
  bubble.hidden = !subject;
  if (!subject) return;
  bubble.textContent = subject.getAttribute("data-explains");
  const { left, width, top, bottom } = subject.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - bubble.offsetWidth - MARGIN;
  const above = top - bubble.offsetHeight - MARGIN;
  const x = Math.max(MARGIN, Math.min(left + (width - bubble.offsetWidth) / 2, furthest));
  bubble.style.translate = `${x}px ${above < 0 ? bottom + MARGIN : above}px`;
}

export function listenForExplanations() {
  document.body.append(bubble);
  addEventListener("pointerdown", explain, true);
  addEventListener("pointermove", (event) => event.pointerType === "mouse" && explain(event), true);
  for (const type of ["pointercancel", "wheel", "keydown"]) {
    addEventListener(type, () => (bubble.hidden = true), true);
  }
}
