// Turns the pointers on the map into gestures: pan, pinch, wheel, hover, a ping, or a drag of
// a token or the ruler. A plain click is left to events.js, and a stroke to strokes.js.
import { isOffline, isUnanswered, sendEvent } from "./connection.js";
import { closest, root } from "./dom.js";
import { pan, zoom } from "./map-camera.js";
import { dragToken } from "./map-drag.js";
import { currentMap, placeOfToken, placeUnder } from "./map-overlay.js";
import { dragRuler, ping } from "./map-tools.js";

/** @typedef {{clientX: number, clientY: number}} Pointer */
/**
 * @typedef {object} Gesture
 * @property {(pointer: Pointer) => void} move
 * @property {(pointer: Pointer) => void} [end]
 * @property {() => void} [cancel]
 */

/** @type {Record<string, number>} How many pixels make a drag, and not a click. */
const LEAST_DRAG = { mouse: 5, touch: 10, pen: 8 };
const LONG_PRESS_MS = 650;
const RIGHT_BUTTON = 2;
const WHEEL_LINE = 30; // pixels
/** @type {Gesture} Takes up the rest of a gesture that is over. */
const NOTHING = { move() {} };

/** @type {Map<number, PointerEvent>} The pointers that are down, as they last were. */
const pointers = new Map();
/** @type {PointerEvent | null} Where the first of them went down. */
let press = null;
/** @type {Gesture | null} It is kept until the next press, so that its click can be dropped. */
let gesture = null;
let pressTimer = 0;
/** @type {{wanted: string, sent: string, event?: number}} The place under a hovering mouse. */
const hover = { wanted: "[]", sent: "[]" };
/** @type {SVGSVGElement | null} */
let shown = null;

export function listenForGestures() {
  root.addEventListener("pointerdown", onPointerDown);
  addEventListener("pointermove", onPointerMove);
  addEventListener("pointerup", onPointerUp);
  addEventListener("pointercancel", onPointerUp);
  addEventListener("keydown", ({ key }) => key === "Escape" && pointers.size && cancel());
  addEventListener("blur", reset);
  root.addEventListener("click", onClick, { capture: true });
  root.addEventListener("contextmenu", (event) => isOnMap(event) && event.preventDefault());
}

export function isGesturing() {
  return pointers.size > 0 && gesture !== null;
}

/** @param {SVGSVGElement | null} map */
export function syncGestures(map) {
  if (map !== shown) {
    if (pointers.size) cancel();
    // On the map alone, since scrolling has to wait for it.
    map?.addEventListener("wheel", onWheel, { passive: false });
    shown = map;
  }
  sendHover();
}

/** @param {Event} event */
function isOnMap({ target }) {
  return closest(target, ".viewport") !== null;
}

function cancel() {
  clearTimeout(pressTimer);
  gesture?.cancel?.();
  gesture = NOTHING;
}

function reset() {
  if (pointers.size) cancel();
  pointers.clear();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  if (event.isPrimary) reset();
  // A second finger cancels a drag, wherever it lands.
  if (pointers.size) cancel();
  else gesture = null;
  if (!isOnMap(event)) return;
  pointers.set(event.pointerId, event);
  if (pointers.size > 1) return;
  press = event;
  // Not on a token, where a finger often rests before it drags.
  if (event.pointerType === "touch" && shown?.dataset.ping && !closest(event.target, ".token")) {
    pressTimer = setTimeout(() => {
      gesture = panFrom(event);
      ping(placeUnder(event));
    }, LONG_PRESS_MS);
  }
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  const before = pointers.get(event.pointerId);
  if (!before || !press) {
    if (event.pointerType === "mouse") onHover(event);
    return;
  }
  pointers.set(event.pointerId, event);
  if (pointers.size === 2) {
    const [other] = [...pointers.values()].filter((it) => it !== event);
    pinch(other, before, event);
  } else if (gesture || apart(press, event) >= (LEAST_DRAG[event.pointerType] ?? 5)) {
    clearTimeout(pressTimer);
    gesture ??= beginGesture(press);
    gesture.move(event);
  }
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  if (!pointers.delete(event.pointerId)) return;
  clearTimeout(pressTimer);
  if (event.type === "pointercancel") cancel();
  if (!gesture && event.button === RIGHT_BUTTON) ping(placeUnder(event));
  gesture?.end?.(event);
  const [left] = pointers.values();
  gesture &&= left && !shown?.dataset.stroke ? panFrom(left) : NOTHING;
}

/**
 * @param {PointerEvent} start
 * @returns {Gesture}
 */
function beginGesture(start) {
  if (start.button !== 0) return panFrom(start);
  if (shown?.dataset.stroke) return NOTHING;
  return dragRuler(start) ?? dragToken(start) ?? panFrom(start);
}

/**
 * @param {Pointer} start
 * @returns {Gesture}
 */
function panFrom(start) {
  let last = start;
  return {
    move(pointer) {
      pan(pointer.clientX - last.clientX, pointer.clientY - last.clientY);
      last = pointer;
    },
  };
}

/**
 * Zoom and pan for one of two fingers having moved.
 * @param {Pointer} still
 * @param {Pointer} from
 * @param {Pointer} to
 */
function pinch(still, from, to) {
  const middle = {
    clientX: (still.clientX + to.clientX) / 2,
    clientY: (still.clientY + to.clientY) / 2,
  };
  pan((to.clientX - from.clientX) / 2, (to.clientY - from.clientY) / 2);
  zoom((apart(still, to) || 1) / (apart(still, from) || 1), middle);
}

/**
 * @param {Pointer} one
 * @param {Pointer} other
 */
function apart(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (gesture && event.detail) event.stopImmediatePropagation();
  else if (shown) {
    const factor = closest(event.target, "[data-zoom]")?.dataset.zoom;
    if (factor) zoom(Number(factor));
  }
}

/**
 * Zoom; but if the page can scroll, only with Ctrl, which a pinch on a trackpad also sends.
 * @param {WheelEvent} event
 */
function onWheel(event) {
  if (!event.ctrlKey && document.documentElement.scrollHeight > innerHeight + 1) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE : 1);
  const turn = pixels / (event.ctrlKey ? 100 : 400);
  zoom(Math.exp(-Math.max(-0.25, Math.min(turn, 0.25))), event);
}

/** @param {PointerEvent} event */
function onHover(event) {
  if (!shown?.dataset.hover) return;
  const token = closest(event.target, ".token");
  const place = token ? placeOfToken(token).map(Math.round) : placeUnder(event);
  hover.wanted = JSON.stringify(isOnMap(event) ? place : []);
  sendHover();
}

/** Tell the server where the mouse is, if it has asked to know and has answered the last time. */
function sendHover() {
  const handler = currentMap()?.dataset.hover;
  if (!handler) hover.wanted = hover.sent = "[]";
  if (!handler || hover.wanted === hover.sent || isUnanswered(hover.event) || isOffline()) return;
  hover.sent = hover.wanted;
  hover.event = sendEvent(handler, JSON.parse(hover.wanted));
}
