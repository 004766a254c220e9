// The dialogs in which an order is put together before it is sent.
// Each can `start` one from the view, or give null if its subject has gone, and can `draw` itself.

import { OUTCOMES, button, form, nameField, offered, outcomeButton, playerTile, slot } from "./controls.js";
import { h } from "./dom.js";
import { phonesDialog } from "./joining.js";
import * as piece from "./pieces.js";
import { colours, limits, words } from "./settings.js";

const named = (rows, name) => rows.find((row) => row.name === name);

const mend = {
  start(subject, view) {
    const row = view.log.find((one) => String(one.number) === subject && !one.removed);
    if (!row) return null;
    const call = view.duo ? { guess: row.guess } : { players: row.players };
    return { title: `${words.mend}: ${row.title}`, most: 2, order: { type: "mend", entry: row.number, outcome: row.kind, ...call } };
  },
  draw(state, { order }) {
    const outcomes = OUTCOMES.map((one) => outcomeButton(state, one, choice(order, "outcome", one)));
    const guess = (match, label) => button(state, "guess-button", { ...choice(order, "guess", match), label });
    const guesses = () => [h("p", {}, words.mend_guess), h("div.picks", {}, guess(true, words.button_guess_match), guess(false, words.button_guess_none))];
    return [
      order.players ? tiles(state, order, () => true) : guesses(),
      h("div.outcomes.choices", {}, outcomes),
      confirm(state, !order.players || order.players.length === 2),
    ];
  },
};

const missed = {
  start(_, view) {
    if (!view.takes_calls) return null;
    return { title: words.missed, most: 2, order: { type: "call", players: [], missed: true, seen: piece.newestEntry(view) } };
  },
  draw: (state, { order }) => [
    tiles(state, order, () => true),
    h("div.outcomes.choices", {}, OUTCOMES.map((one) => outcomeButton(state, one, choice(order, "outcome", one)))),
    confirm(state, order.players.length === 2 && Boolean(order.outcome)),
  ],
};

const points = {
  start(name, view) {
    const player = view.piles.length > 0 && named(view.players, name);
    if (!player) return null;
    return { title: `${words.scores}: ${name}`, order: { type: "points", player: name, was: player.score, value: player.score } };
  },
  draw: (state, { order }) => stepper(state, order, -Infinity),
};

const pile = {
  start(kind, view) {
    const counted = view.piles.find((one) => one.kind === kind);
    if (!counted) return null;
    return { title: counted.label, order: { type: "pile", pile: kind, was: counted.count, value: counted.count } };
  },
  draw: (state, { order }) => [h("p", {}, words.count_pile), stepper(state, order, 0)],
};

const seat = {
  start(name, view) {
    if (!named(view.seats, name)) return null;
    return { title: name, order: { type: "name", player: name, change: "rename" } };
  },
  draw(state, { order }) {
    const changes = ["rename", "nickname", "pronounce", "share", "substitute"];
    const chips = changes.map((one) => button(state, "chip", { ...choice(order, "change", one), label: words[`name_${one}`] }));
    const group = offered(state, "reseat", order.player) ? "reseat" : "unseat";
    const leave = slot(state, group, order.player, { label: words.button_unseat, spoken: order.player });
    const partings = named(state.view.seats, order.player).partners.map((name) => slot(state, "part", name, {}));
    const headStart = offered(state, "head_start", order.player) && slot(state, "head_start", order.player, {});
    return [h("div.chips", {}, chips, headStart, leave, partings), form(state, order, words.confirm, nameField(words[`name_${order.change}`], limits.name))];
  },
};

const action = {
  start: (colour, view) => (view.own_cards ? { title: colours[colour], order: { type: "action", colour } } : null),
  draw: (state, { order }) => form(state, order, words.confirm, actionField("text", words.write_action)),
};

const duel = {
  start: (_, view) => (view.phase === "tie" ? { title: words.duel, order: { type: "duel" } } : null),
  draw: (state, { order }) => form(state, order, words.confirm, actionField("first", words.first_action), actionField("second", words.second_action)),
};

const winners = {
  start: (_, view) => (view.phase === "tie" ? { title: words.pick_winners, most: limits.players, order: { type: "verdict", players: [] } } : null),
  draw: (state, { order }) => [tiles(state, order, (player) => offered(state, "verdict", player.name)), confirm(state, order.players.length > 0)],
};

const warning = {
  start(name, view) {
    const offer = view.buttons.find((one) => `${one.group} ${one.subject}` === name && one.warning);
    return offer ? { title: offer.warning, order: { type: "press", group: offer.group, subject: offer.subject } } : null;
  },
  draw: (state) => confirm(state, true),
};

const DIALOGS = { mend, missed, points, pile, seat, action, duel, winners, warning, phones: phonesDialog };

export function openDialog(kind, subject, view) {
  const started = DIALOGS[kind].start(subject, view);
  return started && { ...started, kind, subject };
}

/** The dialog as it stays in a new view. It starts afresh if the figure that it changes has moved. */
export function followView(dialog, view) {
  const fresh = openDialog(dialog.kind, dialog.subject, view);
  if (!dialog.order) return fresh.phase === dialog.phase ? dialog : null;
  return fresh && fresh.order.was === dialog.order.was ? dialog : fresh;
}

export function drawDialog(state) {
  const { dialog } = state;
  const heading = h("div.dialog-top", {}, piece.name(dialog.title), button(state, "close-button", { action: "close", label: words.close }));
  const attributes = { role: "dialog", "aria-modal": "true", "aria-label": dialog.title, tabindex: -1 };
  return h("div.backdrop", {}, h(`div.dialog.${dialog.kind}-dialog`, attributes, heading, DIALOGS[dialog.kind].draw(state, dialog)));
}

export const actionField = (name, label) => ({ name, label, maxlength: limits.action });

function choice(order, field, value) {
  return { action: "choose", group: field, subject: JSON.stringify(value), pressed: order[field] === value };
}

function tiles(state, order, eligible) {
  const tile = (player, place) => eligible(player) && playerTile(state, player, place, { action: "toggle", pressed: order.players.includes(player.name) });
  return h("div.picks", {}, state.view.players.map(tile));
}

function stepper(state, order, least) {
  const step = (amount, label, spoken) => button(state, "step-button", { action: "step", subject: amount, label, spoken, enabled: order.value + amount >= least });
  const figure = h("output", {}, piece.signed(order.value));
  return [h("div.stepper", {}, step(-1, "−", words.fewer), figure, step(1, "+", words.more)), confirm(state, order.value !== order.was)];
}

/** It is held for a moment when the figure that it changes has moved. */
function confirm(state, enabled) {
  return button(state, "confirm-button", { action: "confirm", about: state.dialog.order.was, label: words.confirm, enabled });
}
