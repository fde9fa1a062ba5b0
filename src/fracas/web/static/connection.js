// The page's WebSocket: sends events, receives updates, and reconnects. The server's side of
// this protocol is live/socket.py.
//
// Events are numbered, and kept until the server has handled them. After a reconnection they are
// sent again, and the server skips those that it already has: none is lost, and none is repeated.
import { root } from "./dom.js";
import { renewSession } from "./passes.js";

/** @typedef {{number: number, url: string, file_name: string | null}} BrowserAction */
/** @typedef {"upload failed" | "too long" | "unanswered"} Problem */
/**
 * @typedef {object} Update
 * @property {number} version Identifies the rendering.
 * @property {string | null} html Null if this page already has that version.
 * @property {import("./regions.js").Regions} regions Those that go with `html`.
 * @property {string} title
 * @property {number} answered The number of the last event from the socket that was handled.
 * @property {number} handled How many events have been handled, uploads included.
 * @property {BrowserAction[]} actions
 */
/**
 * @typedef {object} Listener
 * @property {(update: Update) => void} render
 * @property {(action: BrowserAction) => void} perform
 */

// Close codes, as in live/socket.py.
const LEFT = 4000;
const WRONG_SESSION = 4401;
// A message is unreadable or too large, the page is unknown, or another tab has taken it over.
const RELOAD_CODES = [1008, 1009, 4404, 4409];

const MAX_MESSAGE_BYTES = 1_000_000;
const RETRY_MS = [100, 250, 500, 1000];
const SILENCE_MS = 15_000; // the server sends something every 5 seconds
const UNANSWERED_KEY = "unanswered events";

const offlineBanner = /** @type {HTMLElement} */ (document.getElementById("offline"));

/** @type {Listener} */
let listener;
/** @type {WebSocket | null} */
let socket = null;
/** @type {{number: number, text: string}[]} */
let unanswered = [];
let version = Number(root.dataset.version);
let lastEvent = 0;
let lastAction = 0;
let requestsInFlight = 0;
let failures = 0;
let sessionRenewed = false; // since the last time that the server accepted this page
let timer = 0; // for the next attempt, or for giving up on a silent socket

/** Return the version of the rendering that is on screen. */
export function shownVersion() {
  return version;
}

/** Say whether the page is telling its user that the server cannot be reached. */
export function isOffline() {
  return !offlineBanner.hidden;
}

/**
 * Open the socket, and keep it open for as long as the page is.
 * @param {Listener} newListener
 */
export function connect(newListener) {
  listener = newListener;
  addEventListener("pagehide", () => disconnect(LEFT));
  // The server has dropped a page that comes back from the browser's back-forward cache.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  open();
}

/**
 * Ask the server to run a handler, and return the event's number. While offline, the event waits
 * for the next connection.
 * @param {string} handler The handler's number, from a data attribute.
 * @param {unknown} value
 * @param {number} seenVersion The rendering that the number came from.
 */
export function sendEvent(handler, value, seenVersion = version) {
  send({ version: seenVersion, handler: Number(handler), value });
  return lastEvent;
}

/**
 * Say whether the server has yet to answer an event.
 * @param {number | undefined} eventNumber
 */
export function isUnanswered(eventNumber) {
  return unanswered.some(({ number }) => number === eventNumber);
}

/**
 * Ask the server to show the notice for something that went wrong in the browser.
 * @param {Problem} problem
 */
export function reportProblem(problem) {
  send({ problem });
}

/**
 * Mark the page as waiting for the server until an HTTP request ends.
 * @template T
 * @param {Promise<T>} request
 */
export async function whileWaiting(request) {
  requestsInFlight++;
  showWaiting();
  try {
    return await request;
  } finally {
    requestsInFlight--;
    showWaiting();
  }
}

/** @param {object} fields */
function send(fields) {
  // Half of a surrogate pair is not text, and the server would refuse the whole message.
  const text = JSON.stringify({ number: lastEvent + 1, ...fields }, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
  if (new Blob([text]).size > MAX_MESSAGE_BYTES) {
    reportProblem("too long");
    return;
  }
  unanswered.push({ number: ++lastEvent, text });
  showWaiting();
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

function showWaiting() {
  root.toggleAttribute("data-waiting", unanswered.length + requestsInFlight > 0);
}

function open() {
  const url = new URL(`/live/${root.dataset.page}?version=${version}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  const opened = new WebSocket(url);
  socket = opened;
  opened.onopen = () => {
    for (const { text } of unanswered) opened.send(text);
  };
  opened.onmessage = ({ data }) => receive(JSON.parse(data));
  opened.onclose = ({ code }) => recover(code);
  expectMessage();
}

/** Treat a long silence as a dropped connection. A browser can take minutes to notice one. */
function expectMessage() {
  clearTimeout(timer);
  timer = setTimeout(recover, SILENCE_MS);
}

/** @param {number} [code] */
function disconnect(code) {
  clearTimeout(timer);
  root.removeAttribute("data-connected");
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close(code);
  socket = null;
}

/** @param {Update} update */
function receive(update) {
  // This is a copy of a page that has been used before, so its events would be taken for repeats.
  if (update.answered > lastEvent) {
    reload();
    return;
  }
  expectMessage();
  failures = 0;
  sessionRenewed = false;
  offlineBanner.hidden = true;
  unanswered = unanswered.filter(({ number }) => number > update.answered);
  version = update.version;
  if (document.title !== update.title) document.title = update.title;
  if (update.html !== null || String(update.handled) !== (root.dataset.handled ?? "0")) {
    listener.render(update);
  }
  showWaiting();
  if (root.dataset.handled === undefined) finishLoading();
  root.dataset.handled = String(update.handled);
  root.toggleAttribute("data-connected", true);
  // A new connection is sent the recent actions again, in case they were lost with the old one.
  for (const action of update.actions.filter(({ number }) => number > lastAction)) {
    lastAction = action.number;
    listener.perform(action);
  }
}

/** Get a session if the page came without one, and report events that a reload cut off. */
async function finishLoading() {
  if ("needsSession" in root.dataset) await renewSession({ forThisPage: true });
  try {
    if (sessionStorage.getItem(UNANSWERED_KEY)) reportProblem("unanswered");
    sessionStorage.removeItem(UNANSWERED_KEY);
  } catch {
    // A browser may refuse storage.
  }
}

/**
 * Reconnect after the socket has closed, or reload if the server no longer has this page.
 * @param {number} code
 */
async function recover(code = 0) {
  disconnect();
  if (RELOAD_CODES.includes(code) || (code === WRONG_SESSION && sessionRenewed)) {
    reload();
    return;
  }
  offlineBanner.hidden = false;
  if (code === WRONG_SESSION) {
    // A page can stay open for longer than its session lasts.
    await renewSession({ forThisPage: false });
    sessionRenewed = true;
  }
  timer = setTimeout(open, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
}

function reload() {
  disconnect();
  try {
    if (unanswered.length) sessionStorage.setItem(UNANSWERED_KEY, "yes");
  } catch {
    // A browser may refuse storage.
  }
  location.reload();
}
