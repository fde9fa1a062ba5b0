// The ruler and the ping, by pointer or keyboard. Only a ping reaches the server.
import { isOffline, sendEvent } from "./connection.js";
import { closest, findAll, root } from "./dom.js";
import { pan } from "./map-camera.js";
import { bringIntoView } from "./map-follow.js";
import * as overlay from "./map-overlay.js";

/** @typedef {import("./map-overlay.js").Place} Place */

/** @type {Record<string, Place>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_PAN = 60; // pixels

/** @type {{name: string, from: Place, to: Place, drawn: Element} | null} The one in hand. */
let tool = null;

export function listenForTools() {
  root.addEventListener("click", onClick, { capture: true });
  root.addEventListener("keydown", onKeyDown);
  root.addEventListener("viewchange", syncTools);
}

/**
 * Measure as the game does: on squares, a diagonal step counts as one. Return "" in the editor.
 * @param {number[]} from
 * @param {number[]} to
 */
export function distanceInWords(from, to) {
  const measures = overlay.mapData("measures");
  if (!measures) return "";
  const sides = from.map((it, axis) => Math.abs(it - to[axis]));
  const span = overlay.hasSquares() ? Math.max(...sides) * measures.square : Math.hypot(...sides);
  const count = Math.round(10 * span) / 10;
  return `${count.toLocaleString("en-GB")} ${measures.units[Number(count !== 1)]}`;
}

/** @param {Place} place */
export function ping(place) {
  const handler = overlay.currentMap()?.dataset.ping;
  if (handler && !isOffline()) sendEvent(handler, place.map(Math.round));
}

/**
 * Begin to measure from a press, if the ruler is in hand.
 * @param {PointerEvent} start
 * @returns {import("./map-gestures.js").Gesture | null}
 */
export function dragRuler(start) {
  if (tool?.name !== "ruler") return null;
  tool.from = placeAt(start);
  return { move: (pointer) => pointAt(placeAt(pointer)) };
}

/** Draw the tool in hand, unless the map has gone or has been given to a brush. */
export function syncTools() {
  if (!tool) return;
  if (!tool.drawn.isConnected || overlay.currentMap()?.dataset.stroke) {
    takeUp(null);
    return;
  }
  const { name, from, to, drawn } = tool;
  const line = name === "ruler" ? overlay.lineThrough([from, to].map(overlay.pointOf)) : "";
  drawn.setAttribute("d", line + overlay.markAt(to));
  const at = to.map(Math.round);
  const measured = String(from) === String(to) ? `Measure from ${at}` : distanceInWords(from, to);
  overlay.showLabel(line ? measured : `Ping ${at}, or click a place`, overlay.pointOf(to));
}

/** @param {string | null} name */
function takeUp(name) {
  tool?.drawn.remove();
  tool = null;
  overlay.hideLabel();
  for (const button of findAll("[data-map-tool]")) {
    button.setAttribute("aria-pressed", String(button.dataset.mapTool === name));
  }
  const map = overlay.currentMap();
  if (!(name && map)) return;
  const mover = map.querySelector(".token.up") ?? map.querySelector(".token");
  const at = mover instanceof SVGElement ? overlay.placeOfToken(mover) : overlay.placeOf([20, 20]);
  tool = { name, from: at, to: at, drawn: overlay.draw("path", { class: "way tool" }) };
  map.focus({ preventScroll: true });
  syncTools();
}

/** @param {Place} place */
function pointAt(place) {
  if (tool) tool.to = place;
  syncTools();
}

/**
 * Return the place of the token under the pointer, or else of the ground.
 * @param {import("./map-gestures.js").Pointer} pointer
 */
function placeAt(pointer) {
  const token = closest(document.elementFromPoint(pointer.clientX, pointer.clientY), ".token");
  return token ? overlay.placeOfToken(token) : overlay.placeUnder(pointer);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const name = closest(event.target, "[data-map-tool]")?.dataset.mapTool;
  if (name) takeUp(name === tool?.name ? null : name);
  else if (tool && !closest(event.target, ".viewport, [data-zoom]")) takeUp(null);
  else if (tool && closest(event.target, ".viewport")) {
    event.stopPropagation();
    pointAt(placeAt(event));
    if (tool?.name === "ping") use();
  }
}

/** Send the ping, or begin to measure from the ruler's end. */
function use() {
  if (tool?.name === "ping") {
    ping(tool.to);
    takeUp(null);
  } else if (tool) {
    tool.from = tool.to;
    syncTools();
  }
}

/**
 * Steer the tool in hand. With Shift, or on a map that has no cursor, the arrows pan.
 * @param {KeyboardEvent} event
 */
function onKeyDown(event) {
  const { key, target, shiftKey } = event;
  if (key === "Escape" && tool) takeUp(null);
  if (!closest(target, ".viewport")) return;
  const [dx, dy] = ARROWS[key] ?? [0, 0];
  if ((dx || dy) && (shiftKey || !closest(target, "[data-steer]"))) {
    pan(-dx * KEY_PAN, -dy * KEY_PAN);
  } else if ((dx || dy) && tool) {
    const stride = Number(overlay.currentMap()?.dataset.stride);
    const [x, y] = tool.to.map(Math.round);
    pointAt([x + dx * stride, y + dy * stride]);
    bringIntoView([overlay.pointOf(tool.to)], overlay.TOKEN);
  } else if (tool && (key === "Enter" || key === " ")) {
    use();
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}
