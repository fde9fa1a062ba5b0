// The shapes of stroke other than the brush. See pages/editor/tools/.
import { mapData } from "./map-overlay.js";

/** @typedef {import("./strokes.js").Point} Point */
/** @typedef {import("./strokes.js").Shape} Shape */

const LEAST_DRAG = 6; // pixels; anything less is a click
const SNAP_PIXELS = 12;
const SNAP_SQUARES = 0.3; // at most
const FINEST_GRID = 3; // pixels

/** @type {Record<string, Shape>} */
export const draggedShapes = {
  line: snapping((from, to) => `M${from}L${to}`),
  room: snapping(([x, y], [toX, toY]) => `M${x} ${y}H${toX}V${toY}H${x}z`),

  box: straight(([x, y], to) => ({ path: `M${x} ${y}H${to[0]}V${to[1]}H${x}z`, to })),

  span: straight((from, to) => ({ path: `M${from}L${to}`, to })),

  // A box over `count` squares each way, and the grid that would follow from it.
  squares: straight(([x, y], [toX, toY], { settings: { area, count }, pixel }) => {
    const side = Math.max(Math.abs(toX - x), Math.abs(toY - y));
    const [across, down] = [toX < x ? -side : side, toY < y ? -side : side];
    const lines = side / count > FINEST_GRID * pixel ? grid([x, y], side / count, area) : "";
    return { path: `M${x} ${y}h${across}v${down}h${-across}z${lines}`, to: [x + across, y + down] };
  }),

  slide: straight((from, to, { settings: { area, withLines } }) => {
    /** @type {Point} */
    const by = [to[0] - from[0], to[1] - from[1]];
    const walls = (withLines ? drawnLines() : []).map(
      (line) => `M${line.map(([x, y]) => [x + by[0], y + by[1]])}`,
    );
    return { path: grid(by, 1, area) + walls.join(""), to };
  }),
};

/**
 * Make a shape that sends its two ends, which are the same for a click.
 * @param {(from: Point, to: Point, start: import("./strokes.js").Start) => {path: string, to: Point}} draw
 * @returns {Shape}
 */
function straight(draw) {
  return (start) => (point) => {
    const from = start.point;
    const isClick = distance(from, point) < LEAST_DRAG * start.pixel;
    const { path, to } = draw(from, isClick ? from : point, start);
    return { path, value: [from, to] };
  };
}

/**
 * Make a shape that sends its two snapped ends, and where the pointer is.
 * @param {(from: Point, to: Point) => string} draw
 * @returns {Shape}
 */
function snapping(draw) {
  return ({ point: first, settings, pixel }) => {
    const lines = drawnLines();
    const reach = Math.min(SNAP_PIXELS * pixel, SNAP_SQUARES);
    const from = snapped(first, lines, reach, settings);
    return (point) => {
      const isClick = distance(first, point) < LEAST_DRAG * pixel;
      const to = isClick ? from : snapped(point, lines, reach, settings);
      return { path: draw(from, to), value: [from, to, point] };
    };
  };
}

/**
 * Move a point to the end of a line in reach, or else to a corner if it `snaps`, and onto any line
 * in reach. So whatever is joined to a wall leaves no gap, even off the grid.
 * @param {Point} point
 * @param {Point[][]} lines
 * @param {number} reach
 * @param {{size: Point, snaps: boolean}} settings
 * @returns {Point}
 */
function snapped(point, lines, reach, { size, snaps }) {
  const end = nearest(lines.flat(), reach, (it) => distance(it, point));
  if (end) return end;
  const [x, y] = point.map((it, axis) =>
    Math.min(Math.max(snaps ? Math.round(it) : it, 0), size[axis]),
  );
  const [line] = /** @type {Point[]} */ ([point, [x, y]])
    .map((from) => nearest(lines, reach, (it) => distance(nearestOn(it, from), from)))
    .filter(Boolean);
  return line ? nearestOn(line, [x, y]) : [x, y];
}

/**
 * Return the nearest of some things, if any is in reach.
 * @template T
 * @param {T[]} things
 * @param {number} reach
 * @param {(thing: T) => number} gapTo
 */
function nearest(things, reach, gapTo) {
  let [best, least] = [/** @type {T | null} */ (null), reach];
  for (const thing of things) {
    const gap = gapTo(thing);
    if (gap < least) [best, least] = [thing, gap];
  }
  return best;
}

/**
 * @param {Point[]} line
 * @param {Point} point
 * @returns {Point}
 */
function nearestOn([[x, y], [toX, toY]], point) {
  const [dx, dy] = [toX - x, toY - y];
  const along = ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy);
  const share = Math.min(Math.max(along, 0), 1);
  return [x + share * dx, y + share * dy];
}

/**
 * @param {Point} one
 * @param {Point} two
 */
function distance(one, two) {
  return Math.hypot(one[0] - two[0], one[1] - two[1]);
}

/** @returns {Point[][]} The ends of every wall and door. */
function drawnLines() {
  return mapData("lines") ?? [];
}

/**
 * Return the path of a grid over an area, with one of its corners at a point.
 * @param {Point} corner
 * @param {number} side
 * @param {number[]} area
 */
function grid(corner, side, [west, north, width, height]) {
  const [left, top] = [west, north].map(
    (edge, axis) => corner[axis] + Math.ceil((edge - corner[axis]) / side) * side,
  );
  let path = "";
  for (let x = left; x <= west + width; x += side) path += `M${x} ${north}v${height}`;
  for (let y = top; y <= north + height; y += side) path += `M${west} ${y}h${width}`;
  return path;
}
