// Keeps this browser's passes, and trades them for a session when a page has none (see sessions.py).
function stored() {
  try {
    return JSON.parse(localStorage.passes);
  } catch {
    return {};
  }
}

function store(passes) {
  try {
    localStorage.passes = JSON.stringify(passes);
  } catch {
    // A browser may refuse storage. Its session then lasts no longer than its cookie.
  }
}

// The GM's pass comes after the `#`, which a browser sends to no server.
const [, given] = location.hash.match(/^#gm=(\w+)$/) ?? [];
if (given) {
  store({ ...stored(), gm: given });
  history.replaceState(null, "", location.pathname + location.search);
}

export async function renew(address) {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(stored()) };
  const reply = await fetch(`${address}?page=${window.clientId}`, request).catch(() => null);
  if (!reply) setTimeout(renew, 1000, address);
  else if (reply.ok) store(await reply.json());
}
