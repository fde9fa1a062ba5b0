// Scrolls to what the server marks with `data-follow` or `data-reveal`.
import { findAll } from "./dom.js";

/** @type {WeakMap<Element, string | undefined>} Each box's `data-follow`, when last acted on. */
const followed = new WeakMap();
/** @type {Map<Element, string | undefined>} Each `data-reveal` of the last rendering. */
let revealed = new Map();

// A box is scrolled only once it is on screen, since measuring it forces a layout.
const onScreen = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    onScreen.unobserve(target);
    centreFollowedChild(target);
  }
});

/** Scroll each box whose `data-follow` has changed to its descendant with that `data-key`. */
export function scrollToFollowed() {
  for (const box of findAll("[data-follow]")) {
    if (followed.get(box) === box.dataset.follow) continue;
    followed.set(box, box.dataset.follow);
    onScreen.unobserve(box);
    onScreen.observe(box);
  }
}

/** @param {Element} box */
function centreFollowedChild(box) {
  const child = box.querySelector(`[data-key="${CSS.escape(followed.get(box) ?? "")}"]`);
  if (!child) return;
  if (box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight) return;
  const outer = box.getBoundingClientRect();
  const inner = child.getBoundingClientRect();
  const sidewaysOnly = box.matches(".scroller, .targets");
  box.scrollBy(
    inner.x + inner.width / 2 - outer.x - outer.width / 2,
    sidewaysOnly ? 0 : inner.y - outer.y - outer.height / 2,
  );
}

/**
 * Bring on screen each element whose `data-reveal` has changed. On a phone, what a tap on the map
 * opens is below the fold.
 */
export function scrollToRevealed() {
  const before = revealed;
  revealed = new Map(Array.from(findAll("[data-reveal]"), (one) => [one, one.dataset.reveal]));
  for (const [element, value] of revealed) {
    if (before.get(element) !== value) element.scrollIntoView({ block: "nearest" });
  }
}
