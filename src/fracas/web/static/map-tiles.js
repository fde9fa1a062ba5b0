// Loads the tiles of the map's picture that are in view. See components/map_layers.py.

const SHARPEST = 1.3; // picture pixels wanted for each CSS pixel, however fine the screen

let waiting = false;

/** @param {SVGSVGElement} map */
export function loadTilesSoon(map) {
  if (waiting || !map.querySelector(".picture image")) return;
  waiting = true;
  requestAnimationFrame(() => {
    waiting = false;
    loadTiles(map);
  });
}

/**
 * Load the coarsest tile, and those in view at the coarsest level that is sharp enough.
 * @param {SVGSVGElement} map
 */
function loadTiles(map) {
  const layer = /** @type {SVGGElement | null} */ (map.querySelector(".picture"));
  const tiles = [...(layer?.querySelectorAll("image") ?? [])];
  const toScreen = tiles.length && layer?.getScreenCTM();
  if (!toScreen) return;
  const outer = map.getBoundingClientRect();
  const wanted = toScreen.a * Math.min(devicePixelRatio, SHARPEST);
  const sharp = tiles.find((it) => Number(it.dataset.pixels) / it.width.baseVal.value >= wanted);
  for (const tile of tiles) {
    const { x, y, width, height, dataset } = tile;
    const corner = new DOMPoint(x.baseVal.value, y.baseVal.value).matrixTransform(toScreen);
    const inView =
      corner.x < outer.right &&
      corner.y < outer.bottom &&
      corner.x + width.baseVal.value * toScreen.a > outer.left &&
      corner.y + height.baseVal.value * toScreen.d > outer.top;
    if (tile.getAttribute("href") === dataset.address) continue;
    if (tile === tiles[0] || (inView && dataset.level === (sharp?.dataset.level ?? "0"))) {
      tile.setAttribute("href", dataset.address ?? "");
    } else {
      tile.removeAttribute("href"); // the fog over it has changed
    }
  }
}
