// Drags a copy of a token, showing the way that it would go, and reports where it is dropped.
// The ways, their costs and whom they provoke come from the server: see components/map_data.py.
import { isOffline, isUnanswered, sendEvent } from "./connection.js";
import { closest } from "./dom.js";
import { pan } from "./map-camera.js";
import * as overlay from "./map-overlay.js";
import { distanceInWords } from "./map-tools.js";

/** @typedef {import("./map-overlay.js").Place} Place */
/** @typedef {import("./map-gestures.js").Pointer & {shiftKey?: boolean}} Pointer */
/**
 * @typedef {object} Mover One whom the viewer moves by the rules.
 * @property {string} otherwise What to say of a place that it has no way to.
 * @property {Ways} [ways]
 * @property {number} [speed] How far it goes in one of the clock's ticks, on a field.
 */
/**
 * @typedef {object} Ways
 * @property {Place} corner
 * @property {string[]} steps For each square, the heading by which it is entered.
 * @property {string[]} ends For each square that a move can end on, the code of its outcome.
 * @property {[words: string, provokes: string[]][]} outcomes
 */
/**
 * @typedef {object} Plan What a drop would do.
 * @property {"move" | "place"} how
 * @property {Place} to
 * @property {string | null} onto The token that a move on a field makes for.
 * @property {Place[]} path
 * @property {string} words
 * @property {string} look
 * @property {string[]} [provokes]
 */

const FIRST_CODE = 48;
const EDGE = 20; // pixels from the map's edge, within which a drag pans it
const EDGE_WAIT_MS = 350;
const PAN_PER_MS = 0.25; // pixels

/** @type {(() => void) | null} Redraws the drag under way. */
let redraw = null;
/** @type {{name: string, to: Place, event: number, finish: (back: boolean) => void}[]} */
let drops = [];

/** Catch up with a rendering. Return the names of the tokens that have landed where dropped. */
export function syncDrag() {
  redraw?.();
  const answered = drops.filter(({ event }) => !isUnanswered(event));
  drops = drops.filter(({ event }) => isUnanswered(event));
  return answered.flatMap(({ name, to, finish }) => {
    const token = overlay.tokenNamed(name);
    const landed = token && String(overlay.placeOfToken(token)) === String(to);
    finish(!landed);
    return landed ? [name] : [];
  });
}

/** Return who may move by the rules, and whether the viewer may place anyone, as in the editor. */
function permissions() {
  const { movers, places } = overlay.mapData("moves") ?? { movers: [], places: true };
  return { movers: /** @type {Map<string, Mover>} */ (new Map(movers)), places };
}

/**
 * Begin to drag the token that was pressed, if the viewer may move it.
 * @param {PointerEvent} start
 * @returns {import("./map-gestures.js").Gesture | null}
 */
export function dragToken(start) {
  const map = overlay.currentMap();
  const name = closest(start.target, ".token")?.dataset.key;
  const token = overlay.tokenNamed(name);
  const { movers, places } = permissions();
  if (!(map?.dataset.drop && name && token && (places || movers.has(name)))) return null;
  // Fixed now, so that a move never turns into an override because the turn has passed.
  const byRules = movers.has(name);
  const [path, marks, threats] = ["way", "mark", "threats"].map((part) =>
    overlay.draw("path", { class: part }),
  );
  const ghost = ghostOf(token);
  const dimming = token.animate({ opacity: [0.35, 0.35] }, { fill: "forwards" });
  /** @type {Pointer} */
  let pointer = start;

  const show = () => {
    const plan = planFor(name, byRules, pointer);
    const inside = plan && isOver(map, pointer);
    const { x, y } = new DOMPoint(pointer.clientX, pointer.clientY).matrixTransform(
      map.getScreenCTM()?.inverse(),
    );
    ghost.style.transform = overlay.translation([x, y]);
    path.setAttribute("class", `way ${plan?.look}`);
    path.setAttribute("d", inside ? overlay.lineThrough(plan.path.map(overlay.pointOf)) : "");
    marks.setAttribute("d", inside ? overlay.markAt(plan.to) : "");
    threats.setAttribute("d", inside ? (plan.provokes ?? []).map(ringAround).join("") : "");
    overlay.showLabel(inside ? plan.words : "Let go to cancel", [x, y], inside ? plan.look : "");
    return inside ? plan : null;
  };
  const stopPanning = panAtEdges(map, () => pointer, show);
  const stop = () => {
    redraw = null;
    stopPanning();
    overlay.hideLabel();
    for (const part of [path, marks, threats]) part.remove();
  };
  /** @param {boolean} back */
  const finish = (back) => {
    dimming.cancel();
    const home = back && !overlay.prefersStillness() && token.isConnected && token.style.transform;
    if (home) ghost.animate({ transform: home }, 180).onfinish = () => ghost.remove();
    else ghost.remove();
  };
  const cancel = () => {
    stop();
    finish(true);
  };
  redraw = show;
  return {
    cancel,
    move(next) {
      pointer = next;
      show();
    },
    end(next) {
      pointer = next;
      const [plan, handler] = [show(), map.dataset.drop];
      if (!plan || plan.path.length < 2 || !handler || isOffline()) return cancel();
      stop();
      const { how, to, onto } = plan;
      ghost.style.transform = overlay.translation(overlay.pointOf(to));
      drops.push({ name, to, finish, event: sendEvent(handler, [name, how, to, onto]) });
    },
  };
}

