// Strokes on a map, by the mouse or one finger. A stroke is shown as it is drawn, and is sent whole
// when it ends. Escape or a second finger cancels it. See components/strokes.py.
import { isOffline, isUnanswered, sendEvent } from "./connection.js";
import { closest, root } from "./dom.js";
import { draggedShapes } from "./map-drawing.js";
import { draw } from "./map-overlay.js";

/** @typedef {[number, number]} Point In the game's unit. */
/**
 * @typedef {object} Start
 * @property {Point} point
 * @property {any} settings The server's, for this shape.
 * @property {number} pixel How long a pixel of the screen is, in the game's unit.
 */
/**
 * Begins a stroke. The function that it returns takes each point, the first included, and gives
 * the SVG path to show and the value to send.
 * @typedef {(start: Start) => (point: Point) => {path: string, value: unknown}} Shape
 */

/** @type {Record<string, Shape>} By the name that the server gives. */
const shapes = { brush, ...draggedShapes };

/** @type {{pointer: number, map: SVGSVGElement, extend: ReturnType<Shape>, shown: Element} | null} */
let stroke = null;
/** @type {{shown: Element, event: number}[]} Strokes that show until the server has answered. */
let sent = [];

export function listenForStrokes() {
  root.addEventListener("pointerdown", onPointerDown);
  addEventListener("pointermove", onPointerMove);
  addEventListener("pointerup", onPointerUp);
  addEventListener("pointercancel", cancel);
  addEventListener("keydown", ({ key }) => key === "Escape" && cancel());
}

/** Remove the strokes that the server has answered, and any whose tool has gone. */
export function refreshStrokes() {
  for (const { shown, event } of sent) if (!isUnanswered(event)) shown.remove();
  sent = sent.filter(({ shown }) => shown.isConnected);
  if (!stroke?.map.matches("#live [data-stroke]")) cancel();
}

function cancel() {
  stroke?.shown.remove();
  stroke = null;
}

/**
 * Return the matrix from the game's unit to the screen.
 * @param {SVGSVGElement} map
 */
function toScreen(map) {
  const layer = /** @type {SVGGElement} */ (map.querySelector(".picture"));
  return /** @type {DOMMatrix} */ (layer.getScreenCTM());
}

/**
 * @param {SVGSVGElement} map
 * @param {PointerEvent} event
 * @returns {Point}
 */
function pointOf(map, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen(map).inverse());
  return [x, y];
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  cancel();
  const map = closest(event.target, "[data-stroke]");
  if (!(map instanceof SVGSVGElement) || !event.isPrimary || event.button !== 0) return;
  const settings = JSON.parse(map.dataset.strokeSettings ?? "");
  const { a, b, c, d, e, f } = /** @type {DOMMatrix} */ (map.getScreenCTM())
    .inverse()
    .multiply(toScreen(map));
  const shown = draw("path", {
    class: `stroke ${settings.shape} ${settings.look}`,
    transform: `matrix(${[a, b, c, d, e, f]})`,
  });
  const start = { point: pointOf(map, event), settings, pixel: 1 / toScreen(map).a };
  stroke = { pointer: event.pointerId, map, extend: shapes[settings.shape](start), shown };
  onPointerMove(event);
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  if (stroke?.pointer !== event.pointerId) return null;
  const { path, value } = stroke.extend(pointOf(stroke.map, event));
  stroke.shown.setAttribute("d", path);
  return value;
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  if (stroke?.pointer !== event.pointerId) return;
  const value = onPointerMove(event);
  const handler = stroke.map.dataset.stroke;
  if (handler && !isOffline()) {
    sent.push({ shown: stroke.shown, event: sendEvent(handler, value) });
    stroke = null;
  }
  cancel();
}

/**
 * Collect every cell that the pointer passes over, however quickly it moves.
 * @type {Shape}
 */
function brush({ point, settings: { cell, origin, width } }) {
  /** @type {Map<string, Point>} */
  const cells = new Map();
  let [last, path] = [point, ""];
  /** @param {number[]} middle */
  const dab = (middle) => {
    const [west, north] = middle.map((it, axis) =>
      Math.round((it - origin[axis]) / cell - width / 2),
    );
    for (let at = 0; at < width * width; at++) {
      const [x, y] = [west + (at % width), north + Math.floor(at / width)];
      if (cells.has(`${x},${y}`)) continue;
      cells.set(`${x},${y}`, [x, y]);
      path += `M${origin[0] + x * cell} ${origin[1] + y * cell}h${cell}v${cell}h${-cell}z`;
    }
  };
  return (next) => {
    const steps = Math.ceil(Math.hypot(next[0] - last[0], next[1] - last[1]) / cell) || 1;
    for (let step = 1; step <= steps; step++) {
      dab(last.map((it, axis) => it + ((next[axis] - it) * step) / steps));
    }
    last = next;
    return { path, value: [...cells.values()] };
  };
}
