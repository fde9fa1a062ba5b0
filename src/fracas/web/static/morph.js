// Turns the page into the server's latest HTML with idiomorph, keeping the elements that last,
// and so their focus, caret, scroll position and half-typed text.
//
// An element lasts if the new HTML has one with the same parent, tag and key (its `data-key`, or
// else its `name` or `id`), at the same place among such siblings. idiomorph matches by id only,
// so each pair shares a temporary id while it runs. Subtrees that have not changed are skipped,
// and a region that has not changed is not even parsed. idiomorph starts only where children or
// text differ, since most of a change lies deep in the page.
import { findAll, root } from "./dom.js";
import { fillRegion, isSameRegion, markBehind, REGION, setRegions } from "./regions.js";
import { Idiomorph } from "./vendor/idiomorph.esm.js";

// idiomorph would overwrite what the user has entered. Only these attributes are copied, and
// controls.js decides when a control takes its value from them.
const DEFAULT_VALUES = ["value", "checked", "selected"];
// Records that the server rendered a `details` open, whatever the user has done to it since.
const RENDERED_OPEN = "data-rendered-open";
const LATER_MS = 600;

/** @type {Map<Element, Element>} Each `data-later` element that is behind, with its new form. */
const postponed = new Map();
/** @type {WeakSet<Element>} */
const outOfSight = new WeakSet();
/** @type {Set<Element>} */
const watched = new Set();
let laterTimer = 0;
let morphing = false;
let afterCatchingUp = () => {};

const sightWatcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) outOfSight.delete(target);
    else outOfSight.add(target);
  }
  if ([...postponed.keys()].some((element) => !outOfSight.has(element))) catchUp();
});

/**
 * Prepare the HTML that came with the page for morphing.
 * @param {() => void} callback Runs each time that postponed elements have been updated.
 */
export function startMorphing(callback) {
  afterCatchingUp = callback;
  markOpenDetails(root);
  watchLaterElements();
}

/**
 * Make the page match `html`.
 *
 * The contents of a `data-later` element wait while it is out of sight, so that what is in sight
 * shows sooner. They must have no handlers of their own, since each rendering renumbers those.
 * @param {string} html
 * @param {import("./regions.js").Regions} regions
 */
export function morphPage(html, regions) {
  setRegions(regions);
  const template = document.createElement("template");
  template.innerHTML = html;
  const next = template.content.ownerDocument.createElement("div");
  next.append(template.content);
  markOpenDetails(next);
  postponed.clear();
  morphing = true;
  try {
    morphChildren(root, next);
  } finally {
    morphing = false;
  }
  for (const element of postponed.keys()) markBehind(element);
  watchLaterElements();
  if (postponed.size) laterTimer ||= setTimeout(catchUp, LATER_MS);
}

/** Say whether the page is part-way between two renderings. */
export function isMorphing() {
  return morphing;
}

/** Update the `data-later` elements that were postponed. */
function catchUp() {
  clearTimeout(laterTimer);
  laterTimer = 0;
  // Morphing one of these may postpone another within it, which this loop then reaches too.
  for (const [live, next] of postponed) {
    fill(next);
    morphChildren(live, next);
  }
  postponed.clear();
  afterCatchingUp();
}

function watchLaterElements() {
  for (const element of watched) {
    if (element.isConnected) continue;
    sightWatcher.unobserve(element);
    watched.delete(element);
  }
  for (const element of findAll("[data-later]")) {
    sightWatcher.observe(element);
    watched.add(element);
  }
}

/** @param {Element} parent */
function markOpenDetails(parent) {
  for (const details of parent.querySelectorAll("details[open]")) {
    details.setAttribute(RENDERED_OPEN, "");
  }
}

/**
 * Give an element of the new HTML its contents, if it is a region.
 * @param {Element} next
 */
function fill(next) {
  if (fillRegion(next)) markOpenDetails(next);
}

/**
 * Fill an element of the new HTML, and every region within it.
 * @param {Element} next
 */
function fillAll(next) {
  fill(next);
  for (const inner of next.querySelectorAll(`[${REGION}]`)) fillAll(inner);
}

/**
 * @typedef {object} Pairing
 * @property {Set<Node>} skipped Live elements that idiomorph must leave as they are.
 * @property {Set<Node>} changed Live elements that it must update, except for the user's state.
 * @property {Element[]} labelled Live elements that have a temporary id.
 */

/**
 * Make the children of `live` match those of `next`.
 * @param {Element} live
 * @param {Element} next
 */
function morphChildren(live, next) {
  const pairs = pairsInPlace(live, next);
  if (!pairs) {
    runIdiomorph(live, next);
    return;
  }
  for (const [child, counterpart] of pairs) {
    if (!prepareToMorph(child, counterpart)) continue;
    const names = attributeNames(child, counterpart).filter((name) => !isUserState(name, child));
    copyAttributes(child, counterpart, names);
    morphChildren(child, counterpart);
  }
}

