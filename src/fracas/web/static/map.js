// Zooms and pans the map, keeps whoever moves in view, and loads the picture's tiles that show.
// None of it needs the server. See components/map_viewport.py and map_layers.py.
import { closest, root } from "./dom.js";

const SQUARE = 40; // in the map's own units
const LARGEST_SQUARE = 160; // pixels
const SHARPEST = 1.3; // picture pixels wanted for each CSS pixel, however fine the screen
const LEAST_DRAG = 6; // pixels

/** @type {{x: number, y: number, apart: number} | null} Two fingers, as they last were. */
let pinch = null;
/** @type {{box: HTMLElement, x: number, y: number, moved: boolean} | null} The mouse's drag. */
let drag = null;
/** @type {WeakMap<Element, string | null>} Where the mover's token and the cursor last were. */
const places = new WeakMap();
let frame = 0;

export function listenToMap() {
  root.addEventListener("click", onClick, { capture: true });
  root.addEventListener("pointerdown", onPointerDown);
  root.addEventListener("pointermove", onPointerMove);
  root.addEventListener("scroll", refreshMap, { capture: true });
  addEventListener("resize", refreshMap);
}

/** Catch up with a new rendering, or a new view, in the next frame. */
export function refreshMap() {
  const box = zoomingBox();
  if (!box) return;
  // On the box alone, since scrolling has to wait for these. Adding one twice does nothing.
  box.addEventListener("wheel", onWheel, { passive: false });
  box.addEventListener("touchstart", onTouch, { passive: false });
  box.addEventListener("touchmove", onTouch, { passive: false });
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    const followed = `.token[data-key="${CSS.escape(box.dataset.follow ?? "")}"]`;
    keepInView(box, box.querySelector(".token.up") ? ".token.up" : followed, "style");
    keepInView(box, ".cursor", "d");
    loadTiles(box);
  });
}

function zoomingBox() {
  return /** @type {HTMLElement | null} */ (root.querySelector(".viewport.zooms"));
}

/**
 * Scroll to a part of the map if it has moved, as its attribute shows, and is now out of view.
 * @param {HTMLElement} box
 * @param {string} selector
 * @param {string} attribute
 */
function keepInView(box, selector, attribute) {
  const part = box.querySelector(selector);
  const place = part?.getAttribute(attribute);
  if (!part || !place || places.get(part) === place) return;
  places.set(part, place);
  const outer = box.getBoundingClientRect();
  const { x, y, width, height } = part.getBoundingClientRect();
  const across = x + width / 2 - outer.x - outer.width / 2;
  const down = y + height / 2 - outer.y - outer.height / 2;
  // A token needs room to see where to go next. A tapped square must stay under the finger.
  const room = selector === ".cursor" ? -width : 3 * width;
  if (2 * Math.abs(across) + room > outer.width || 2 * Math.abs(down) + room > outer.height) {
    box.scrollBy(across, down);
  }
}

/**
 * Load the coarsest tile, and those in view at the coarsest level that is sharp enough.
 * @param {HTMLElement} box
 */
function loadTiles(box) {
  const layer = /** @type {SVGGElement | null} */ (box.querySelector(".picture"));
  const tiles = [...(layer?.querySelectorAll("image") ?? [])];
  const toScreen = tiles.length && layer?.getScreenCTM();
  if (!toScreen) return;
  const outer = box.getBoundingClientRect();
  const wanted = toScreen.a * Math.min(devicePixelRatio, SHARPEST);
  const sharp = tiles.find((it) => Number(it.dataset.pixels) / it.width.baseVal.value >= wanted);
  for (const tile of tiles) {
    const { x, y, width, height, dataset } = tile;
    const corner = new DOMPoint(x.baseVal.value, y.baseVal.value).matrixTransform(toScreen);
    const inView =
      corner.x < outer.right &&
      corner.y < outer.bottom &&
      corner.x + width.baseVal.value * toScreen.a > outer.left &&
      corner.y + height.baseVal.value * toScreen.d > outer.top;
    if (tile.getAttribute("href") === dataset.address) continue;
    if (tile === tiles[0] || (inView && dataset.level === (sharp?.dataset.level ?? "0"))) {
      tile.setAttribute("href", dataset.address ?? "");
    } else {
      tile.removeAttribute("href"); // the fog over it has changed
    }
  }
}

/**
 * Zoom by a factor, keeping what is at a point of the screen there. The least shows all the map.
 * @param {HTMLElement} box
 * @param {number} factor
 * @param {number} x
 * @param {number} y
 */
function zoom(box, factor, x, y) {
  const map = /** @type {SVGSVGElement} */ (box.querySelector(".map"));
  const before = /** @type {DOMMatrix} */ (map.getScreenCTM());
  const anchor = new DOMPoint(x, y).matrixTransform(before.inverse());
  const { width, height } = map.viewBox.baseVal;
  const tallest = Number.parseFloat(getComputedStyle(box).maxHeight) || box.offsetHeight;
  const least = SQUARE * Math.min(box.offsetWidth / width, tallest / height);
  const square = Math.max(least, Math.min(SQUARE * before.a * factor, LARGEST_SQUARE));
  box.style.setProperty("--square", `${square}px`);
  const after = anchor.matrixTransform(map.getScreenCTM() ?? undefined);
  box.scrollBy(after.x - x, after.y - y);
  refreshMap();
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (drag?.moved && event.detail) event.stopPropagation();
  drag = null;
  const factor = closest(event.target, "[data-zoom]")?.dataset.zoom;
  const box = zoomingBox();
  if (!factor || !box) return;
  const { x, y, width, height } = box.getBoundingClientRect();
  zoom(box, Number(factor), x + width / 2, y + height / 2);
}

/**
 * Zoom for Ctrl and the wheel, which is also what a pinch on a trackpad sends.
 * @param {WheelEvent} event
 */
function onWheel(event) {
  const box = closest(event.target, ".zooms");
  if (!box || !event.ctrlKey) return;
  event.preventDefault();
  const turn = Math.max(-25, Math.min(event.deltaY, 25));
  zoom(box, Math.exp(-turn / 100), event.clientX, event.clientY);
}

/** @param {TouchEvent} event */
function onTouch(event) {
  const box = closest(event.target, ".zooms");
  if (!box || event.touches.length !== 2) return;
  if (event.cancelable) event.preventDefault();
  const [one, two] = event.touches;
  const x = (one.clientX + two.clientX) / 2;
  const y = (one.clientY + two.clientY) / 2;
  const apart = Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY) || 1;
  if (pinch && event.type === "touchmove") {
    box.scrollBy(pinch.x - x, pinch.y - y);
    zoom(box, apart / pinch.apart, x, y);
  }
  pinch = { x, y, apart };
}

/** @param {PointerEvent} event */
function onPointerDown({ target, pointerType, clientX, clientY }) {
  const box = closest(target, ".zooms > .map:not([data-stroke])")?.parentElement;
  drag = box && pointerType === "mouse" ? { box, x: clientX, y: clientY, moved: false } : null;
}

/** @param {PointerEvent} event */
function onPointerMove({ buttons, clientX, clientY }) {
  if (!drag || buttons !== 1) return;
  if (!drag.moved && Math.hypot(clientX - drag.x, clientY - drag.y) < LEAST_DRAG) return;
  drag.box.scrollBy(drag.x - clientX, drag.y - clientY);
  drag = { box: drag.box, x: clientX, y: clientY, moved: true };
}
