// The link to the game: views come down a stream, and orders go up.

const SILENCE_MS = 8000; // the server speaks at least every 3 s
const RECONNECT_MS = 1000;
const ORDER_TIMEOUT_MS = 6000; // the server gives up on a busy game after 5 s
const ORDER_ATTEMPTS = 3;
const RETRY_MS = 300;
const DEAD_ADDRESS = [403, 404];

/**
 * Keeps a stream open. Each new stream starts with the whole view, so nothing is ever missed.
 * `onLoss` hears why there is none: "offline", one of the server's endings (see feed.py) or, with no more tries, "expired".
 */
export function follow({ onView, onMeter, onServer, onLoss }) {
  let stream = null;
  let timer = null;

  function disconnect() {
    clearTimeout(timer);
    if (stream) stream.close();
  }

  function expectNews() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      onLoss("offline");
      connect();
    }, SILENCE_MS);
  }

  function retryAfter(loss) {
    disconnect();
    onLoss(loss);
    timer = setTimeout(connect, RECONNECT_MS);
  }

  // A stream does not tell why it was refused, but it closes itself only when the server has answered.
  async function onError() {
    const answered = stream.readyState === EventSource.CLOSED;
    retryAfter("offline");
    const response = answered && (await fetch("static/icon.svg").catch(() => null));
    if (response && DEAD_ADDRESS.includes(response.status)) {
      disconnect();
      onLoss("expired");
    }
  }

  function connect() {
    disconnect();
    expectNews();
    stream = new EventSource("events");
    stream.addEventListener("view", (event) => onView(JSON.parse(event.data)));
    stream.addEventListener("server", (event) => onServer(JSON.parse(event.data)));
    stream.addEventListener("meter", (event) => {
      expectNews();
      onMeter(Number(event.data));
    });
    stream.addEventListener("ending", (event) => retryAfter(JSON.parse(event.data)));
    stream.addEventListener("error", onError);
  }

  // A browser has six connections for each server, so hidden tabs give theirs up.
  document.addEventListener("visibilitychange", () => (document.hidden ? disconnect() : connect()));
  addEventListener("online", connect);
  connect();
}

/**
 * Resolves to the game's receipt and reply, or to a receipt of "invalid" or "failed".
 * A retry has the same id, so it counts once.
 */
export async function send(order) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ ...order, id }) };
  for (let attempt = 0; attempt < ORDER_ATTEMPTS; attempt++) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), ORDER_TIMEOUT_MS);
    try {
      const response = await fetch("orders", { ...request, signal: patience.signal });
      if (response.ok || response.status === 409) return await response.json();
      return { receipt: response.status === 503 ? "failed" : "invalid" };
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  return { receipt: "failed" };
}
