// The link to the game: views come down a stream, and orders go up.

const SILENCE_MS = 8000; // the server speaks at least every 3 s
const RECONNECT_MS = 1000;
const ORDER_TIMEOUT_MS = 2500;
const ORDER_ATTEMPTS = 3;

/** Keeps a stream open for good. Each new stream starts with the whole view, so nothing is ever missed. */
export function follow({ onView, onMeter, onOffline }) {
  let stream, timer;

  function reconnectIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      onOffline();
      connect();
    }, delay);
  }

  function connect() {
    stream?.close();
    reconnectIn(SILENCE_MS);
    stream = new EventSource("events");
    stream.addEventListener("view", (event) => onView(JSON.parse(event.data)));
    stream.addEventListener("meter", (event) => {
      reconnectIn(SILENCE_MS);
      onMeter(Number(event.data));
    });
    stream.addEventListener("error", () => {
      stream.close();
      onOffline();
      reconnectIn(RECONNECT_MS);
    });
  }

  // A browser has six connections for each server, so hidden tabs give theirs up.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return connect();
    stream.close();
    clearTimeout(timer);
  });
  addEventListener("online", connect);
  connect();
}

/** Resolves to the key of a word: sent, stale, refused or failed. A retry has the same id, so it counts once. */
export async function send(order) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ ...order, id }) };
  for (let attempt = 0; attempt < ORDER_ATTEMPTS; attempt++) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), ORDER_TIMEOUT_MS);
    try {
      const response = await fetch("orders", { ...request, signal: patience.signal });
      return response.ok ? "sent" : response.status === 409 ? "stale" : "refused";
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
  }
  return "failed";
}
