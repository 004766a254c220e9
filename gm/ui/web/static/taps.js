// What a tap does. Each button names one of ACTIONS.

import { openDialog } from "./dialogs.js";
import { HOLD_MS, heldBy } from "./hold.js";
import { send } from "./link.js";
import { newestEntry } from "./pieces.js";
import { app, state, update } from "./state.js";

const RECEIPT_MS = { short: 1200, long: 5000 };
const TOOK_EFFECT = ["done", "asked", "already"];
let receiptTimer = null;
let lastTap = { button: null, time: 0 };
let dialogOpener = null;

const ACTIONS = {
  press: ({ group, subject, about = "" }) => order({ type: "press", group, subject, about }),
  pick: ({ subject }) => update({ picked: toggled(state.picked, subject).slice(-2) }),
  async call({ subject }) {
    if (await order({ type: "call", players: state.picked, outcome: subject, seen: newestEntry(state.view) })) update({ picked: [] });
  },
  tab({ subject }) {
    update({ tab: subject }, "ownTap");
    const log = app.querySelector(".log"); // its newest entries are at its end
    scrollTo(0, log ? log.offsetTop + log.offsetHeight - innerHeight : 0);
  },
  open({ group, subject }, button) {
    dialogOpener = button;
    update({ dialog: openDialog(group, subject, state.view) }, "ownTap");
    app.querySelector(".dialog").focus();
  },
  connect(_, button) {
    ACTIONS.open({ group: "phones" }, button);
    if (!state.server.open) setNetwork(true);
  },
  disconnect: async () => (await setNetwork(false)) && closeDialog(),
  close: closeDialog,
  choose: ({ group, subject }) => changeDialog({ [group]: JSON.parse(subject) }),
  toggle: ({ subject }) => changeDialog({ players: toggled(state.dialog.order.players, subject).slice(-state.dialog.most) }),
  step: ({ subject }) => changeDialog({ value: state.dialog.order.value + Number(subject) }),
  confirm: () => order(state.dialog.order),
};

export function onTap(event) {
  const button = event.target.closest("button[data-action]");
  if (!button) return;
  const { action } = button.dataset;
  const doubleTap = button === lastTap.button && performance.now() - lastTap.time < HOLD_MS.ownTap && action !== "step";
  if (doubleTap) return;
  if (heldBy(button) === "news") return showReceipt("held");
  if (button.getAttribute("aria-disabled") === "true") return;
  lastTap = { button, time: performance.now() };
  ACTIONS[action](button.dataset, button);
}

/** A form holds its order, and each input fills the field of its name. */
export async function onSubmit(event) {
  event.preventDefault();
  const inputs = [...event.target.querySelectorAll("input")];
  const typed = inputs.map((input) => input.value);
  if (state.sending || state.loss || typed.some((text) => !text.trim())) return;
  const wanted = JSON.parse(event.target.dataset.order);
  for (const input of inputs) wanted[input.name] = input.type === "number" ? input.valueAsNumber : input.value;
  if (!(await order(wanted))) return;
  inputs.filter((input, place) => input.value === typed[place]).forEach((input) => (input.value = ""));
}

async function setNetwork(open) {
  const { receipt } = await send({ type: "network", open });
  if (receipt !== "done") showReceipt(receipt);
  return receipt === "done";
}

async function order(wanted) {
  update({ sending: true, receipt: null });
  const { receipt, reply } = await send({ ...wanted, run: state.server.run });
  const tookEffect = TOOK_EFFECT.includes(receipt);
  update({ sending: false });
  if (tookEffect || receipt === "ignored") closeDialog();
  // The first tab shows by itself what an order did.
  showReceipt(receipt, receipt === "done" && state.tab === "game" ? "" : reply);
  return tookEffect;
}

export function showReceipt(kind, reply = "") {
  update({ receipt: { kind, reply } });
  clearTimeout(receiptTimer);
  const brief = !reply && (kind === "done" || kind === "asked");
  receiptTimer = setTimeout(() => update({ receipt: null }), brief ? RECEIPT_MS.short : RECEIPT_MS.long);
}

export function closeDialog() {
  if (!state.dialog) return;
  update({ dialog: null }, "ownTap");
  dialogOpener.focus({ preventScroll: true });
}

function changeDialog(fields) {
  update({ dialog: { ...state.dialog, order: { ...state.dialog.order, ...fields } } }, "ownTap");
}

function toggled(names, name) {
  return names.includes(name) ? names.filter((other) => other !== name) : [...names, name];
}
