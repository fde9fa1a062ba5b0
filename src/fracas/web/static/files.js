// Uploads and downloads. Files go over HTTP, so that a large one does not block the socket.
import { reportProblem, shownVersion, whileWaiting } from "./connection.js";
import { findAll, root } from "./dom.js";

/**
 * Send the chosen file to a handler, and report it if the file does not arrive.
 * @param {HTMLInputElement} chooser
 * @param {string} handler
 */
export async function uploadFile(chooser, handler) {
  const body = chooser.files?.[0];
  if (!body) return;
  const url = `/upload/${root.dataset.page}?version=${shownVersion()}&handler=${handler}`;
  root.toggleAttribute("data-uploading", true);
  const reply = await whileWaiting(fetch(url, { method: "POST", body })).catch(() => null);
  root.removeAttribute("data-uploading");
  // Otherwise, choosing the same file again would not count as a change.
  chooser.value = "";
  if (!reply?.ok) reportProblem("upload failed");
}

/** Take a file that is dropped on a page which has one place to upload to. */
export function listenForDroppedFiles() {
  /** @param {DragEvent} event */
  const onDrag = (event) => {
    const choosers = /** @type {NodeListOf<HTMLInputElement>} */ (findAll("[data-upload]"));
    if (choosers.length !== 1 || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.toggleAttribute("data-dropping", event.type === "dragover");
    if (event.type !== "drop") return;
    choosers[0].files = event.dataTransfer.files;
    choosers[0].dispatchEvent(new Event("change", { bubbles: true }));
  };
  addEventListener("dragover", onDrag);
  addEventListener("dragleave", onDrag);
  addEventListener("drop", onDrag);
}

/**
 * Have the browser download `url` under the given name.
 * @param {string} url
 * @param {string} name
 */
export function saveFile(url, name) {
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
}
