// What the map's scripts share: its tokens, its units, and the layer and label that only they change.
// The server's side is components/maps.py and map_viewport.py.
import { root } from "./dom.js";

/** @typedef {[number, number]} Point In the map's own units. */
/** @typedef {[number, number]} Place In the game's: a square, or a distance on an open field. */

export const TOKEN = 40; // the width of a token or a square, in the map's own units
const LABEL_GAP = 34; // pixels, to clear a finger

export function currentMap() {
  return /** @type {SVGSVGElement | null} */ (root.querySelector(".viewport > .map"));
}

function theMap() {
  return /** @type {SVGSVGElement} */ (currentMap());
}

export function hasSquares() {
  return theMap().classList.contains("squares");
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {string | null | undefined} text */
export function numbersIn(text) {
  return (text?.match(/-?[\d.]+(e[-+]?\d+)?/g) ?? []).map(Number);
}

/** @type {WeakMap<Element, {id: string | null, value: any}>} */
const parsed = new WeakMap();

/**
 * Return the JSON that came with the map under a key, or null. It is one object until it changes.
 * @param {string} key
 */
export function mapData(key) {
  const element = root.querySelector(`.map-data[data-key="${key}"]`);
  if (!element) return null;
  const id = element.getAttribute("data-region");
  if (parsed.get(element)?.id !== id) {
    parsed.set(element, { id, value: JSON.parse(element.textContent ?? "") });
  }
  return parsed.get(element)?.value;
}

/**
 * @param {number[]} place
 * @returns {Point}
 */
export function pointOf([x, y]) {
  const [west, north, scale] = numbersIn(theMap().dataset.units);
  return [(x - west) * scale, (y - north) * scale];
}

/**
 * @param {number[]} point
 * @returns {Place}
 */
export function placeOf([x, y]) {
  const [west, north, scale] = numbersIn(theMap().dataset.units);
  return [west + x / scale, north + y / scale];
}

/**
 * Return the square, or the whole place on a field, that is under the pointer.
 * @param {{clientX: number, clientY: number}} pointer
 */
export function placeUnder({ clientX, clientY }) {
  const toMap = theMap().getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toMap);
  return /** @type {Place} */ (placeOf([x, y]).map(Math.round));
}

/** @param {string | undefined} name */
export function tokenNamed(name) {
  const selector = `.token[data-key="${CSS.escape(name ?? "")}"]`;
  return /** @type {SVGGElement | null} */ (theMap().querySelector(selector));
}

/** @param {SVGElement | HTMLElement} token */
export function pointOfToken(token) {
  return /** @type {Point} */ (numbersIn(token.getAttribute("style")).slice(0, 2));
}

/**
 * Return where a token's combatant stands. In a crowd on a field, the token is drawn aside.
 * @param {SVGElement | HTMLElement} token
 */
export function placeOfToken(token) {
  return /** @type {Place} */ (numbersIn(token.dataset.at));
}

/** @param {number[]} point */
export function translation([x, y]) {
  return `translate(${x}px,${y}px)`;
}

/** @param {number[][]} points */
export function lineThrough(points) {
  return `M${points.join("L")}`;
}

/**
 * Return a path that marks a place: the outline of its square, or a cross on a field.
 * @param {Place} place
 */
export function markAt(place) {
  return `M${pointOf(place)}${hasSquares() ? "m-19-19h38v38h-38z" : "m-9 0h18m-9-9v18"}`;
}

/**
 * Add an element to the layer over the map.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function draw(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  theMap().querySelector(".overlay")?.append(element);
  return element;
}

/**
 * Show some words above a point, or below it if there is no room. A screen reader says them.
 * @param {string} text
 * @param {number[]} point
 * @param {string} look
 */
export function showLabel(text, [x, y], look = "") {
  const label = /** @type {HTMLElement} */ (root.querySelector(".map-label"));
  if (label.textContent !== text) label.textContent = text;
  label.className = `map-label ${look}`;
  const toScreen = /** @type {DOMMatrix} */ (theMap().getScreenCTM());
  const at = new DOMPoint(x, y).matrixTransform(toScreen);
  const box = theMap().getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = label;
  const gap = LABEL_GAP + (toScreen.a * TOKEN) / 2;
  const above = at.y - box.y - gap - height;
  const left = Math.max(0, Math.min(at.x - box.x - width / 2, box.width - width));
  const top = Math.max(0, Math.min(above < 0 ? at.y - box.y + gap : above, box.height - height));
  label.style.transform = translation([left, top]);
}

export function hideLabel() {
  root.querySelector(".map-label")?.replaceChildren();
}
