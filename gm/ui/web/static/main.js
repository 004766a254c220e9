// The page's state, and what taps do to it.

import { h, patch } from "./dom.js";
import { fitAll } from "./fit.js";
import { frame } from "./frame.js";
import { follow, send } from "./link.js";
import { phone } from "./phone.js";
import { tv } from "./tv.js";

// The second half of a double tap must not land on whichever button has taken the first one's place.
const DOUBLE_TAP_MS = 450;
const RECEIPT_MS = { sent: 1200, other: 5000 };

const app = document.getElementById("app");
const big = matchMedia("(min-width: 700px) and (min-height: 445px)");
const wide = matchMedia("(min-aspect-ratio: 5/4)");
const state = { view: null, offline: false, picked: [], busy: false, receipt: "" };
let receiptTimer;
let lastPick = { name: null, time: 0 };

function render(change) {
  Object.assign(state, change);
  if (!state.view) return;
  const wantsBoard = location.hash === "#tv" || (wide.matches && location.hash !== "#phone");
  const mode = big.matches && wantsBoard ? "tv" : "phone";
  document.documentElement.className = mode;
  patch(app, h("div", {}, frame(state, (mode === "tv" ? tv : phone)(state), mode, big.matches)));
  fitAll(app);
}

async function order(wanted) {
  render({ busy: true, receipt: "" });
  const settled = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  const receipt = await send(wanted);
  render({ receipt, picked: receipt === "sent" && wanted.type === "call" ? [] : state.picked });
  clearTimeout(receiptTimer);
  receiptTimer = setTimeout(() => render({ receipt: "" }), RECEIPT_MS[receipt] ?? RECEIPT_MS.other);
  settled.then(() => render({ busy: false }));
  return receipt === "sent";
}

function pick(name, time) {
  const doubleTap = name === lastPick.name && time - lastPick.time < DOUBLE_TAP_MS;
  lastPick = { name, time };
  if (!state.picked.includes(name)) render({ picked: [...state.picked, name].slice(-2) });
  else if (!doubleTap) render({ picked: state.picked.filter((other) => other !== name) });
}

app.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button || button.getAttribute("aria-disabled") === "true") return;
  const { group, subject, player, outcome } = button.dataset;
  if (player) pick(player, event.timeStamp);
  else if (outcome) order({ type: "call", players: state.picked, outcome });
  else if (group) order({ type: "press", group, subject });
});

app.addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = event.target.querySelector("input");
  const name = field.value;
  if (state.busy || !name.trim()) return;
  const { question } = event.target.dataset;
  const wanted = { type: "seat", name, question: question ? Number(question) : null };
  if ((await order(wanted)) && field.value === name) field.value = "";
});

addEventListener("hashchange", () => render({}));
addEventListener("resize", () => render({}));

// Nobody touches a TV's computer during a spoken game. Browsers grant this on loopback only, and drop it when hidden.
const stayAwake = () => big.matches && navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

follow({
  onView(view) {
    const picked = state.picked.filter((name) => view.takes_calls && view.players.some((p) => p.name === name));
    render({ view, picked, offline: false });
  },
  onMeter: (bars) => (app.dataset.bars = bars),
  onOffline: () => render({ offline: true }),
});
