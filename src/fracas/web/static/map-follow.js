// Moves the camera to keep in view whoever is up, their target, and the keyboard's cursor.
import { centreOn, moveCamera, scaleToFit, view } from "./map-camera.js";
import { pointOfToken, TOKEN, tokenNamed } from "./map-overlay.js";

const SMALLEST_TOKEN = 18; // pixels, when zooming out to show a target
const ROOM = 2.5 * TOKEN; // to see where to go next

/** @type {Map<string, string>} What each followed thing last was, and where. */
const last = new Map();

/**
 * Return the token of whoever is up, or else the one that the page asks to follow.
 * @param {SVGSVGElement} map
 */
export function followedToken(map) {
  const up = /** @type {SVGGElement | null} */ (map.querySelector(".token.up"));
  return up ?? tokenNamed(map.parentElement?.dataset.follow);
}

/**
 * @param {SVGSVGElement} map
 * @param {boolean} afresh Whether to follow even what has not moved.
 */
export function followTokens(map, afresh) {
  /** @type {(role: string, part: Element | null, attribute: string) => boolean} */
  const hasMoved = (role, part, attribute) => {
    const now = `${part?.getAttribute("data-key")} ${part?.getAttribute(attribute)}`;
    const moved = afresh || last.get(role) !== now;
    last.set(role, now);
    return moved;
  };
  /** @param {string} selector */
  const find = (selector) => /** @type {SVGGElement | null} */ (map.querySelector(selector));
  const mover = followedToken(map);
  const [target, cursor] = [find(".token.chosen"), find(".cursor:not([d=''])")];
  const moverMoved = hasMoved("mover", mover, "style");
  const targetMoved = hasMoved("target", target, "style");
  if (mover && moverMoved) centreIfNearEdge(pointOfToken(mover), !afresh);
  if (target && (moverMoved || targetMoved)) {
    showBoth(pointOfToken(mover ?? target), pointOfToken(target), moverMoved, !afresh);
  }
  if (hasMoved("cursor", cursor, "d") && cursor) {
    const { x, y, width, height } = cursor.getBBox();
    // With no margin, since a tapped square must stay under the finger.
    bringIntoView([[x + width / 2, y + height / 2]], 0);
  }
}

/**
 * @param {number[]} point
 * @param {boolean} smoothly
 */
function centreIfNearEdge([x, y], smoothly) {
  const now = view();
  /** @type {(off: number, span: number) => boolean} */
  const isNear = (off, span) => Math.abs(off) > Math.max(span / 2 - ROOM, span / 4);
  if (isNear(x - now.x, now.across) || isNear(y - now.y, now.down)) {
    centreOn([x, y], smoothly);
  }
}

/**
 * Show a mover and its target whole, zooming out unless the user has set the view. If both cannot
 * show, show the one that has just moved.
 * @param {number[]} mover
 * @param {number[]} target
 * @param {boolean} moverMoved
 * @param {boolean} smoothly
 */
function showBoth(mover, target, moverMoved, smoothly) {
  const now = view();
  const [across, down] = mover.map((it, axis) => Math.abs(it - target[axis]) + 2 * TOKEN);
  const scale = Math.min(now.scale, scaleToFit(across, down));
  if (scale === now.scale || (!now.byHand && scale * TOKEN >= SMALLEST_TOKEN)) {
    bringIntoView([mover, target], TOKEN, scale, smoothly);
  } else if (!moverMoved) {
    bringIntoView([target], TOKEN, now.scale, smoothly);
  }
}

/**
 * Move the camera as little as will show these points, with a margin around each.
 * @param {number[][]} points
 * @param {number} margin
 */
export function bringIntoView(points, margin, scale = view().scale, smoothly = false) {
  const now = view();
  let { x, y } = now;
  const [across, down] = [now.across, now.down].map((it) => (it * now.scale) / scale / 2 - margin);
  for (const point of points) {
    x = Math.max(point[0] - across, Math.min(x, point[0] + across));
    y = Math.max(point[1] - down, Math.min(y, point[1] + down));
  }
  if (x !== now.x || y !== now.y || scale !== now.scale) moveCamera({ x, y, scale }, smoothly);
}
