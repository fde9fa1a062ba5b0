// Stores this browser's passes, and trades them for a session cookie (see access/sessions.py).
import { root } from "./dom.js";

/** @typedef {{gm?: string, player?: string}} Passes */

const RETRY_MS = 1000;

/** @returns {Passes} */
function loadPasses() {
  try {
    return JSON.parse(localStorage.passes);
  } catch {
    return {};
  }
}

/** @param {Passes} passes */
function savePasses(passes) {
  try {
    localStorage.passes = JSON.stringify(passes);
  } catch {
    // A browser may refuse storage. Its session then lasts no longer than its cookie.
  }
}

/**
 * Trade the stored passes for a new session, trying until the server answers.
 * @param {{forThisPage: boolean}} options Whether the open page is waiting to learn its viewer.
 */
export async function renewSession({ forThisPage }) {
  const url = `${root.dataset.sessionUrl}?page=${forThisPage ? root.dataset.page : ""}`;
  const headers = { "Content-Type": "application/json" };
  for (;;) {
    try {
      const body = JSON.stringify(loadPasses());
      const reply = await fetch(url, { method: "POST", headers, body });
      if (reply.ok) savePasses(await reply.json());
      return;
    } catch {
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

// The GM's pass arrives after the `#`, which a browser sends to no server.
const [, gmPass] = location.hash.match(/^#gm=(\w+)$/) ?? [];
if (gmPass) {
  savePasses({ ...loadPasses(), gm: gmPass });
  history.replaceState(null, "", location.pathname + location.search);
}
