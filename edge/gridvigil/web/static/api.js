// Calls to the server. The token leaves the address bar at once, and lasts as long as the tab.

const FRESH_MS = 4000;
const SILENT = "gridvigil setup does not answer.";

const offered = new URLSearchParams(location.hash.slice(1)).get("token");
if (offered) {
  sessionStorage.setItem("token", offered);
  history.replaceState(null, "", location.pathname);
}
addEventListener("hashchange", () => location.reload());

/** With GET, `values` become the query. */
export async function request(method, parts, values, timeoutMs = 60_000) {
  const token = sessionStorage.getItem("token");
  const query = method === "GET" && values ? `?${new URLSearchParams(values)}` : "";
  const response = await fetch(`/api/${parts.map(encodeURIComponent).join("/")}${query}`, {
    method,
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: method === "GET" ? null : JSON.stringify(values ?? {}),
    signal: AbortSignal.timeout(timeoutMs),
  }).catch(() => {
    throw new Error(SILENT);
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

export const call = async (...details) => (await request(...details)).json();

/**
 * Keep asking for `parts()`, and give each answer to `draw`. `expire(reason, lateAnswer)` is called in its place
 * after a failure, and whenever what is drawn gets too old: a stalled connection must not leave `good` on screen.
 */
export async function follow(pauseMs, parts, draw, expire) {
  let expiry;
  for (;;) {
    const [asked, askedAt] = [parts(), Date.now()];
    if (asked && !document.hidden) {
      const answer = await call("GET", asked, null, 3 * FRESH_MS).catch((error) => error);
      const isWanted = String(asked) === String(parts());
      if (isWanted && answer instanceof Error) expire(answer.message);
      else if (isWanted && Date.now() - askedAt > FRESH_MS) expire("gridvigil setup answers too late.", answer);
      else if (isWanted) {
        draw(answer);
        clearTimeout(expiry);
        expiry = setTimeout(() => parts() && expire(SILENT), FRESH_MS);
      }
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}