/** @param {SVGGElement} token */
function ghostOf(token) {
  const ghost = overlay.draw("g", { class: "ghost" });
  const copy = /** @type {SVGGElement} */ (token.cloneNode(true));
  for (const name of copy.getAttributeNames()) if (name !== "class") copy.removeAttribute(name);
  copy.classList.remove("up", "chosen");
  ghost.append(copy);
  return ghost;
}

/** @param {string} name */
function ringAround(name) {
  const token = overlay.tokenNamed(name);
  return token ? `M${overlay.pointOfToken(token)}m-22 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0` : "";
}

/**
 * @param {Element} map
 * @param {Pointer} pointer
 */
function isOver(map, { clientX, clientY }) {
  const { left, right, top, bottom } = map.getBoundingClientRect();
  return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

/**
 * Pan the map while the pointer rests near its edge. Return the function that stops this.
 * @param {Element} map
 * @param {() => Pointer} pointer
 * @param {() => void} afterPanning
 */
function panAtEdges(map, pointer, afterPanning) {
  let [since, last] = [performance.now(), performance.now()];
  /** @param {number} now */
  const step = (now) => {
    const { clientX: x, clientY: y } = pointer();
    const { left, right, top, bottom } = map.getBoundingClientRect();
    const dx = Number(x < left + EDGE) - Number(x > right - EDGE);
    const dy = Number(y < top + EDGE) - Number(y > bottom - EDGE);
    if (!(dx || dy) || !isOver(map, pointer())) since = now;
    if (now - since > EDGE_WAIT_MS) {
      const pixels = Math.min(now - last, 50) * PAN_PER_MS;
      pan(dx * pixels, dy * pixels);
      afterPanning();
    }
    last = now;
    frame = requestAnimationFrame(step);
  };
  let frame = requestAnimationFrame(step);
  return () => cancelAnimationFrame(frame);
}

/**
 * Work out what a drop would do. Return null if the token has gone.
 * @param {string} name
 * @param {boolean} byRules
 * @param {Pointer} pointer
 * @returns {Plan | null}
 */
function planFor(name, byRules, pointer) {
  const token = overlay.tokenNamed(name);
  if (!token) return null;
  const from = overlay.placeOfToken(token);
  const under = document.elementFromPoint(pointer.clientX, pointer.clientY);
  const other = overlay.hasSquares() ? null : closest(under, ".token");
  const to = other ? overlay.placeOfToken(other) : overlay.placeUnder(pointer);
  const onto = other?.dataset.key ?? null;
  /** @type {Plan} */
  const plan = { how: "move", to, onto, path: [from, to], words: "", look: "" };
  if (other === /** @type {Element} */ (token) || (!onto && String(to) === String(from))) {
    return { ...plan, path: [from], words: "Stay here" };
  }
  const { movers, places } = permissions();
  const mover = byRules && !(places && pointer.shiftKey) ? movers.get(name) : undefined;
  const way = mover?.ways && wayTo(mover.ways, to);
  if (way) {
    const { path, words, provokes } = way;
    const length = distanceInWords([0, 0], [path.length - 1, 0]);
    const look = provokes.length ? "risky" : "";
    return { ...plan, path, provokes, look, words: `${length}. ${words}`.trim() };
  }
  const distance = distanceInWords(from, to);
  if (mover?.speed) {
    const ticks = Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / mover.speed) || 1;
    const time = `about ${ticks} ${overlay.mapData("measures").ticks[Number(ticks > 1)]}`;
    return { ...plan, words: `${onto ? `To ${onto}: ` : ""}${distance}, ${time}` };
  }
  if (places && (!byRules || pointer.shiftKey || mover)) {
    const words = [`Put ${name} here`, distance].filter(Boolean).join(": ");
    return { ...plan, how: "place", look: "override", words };
  }
  const there = mover?.ways && closest(under, ".token:not(.out)")?.dataset.key;
  const words = there ? `${there} is there.` : (mover?.otherwise ?? `${name} is no longer up.`);
  return { ...plan, look: "refused", words };
}

/**
 * Follow the headings back from a square, if a move can end there.
 * @param {Ways} ways
 * @param {Place} to
 */
function wayTo({ corner, steps, ends, outcomes }, to) {
  /** @type {(rows: string[], square: Place) => number} Negative, or not a number, for a blank. */
  const codeAt = (rows, [x, y]) => rows[y - corner[1]]?.charCodeAt(x - corner[0]) - FIRST_CODE;
  const outcome = outcomes[codeAt(ends, to)];
  if (!outcome) return null;
  const path = [to];
  for (let heading = codeAt(steps, to); heading >= 0; heading = codeAt(steps, path[0])) {
    const [x, y] = path[0];
    path.unshift([x + 1 - (heading % 3), y + 1 - Math.floor(heading / 3)]);
  }
  return { path, words: outcome[0], provokes: outcome[1] };
}
