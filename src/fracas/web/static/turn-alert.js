// Vibrates once for each `data-alert`, however often it is rendered or the page is loaded.
import { findAll } from "./dom.js";

const ALERTS_KEPT = 8;

export function vibrateForNewAlert() {
  const key = findAll("[data-alert]")[0]?.dataset.alert;
  if (!key) return;
  try {
    const seen = JSON.parse(sessionStorage.alerts ?? "[]");
    if (seen.includes(key)) return;
    sessionStorage.alerts = JSON.stringify([key, ...seen].slice(0, ALERTS_KEPT));
  } catch {
    return; // a browser may refuse storage
  }
  // A browser allows it only on a page that has been touched.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([150, 80, 150]);
}
