// Decides which part of the map shows, and sets the map's `viewBox` to it. A map opens on its
// `data-frame`, and keeps to that until the user pans or zooms. It never leaves `data-bounds`.
import { numbersIn, prefersStillness, TOKEN } from "./map-overlay.js";
import { loadTilesSoon } from "./map-tiles.js";

/** @typedef {{x: number, y: number, scale: number}} Camera The view's middle, and pixels to a unit. */

const LARGEST_SCALE = 160 / TOKEN;
const GLIDE_MS = 300;

/** @type {SVGSVGElement} */
let map;
/** @type {Camera} Where the camera is, or is gliding to. */
let goal = { x: 0, y: 0, scale: 1 };
let shown = goal;
let [width, height, units, frame] = [1, 1, "", ""];
let byHand = false;
let glide = 0;
let glideTimer = 0;

/**
 * Adapt to a new rendering or a new size, and say whether the view has been framed afresh.
 * @param {SVGSVGElement} latest
 * @param {boolean} measure Whether its size may have changed. Measuring forces a layout.
 */
export function syncCamera(latest, measure) {
  const box = measure || latest !== map ? latest.getBoundingClientRect() : { width, height };
  if (!(box.width && box.height)) return false;
  const isNew = latest !== map || latest.dataset.units !== units;
  const resized = box.width !== width || box.height !== height;
  const reframed = isNew || (!byHand && latest.dataset.frame !== frame);
  map = latest;
  ({ width, height } = box);
  ({ units = "", frame = "" } = map.dataset);
  if (isNew) byHand = false;
  if (reframed) moveCamera(framing(), !isNew);
  else if (resized) moveCamera({ ...goal, scale: byHand ? goal.scale : framing().scale });
  loadTilesSoon(map);
  return reframed || (resized && !byHand);
}

/** Return the camera that shows the map's frame, or as much as the style's `--least` allows. */
function framing() {
  const [west, north, across, down] = numbersIn(frame);
  const least = Number.parseFloat(getComputedStyle(map).getPropertyValue("--least")) || 0;
  const scale = Math.max(scaleToFit(across, down), least / TOKEN);
  return { x: west + across / 2, y: north + down / 2, scale };
}

/** Return the camera, with the size of its view in the map's own units. */
export function view() {
  return { ...goal, across: width / goal.scale, down: height / goal.scale, byHand };
}

/**
 * @param {number} across
 * @param {number} down
 */
export function scaleToFit(across, down) {
  return Math.min(width / across, height / down);
}

/**
 * Drag the map by so many pixels.
 * @param {number} dx
 * @param {number} dy
 */
export function pan(dx, dy) {
  byHand = true;
  moveCamera({ ...shown, x: shown.x - dx / shown.scale, y: shown.y - dy / shown.scale });
}

/**
 * Zoom by a factor, keeping what is under the pointer there, or else what is in the middle.
 * @param {number} factor
 * @param {{clientX: number, clientY: number}} [pointer]
 */
export function zoom(factor, pointer) {
  const box = map.getBoundingClientRect();
  const dx = pointer ? pointer.clientX - box.x - width / 2 : 0;
  const dy = pointer ? pointer.clientY - box.y - height / 2 : 0;
  const from = pointer ? shown : goal;
  const { scale } = withinBounds({ ...from, scale: from.scale * factor });
  const shift = 1 / from.scale - 1 / scale;
  byHand = true;
  moveCamera({ x: from.x + dx * shift, y: from.y + dy * shift, scale }, !pointer);
}

/**
 * @param {Camera} camera
 * @param {boolean} smoothly
 */
export function moveCamera(camera, smoothly = false) {
  cancelAnimationFrame(glide);
  clearTimeout(glideTimer);
  goal = withinBounds(camera);
  const [from, began] = [shown, performance.now()];
  const step = () => {
    const share = Math.min(1, (performance.now() - began) / GLIDE_MS);
    /** @param {keyof Camera} key */
    const between = (key) => from[key] + (goal[key] - from[key]) * share * (2 - share);
    show({ x: between("x"), y: between("y"), scale: between("scale") });
    glide = share < 1 ? requestAnimationFrame(step) : 0;
  };
  glide = 0;
  if (smoothly && !prefersStillness()) glide = requestAnimationFrame(step);
  else show(goal);
}

/**
 * Hold back any glide that is under way, and then finish it.
 * @param {number} ms
 */
export function delayGlide(ms) {
  if (!(glide && ms)) return;
  cancelAnimationFrame(glide);
  clearTimeout(glideTimer);
  glideTimer = setTimeout(() => moveCamera(goal, true), ms);
}

/**
 * Centre on a point; but unless the user has set the view, keep to the frame.
 * @param {number[]} point
 * @param {boolean} smoothly
 */
export function centreOn([x, y], smoothly) {
  const camera = { ...goal, x, y };
  moveCamera(byHand ? camera : { ...withinBounds(camera, frame), scale: goal.scale }, smoothly);
}

/** @param {Camera} camera */
function withinBounds(camera, bounds = map.dataset.bounds) {
  const [west, north, across, down] = numbersIn(bounds);
  const scale = Math.max(scaleToFit(across, down), Math.min(camera.scale, LARGEST_SCALE));
  /** @type {(at: number, start: number, span: number, pixels: number) => number} */
  const along = (at, start, span, pixels) => {
    const half = Math.min(pixels / scale, span) / 2;
    return Math.max(start + half, Math.min(at, start + span - half));
  };
  return {
    x: along(camera.x, west, across, width),
    y: along(camera.y, north, down, height),
    scale,
  };
}

/** @param {Camera} camera */
function show(camera) {
  shown = camera;
  const [across, down] = [width / camera.scale, height / camera.scale];
  map.setAttribute("viewBox", `${camera.x - across / 2} ${camera.y - down / 2} ${across} ${down}`);
  map.dispatchEvent(new Event("viewchange", { bubbles: true }));
  loadTilesSoon(map);
}
