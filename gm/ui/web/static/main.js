// Connects the page to the game, and to the user's taps.

import { stayAwake } from "./awake.js";
import { followView } from "./dialogs.js";
import { follow } from "./link.js";
import { app, state, update } from "./state.js";
import { closeDialog, onSubmit, onTap, showReceipt } from "./taps.js";

function onView(view) {
  const picked = state.picked.filter((name) => view.takes_calls && view.players.some((player) => player.name === name));
  const dialog = state.dialog && followView(state.dialog, view);
  const overtaken = state.dialog && !dialog && !state.sending;
  update({ view, picked, dialog, loss: null }, "news");
  if (overtaken) showReceipt("stale");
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
stayAwake();
follow({
  onView,
  onLoss,
  onCode: (code) => update({ code }),
  onMeter: (bars) => (app.dataset.bars = bars),
});
