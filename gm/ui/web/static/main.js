// Connects the page to the game, and to the user's taps.

import { stayAwake } from "./awake.js";
import { onBack } from "./back.js";
import { followView } from "./dialogs.js";
import { follow } from "./link.js";
import { finished, newestEntry } from "./pieces.js";
import { app, state, update } from "./state.js";
import { closeDialog, onSubmit, onTap, showReceipt } from "./taps.js";

const TURN_MS = 10000;

function onView(view) {
  const entered = isEntered(view);
  const inGame = view.takes_calls && !entered && !(state.view && finished(state.view));
  const picked = state.picked.filter((name) => inGame && view.players.some((player) => player.name === name));
  const dialog = state.dialog && followView(state.dialog, view);
  const overtaken = state.dialog && !dialog && state.dialog.order;
  const told = entered && state.picked.length === 2;
  update({ view, picked, dialog, loss: null }, "news");
  if (state.sending) return;
  if (overtaken) showReceipt("stale");
  else if (told) showReceipt("entered");
}

/** Whether somebody else has just entered the call that is being tapped in here. */
function isEntered(view) {
  const isTheirs = (row) => row.number > newestEntry(state.view) && state.picked.every((name) => row.players.includes(name));
  return state.picked.length > 0 && view.log.some(isTheirs);
}

function onLoss(loss) {
  // While the game stays away, the first reason stands.
  if (loss === "offline" && state.loss) return;
  update({ loss, dialog: null });
}

app.addEventListener("click", onTap);
app.addEventListener("submit", onSubmit);
addEventListener("keydown", (event) => event.key === "Escape" && closeDialog());
addEventListener("hashchange", () => update({}));
addEventListener("resize", () => update({}));
onBack(closeDialog);
setInterval(() => state.view && finished(state.view) && update({ turn: state.turn + 1 }), TURN_MS);
stayAwake();
follow({
  onView,
  onLoss,
  onServer: (server) => update({ server }),
  onMeter: (bars) => (app.dataset.bars = bars),
});
