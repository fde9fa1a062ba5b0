// Starts a live page: connects it to the server, and shows each update that arrives.
import "./double-click.js";
import "./grid.js";
import { returnRefusedCommand } from "./command-box.js";
import { connect } from "./connection.js";
import { syncControls } from "./controls.js";
import { findAll, root } from "./dom.js";
import { listenForEvents, refreshPulses } from "./events.js";
import { listenForExplanations } from "./explanations.js";
import { listenForDroppedFiles, saveFile } from "./files.js";
import { rememberFocus, restoreFocus } from "./focus.js";
import { keepUnsentText, restoreKeptText } from "./kept-text.js";
import { listenToMap, refreshMap } from "./map.js";
import { morphPage, startMorphing } from "./morph.js";
import { scrollToFollowed, scrollToRevealed } from "./scrolling.js";
import { listenForStrokes, refreshStrokes } from "./strokes.js";
import { vibrateForNewAlert } from "./turn-alert.js";

/** Set the state that HTML cannot express: values, the modal dialog, focus and scrolling. */
function finishRendering() {
  syncControls();
  returnRefusedCommand();
  const dialog = root.querySelector("dialog");
  if (dialog && !dialog.open) dialog.showModal();
  restoreFocus();
  restoreKeptText();
  scrollToFollowed();
  refreshMap();
  refreshStrokes();
  refreshPulses();
  keepAddress();
  vibrateForNewAlert();
}

/** Put `data-page-address` in the address bar, so that Back and Reload return to this state. */
function keepAddress() {
  const address = findAll("[data-page-address]")[0]?.dataset.pageAddress;
  if (address && address !== location.pathname + location.search) {
    history.replaceState(null, "", address);
  }
}

/**
 * Show the server's latest rendering.
 * @param {import("./connection.js").Update} update Its `html` is null when events were handled but
 *     the HTML stayed the same.
 */
function render({ html, regions }) {
  rememberFocus();
  if (html !== null) morphPage(html, regions);
  finishRendering();
  scrollToRevealed();
}

/** @param {import("./connection.js").BrowserAction} action */
function perform({ url, file_name }) {
  if (file_name === null) location.assign(url);
  else saveFile(url, file_name);
}

startMorphing(finishRendering);
// These two must hear `pagehide` before `connect` does, which closes the socket.
listenForEvents();
keepUnsentText();
listenToMap();
listenForStrokes();
listenForDroppedFiles();
listenForExplanations();
connect({ render, perform });
// Until now the page was inert, since nothing would have heard a click.
root.inert = false;
finishRendering();
scrollToRevealed();
