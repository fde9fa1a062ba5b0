// Briefly shows what has just happened, by the motions of campaign/queries/motions.py, and shows pings.
// The page is already up to date: an animation only draws over it.
import { findAll } from "./dom.js";
import { view } from "./map-camera.js";
import * as overlay from "./map-overlay.js";

/**
 * @typedef {object} Motion
 * @property {"move" | "blow" | "shot" | "harm"} kind
 * @property {string} who
 * @property {string | null} whom
 * @property {number[][]} path A move's places, from its start.
 */
/** @typedef {[ms: number, point: number[]][]} Track Where one token is drawn, and when. */

const MOTION_MS = 260;
const STEP_MS = 70; // more for each square of a move
const LONGEST_MS = 2400; // for all of one change
const LONGEST_STAY_MS = 600; // since whoever is up is waiting for the camera
const PING_MS = 3000;

/** @type {string | undefined} The revision whose motions were last seen. */
let played;
let lastPing = 0;
/** @type {Animation[]} */
let running = [];
/** @type {Map<string, number[]>} Where each token of a field was drawn, in the game's unit. */
let drawnAt = new Map();

/**
 * Play the motions that are new, and return how many milliseconds the camera should stay on them.
 * @param {boolean} isNews
 * @param {string[]} dropped Those whom the viewer has just dragged to where they now are.
 * @param {string | undefined} followed The one whom the camera is now to show.
 */
export function playMotions(isNews, dropped, followed) {
  /** @type {{revision?: string, motions: Motion[]}} */
  const { revision, motions } = overlay.mapData("motions") ?? { motions: [] };
  let stay = 0;
  if (revision !== played) {
    for (const animation of running) animation.finish();
    running = [];
    const fresh = motions.filter(({ kind, who }) => kind !== "move" || !dropped.includes(who));
    if (isNews && !overlay.prefersStillness()) {
      const ms = play(fresh);
      // The camera keeps up with a walk by the one it follows, but stays to show anything else.
      const followedWalks = fresh[0]?.kind === "move" && fresh[0].who === followed;
      if (!followedWalks) stay = Math.min(ms, LONGEST_STAY_MS);
    }
  }
  played = revision;
  const tokens = overlay.hasSquares() ? [] : [...findAll(".map .token[data-key]")];
  drawnAt = new Map(
    tokens.map((it) => [it.dataset.key ?? "", overlay.placeOf(overlay.pointOfToken(it))]),
  );
  return stay;
}

/**
 * Return the points of a move. On a field it goes straight, from where the token was to where it is.
 * @param {Motion} move
 */
function pointsOf({ who, path }) {
  if (overlay.hasSquares()) return path.map(overlay.pointOf);
  return [overlay.pointOf(drawnAt.get(who) ?? path[0]), restingPoint(who)];
}

/** @param {string} name */
function restingPoint(name) {
  return overlay.pointOfToken(/** @type {SVGGElement} */ (overlay.tokenNamed(name)));
}

/**
 * Start the animations of these motions, and return how many milliseconds they will take.
 * @param {Motion[]} all
 */
function play(all) {
  const motions = all.filter(
    (it) => overlay.tokenNamed(it.who) && overlay.tokenNamed(it.whom ?? it.who),
  );
  const lengths = motions.map(({ path }) => MOTION_MS + STEP_MS * path.length);
  const total = lengths.reduce((sum, ms) => sum + ms, 0);
  const haste = Math.min(1, LONGEST_MS / total);
  /** @type {Map<string, Track>} */
  const tracks = new Map();
  /** @param {string} name */
  const trackOf = (name) => {
    const first = motions.find(({ kind, who }) => kind === "move" && who === name);
    if (!tracks.has(name)) tracks.set(name, [[0, first ? pointsOf(first)[0] : restingPoint(name)]]);
    return /** @type {Track} */ (tracks.get(name));
  };
  /** @param {string} name */
  const pointNow = (name) => trackOf(name)[trackOf(name).length - 1][1];
  let delay = 0;
  for (const [at, motion] of motions.entries()) {
    const duration = lengths[at] * haste;
    const [here, there] = [pointNow(motion.who), pointNow(motion.whom ?? motion.who)];
    /** @param {number[][]} points */
    const go = (points) => {
      for (const [step, point] of points.entries()) {
        trackOf(motion.who).push([delay + (duration * step) / (points.length - 1), point]);
      }
    };
    if (motion.kind === "move") go(pointsOf(motion));
    else if (motion.kind === "blow")
      go([here, here.map((it, i) => it + 0.4 * (there[i] - it)), here]);
    else flash(motion.kind, here, there, { delay, duration: duration * (motion.whom ? 1 : 1.6) });
    delay += duration;
  }
  for (const [name, track] of tracks) {
    const keyframes = [...track, /** @type {Track[0]} */ ([delay, restingPoint(name)])].map(
      ([ms, point]) => ({ offset: Math.min(1, ms / delay), transform: overlay.translation(point) }),
    );
    const token = overlay.tokenNamed(name);
    if (token && track.length > 1) running.push(token.animate(keyframes, delay));
  }
  return delay;
}

/**
 * Show a shot that flies from one point to another, or a burst on whoever is harmed.
 * @param {"shot" | "harm"} kind
 * @param {number[]} from
 * @param {number[]} to
 * @param {KeyframeAnimationOptions} timing
 */
function flash(kind, from, to, timing) {
  const [start, end] = [from, to].map(overlay.translation);
  const turn = `rotate(${Math.atan2(to[1] - from[1], to[0] - from[0])}rad)`;
  const drawn =
    kind === "shot"
      ? overlay.draw("path", { class: "shot", d: "M-22 0H6m-8-5 8 5-8 5" })
      : overlay.draw("circle", { class: "harm", r: 20 });
  const keyframes =
    kind === "shot"
      ? { opacity: [1, 1], transform: [`${start} ${turn}`, `${end} ${turn}`] }
      : { opacity: [0.9, 0], transform: [`${start} scale(0.6)`, `${start} scale(1.5)`] };
  const animation = drawn.animate(keyframes, timing);
  animation.onfinish = () => drawn.remove();
  running.push(animation);
}

/**
 * Mark each new ping, with its sender's name. One that is out of view is pointed at from the edge.
 * @param {boolean} isNews
 */
export function showPings(isNews) {
  const pings = [...findAll(".pings > *")].filter((it) => Number(it.dataset.key) > lastPing);
  lastPing = Number(pings.at(-1)?.dataset.key ?? lastPing);
  for (const { dataset } of isNews ? pings : []) {
    const point = overlay.pointOf(overlay.numbersIn(dataset.at));
    const { x, y, across, down, scale } = view();
    const [wide, high] = [across / 2 - 45 / scale, down / 2 - 45 / scale];
    const near = [
      Math.max(x - wide, Math.min(point[0], x + wide)),
      Math.max(y - high, Math.min(point[1], y + high)),
    ];
    /** @param {number[]} at */
    const inPixels = (at) => `translate(${at}) scale(${1 / scale})`;
    const ping = overlay.draw("g", { class: "ping" });
    const name = overlay.draw("text", {
      y: point[1] < near[1] ? 22 : -26,
      transform: inPixels(near),
    });
    const rings = overlay.draw("g", { transform: inPixels(point) });
    name.textContent = dataset.by ?? "";
    rings.append(...[6, 20].map((r) => overlay.draw("circle", { r })));
    ping.append(overlay.draw("path", { d: overlay.lineThrough([near, point]) }), rings, name);
    setTimeout(() => ping.remove(), PING_MS);
  }
}