/**
 * Pair the children of two elements in order, or return null if a tag, a key or any text differs.
 * @param {Element} live
 * @param {Element} next
 */
function pairsInPlace(live, next) {
  /** @type {[Element, Element][]} */
  const pairs = [];
  let [one, other] = [live.firstChild, next.firstChild];
  for (; one && other; [one, other] = [one.nextSibling, other.nextSibling]) {
    if (one instanceof Element && other instanceof Element && tagAndKey(one) === tagAndKey(other)) {
      pairs.push([one, other]);
    } else if (!one.isEqualNode(other)) return null;
  }
  return one || other ? null : pairs;
}

/**
 * Have idiomorph add, move and change the children of `live`, keeping those that last.
 * @param {Element} live
 * @param {Element} next
 */
function runIdiomorph(live, next) {
  /** @type {Pairing} */
  const pairing = { skipped: new Set(), changed: new Set(), labelled: [] };
  pairChildren(live, next, pairing);
  Idiomorph.morph(live, [...next.childNodes], {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (node) => !pairing.skipped.has(node),
      beforeAttributeUpdated: (name, element) =>
        !(pairing.changed.has(element) && isUserState(name, element)),
    },
  });
  for (const element of pairing.labelled) element.removeAttribute("id");
}

/**
 * Say whether an attribute mirrors something that the user, and not the server, changes. An
 * element's `data-keeps` names one that a script sets.
 * @param {string} name
 * @param {Element} element
 */
function isUserState(name, element) {
  const narrowedSuggestion = name === "hidden" && element.localName === "option";
  if (name === element.getAttribute("data-keeps")) return true;
  return name === "open" || narrowedSuggestion || DEFAULT_VALUES.includes(name);
}

/**
 * Pair each child of `live` with its counterpart in `next`, and remove those that have none.
 * @param {Element} live
 * @param {Element} next
 * @param {Pairing} pairing
 */
function pairChildren(live, next, pairing) {
  const counterparts = childrenByIdentity(next);
  for (const [identity, child] of childrenByIdentity(live)) {
    const counterpart = counterparts.get(identity);
    // Left in place, it would have idiomorph move its later siblings, which resets their scroll.
    if (!counterpart) live.removeChild(child);
    else pair(child, counterpart, pairing);
    counterparts.delete(identity);
  }
  for (const added of counterparts.values()) fillAll(added);
}

/**
 * @param {Element} live
 * @param {Element} next
 * @param {Pairing} pairing
 */
function pair(live, next, pairing) {
  if (isSameRegion(live, next)) {
    // idiomorph would take an element from here, if the new HTML had its id only elsewhere.
    for (const named of live.querySelectorAll("[id]")) next.append(named.cloneNode());
  }
  if (prepareToMorph(live, next)) {
    pairing.changed.add(live);
    pairChildren(live, next, pairing);
  } else {
    pairing.skipped.add(live);
  }
  if (!live.hasAttribute("id") && !next.hasAttribute("id")) {
    const id = `morphing-${pairing.labelled.push(live)}`;
    live.setAttribute("id", id);
    next.setAttribute("id", id);
  }
}

/**
 * Get a pair ready for morphing, or return false if `live` is up to date or can wait.
 * @param {Element} live
 * @param {Element} next
 */
function prepareToMorph(live, next) {
  if (isSameRegion(live, next) || live.isEqualNode(next)) return false;
  if (outOfSight.has(live) && [live, next].every((it) => it.hasAttribute("data-later"))) {
    copyAttributes(live, next, attributeNames(live, next));
    postponed.set(live, /** @type {Element} */ (next.cloneNode(true)));
    return false;
  }
  copyAttributes(live, next, DEFAULT_VALUES);
  if (live.hasAttribute(RENDERED_OPEN) !== next.hasAttribute(RENDERED_OPEN)) {
    copyAttributes(live, next, ["open"]);
  }
  fill(next);
  return true;
}

/** @param {Element} element */
function tagAndKey(element) {
  const key =
    element.getAttribute("data-key") ?? element.getAttribute("name") ?? element.getAttribute("id");
  return `${element.localName} ${key}`;
}

/**
 * Index an element's children by tag, key, and place among the siblings that share those two.
 * @param {Element} parent
 */
function childrenByIdentity(parent) {
  /** @type {Map<string, Element>} */
  const children = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    const kind = tagAndKey(child);
    const place = counts.get(kind) ?? 0;
    counts.set(kind, place + 1);
    children.set(`${kind} ${place}`, child);
  }
  return children;
}

/** @param {Element[]} elements */
function attributeNames(...elements) {
  return elements.flatMap((element) => element.getAttributeNames());
}

/**
 * Set or remove the named attributes of `live`, so that they match those of `next`.
 * @param {Element} live
 * @param {Element} next
 * @param {string[]} names
 */
function copyAttributes(live, next, names) {
  for (const name of names) {
    const value = next.getAttribute(name);
    if (value === null) live.removeAttribute(name);
    else if (value !== live.getAttribute(name)) live.setAttribute(name, value);
  }
}
