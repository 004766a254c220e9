// The page's state, and how it is drawn.

import { followDialog } from "./back.js";
import { h, patch } from "./dom.js";
import { fitAll } from "./fit.js";
import { expired, frame } from "./frame.js";
import { HOLD_MS, holdChanged, markHeld, survey } from "./hold.js";
import { phone } from "./phone.js";
import { tv } from "./tv.js";

const TIMER_SLACK_MS = 20;
const big = matchMedia("(min-width: 700px) and (min-height: 445px)");
const wide = matchMedia("(min-aspect-ratio: 5/4)");
let drawn = false;

export const app = document.getElementById("app");

export const state = {
  view: null,
  loss: null, // why there is no link: see link.js
  // `open`: the home network is. `code`: the QR code's version, or 0 for none. `local`: this page is on the computer.
  server: { run: null, open: false, code: 0, local: false },
  turn: 0, // counts up, for what takes turns on the TV
  tab: "game",
  picked: [], // the names of the call that is being tapped in
  dialog: null,
  sending: false,
  receipt: null,
};

/** `cause` is "news" from the game, the user's "ownTap", or null for what moves nothing under a finger. */
export function update(change, cause = null) {
  Object.assign(state, change);
  if (!state.view) return;
  const before = survey(app);
  const mode = chooseMode();
  document.documentElement.className = mode;
  app.dataset.sending = state.sending;
  patch(app, h("div", {}, page(mode)));
  fitAll(app);
  const after = survey(app);
  if (drawn && cause && holdChanged(before, after, cause)) setTimeout(() => update({}), HOLD_MS[cause] + TIMER_SLACK_MS);
  markHeld(after);
  followDialog(Boolean(state.dialog));
  drawn = true;
}

function page(mode) {
  if (state.loss === "expired") return expired();
  const content = mode === "tv" ? tv(state) : phone(state);
  return frame(state, content, mode, big.matches);
}

function chooseMode() {
  if (!big.matches || location.hash === "#phone") return "phone";
  return wide.matches || location.hash === "#tv" ? "tv" : "phone";
}
