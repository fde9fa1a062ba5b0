// Starts the scripts of the map, and brings them up to date with each rendering. They draw and
// measure what the server has sent, and decide no rule.
import { root } from "./dom.js";
import { playMotions, showPings } from "./map-animation.js";
import { delayGlide, syncCamera } from "./map-camera.js";
import { syncDrag } from "./map-drag.js";
import { followedToken, followTokens } from "./map-follow.js";
import { isGesturing, listenForGestures, syncGestures } from "./map-gestures.js";
import { currentMap } from "./map-overlay.js";
import { listenForTools, syncTools } from "./map-tools.js";

const resizing = new ResizeObserver(() => refreshCamera(true));
/** @type {SVGSVGElement | null} */
let shown = null;

export function listenToMap() {
  listenForGestures();
  listenForTools();
}

export function refreshMap() {
  const map = currentMap();
  // What comes with a page, or with a new connection, is old news.
  const isNews = map === shown && "connected" in root.dataset && !document.hidden;
  if (map !== shown) {
    resizing.disconnect();
    if (map) resizing.observe(/** @type {Element} */ (map.parentElement));
    shown = map;
  }
  syncGestures(map);
  if (!map) return;
  refreshCamera(false);
  syncTools();
  const dropped = syncDrag();
  delayGlide(playMotions(isNews, dropped, followedToken(map)?.dataset.key));
  showPings(isNews);
}

/** @param {boolean} resized */
function refreshCamera(resized) {
  if (!shown?.isConnected) return;
  const reframed = syncCamera(shown, resized);
  if (!isGesturing()) followTokens(shown, reframed);
}
