// The contents of the latest rendering's regions. The server (see live/regions.py) leaves each
// `data-region` element empty, and sends its contents only if the rendering before lacked them.

/** @typedef {Record<string, string | null>} Regions Contents by id; null if sent before. */

export const REGION = "data-region";

/** @type {Map<string, string>} */
let contents = new Map();

/**
 * Take a new rendering's regions, and forget all others.
 * @param {Regions} regions
 */
export function setRegions(regions) {
  const before = contents;
  contents = new Map();
  for (const id in regions) contents.set(id, regions[id] ?? before.get(id) ?? "");
}

/**
 * Say whether `next` is a region that `live` shows already.
 * @param {Element} live
 * @param {Element} next
 */
export function isSameRegion(live, next) {
  const id = next.getAttribute(REGION);
  return id !== null && id === live.getAttribute(REGION);
}

/**
 * Give an element its contents, if it is a region, and say whether it is. Regions within it are
 * left empty.
 * @param {Element} element
 */
export function fillRegion(element) {
  const html = contents.get(element.getAttribute(REGION) ?? "");
  if (html !== undefined) element.innerHTML = html;
  return html !== undefined;
}

/**
 * Mark every region around an out-of-date element as changed, so that the next patch includes it.
 * @param {Element} element
 */
export function markBehind(element) {
  for (let at = element.closest(`[${REGION}]`); at; at = at.closest(`[${REGION}]`)) {
    at.removeAttribute(REGION);
  }
}
