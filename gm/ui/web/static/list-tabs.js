// The phone's other tabs: every entry, the people and the piles, and the commands that are seldom needed.

import { needsAutoLockOff } from "./awake.js";
import { form, nameField, opener, slot } from "./controls.js";
import { classIf, h, icon } from "./dom.js";
import { evening, family, hasPast } from "./finale.js";
import { connectButton } from "./joining.js";
import * as piece from "./pieces.js";
import { limits, menu, words } from "./settings.js";

/** The oldest first, so that a new entry moves no other. */
export function logTab(state) {
  const rows = state.view.log.map((row) => entryRow(state, row));
  const missed = state.view.takes_calls && opener(state, "missed", "", { label: words.missed });
  return piece.panel("log", words.whole_log, missed, rows.length ? h("ol", {}, rows) : piece.noEntries());
}

/** Putting back is never in the place of removing, or two people who remove one entry would cancel each other. */
export function entryRow(state, row) {
  const [number, spoken] = [String(row.number), row.title];
  if (row.removed) return piece.entry(row, slot(state, "restore", number, { spoken }, icon("redo")), h("span.gap", {}));
  const mendable = row.players.length > 0 || row.guess !== null;
  const mend = mendable && opener(state, "mend", number, { label: words.mend, spoken }, icon("pencil"));
  return piece.entry(row, mend, slot(state, "remove", number, { label: words.button_undo, spoken }, icon("undo")));
}

export function tableTab(state) {
  const { view } = state;
  const pile = (one) => {
    const count = opener(state, "pile", one.kind, { label: words.count, spoken: one.label });
    return h("li.player", {}, piece.name(one.label), h("b.score", {}, one.count), count);
  };
  const piles = view.piles.length > 0 && piece.panel("counts", words.piles, h("ul.seats", {}, view.piles.map(pile)));
  return [piles, roster(state), evening(view.evening), hasPast(view) && family(view.family)];
}

export function roster(state) {
  const { view } = state;
  const row = (seat, place) => {
    const player = view.piles.length > 0 && !view.duo && view.players[place];
    const score = player && h("b", {}, piece.signed(player.score));
    return h(
      `li.player${classIf(!seat.seated, "gone")}`,
      { "data-key": seat.name },
      h("p.person", {}, piece.name(piece.together(seat)), h("span.detail", {}, seat.note)),
      player && opener(state, "points", seat.name, { label: words.scores, spoken: seat.name }, score),
      opener(state, "seat", seat.name, { label: words.edit, spoken: seat.name }, icon("pencil")),
    );
  };
  const newcomer = form(state, { type: "seat" }, words.add, { ...nameField(words.new_name, limits.names), disabled: !view.takes_names });
  return piece.panel("roster", words.players, newcomer, view.seats.length > 0 && h("ul.seats", {}, view.seats.map(row)));
}

export function menuTab(state) {
  const command = (name) => slot(state, "menu", name, { label: words[`button_${name}`] });
  const levels = (heading) => heading === "voice" && h("p.levels", {}, state.view.voice_levels);
  const panel = (heading) => piece.panel("menu", words[`menu_${heading}`], levels(heading), h("div.chips", {}, menu[heading].map(command)));
  return [Object.keys(menu).map(panel), connectButton(state), stayingAwake()];
}

export const stayingAwake = () => needsAutoLockOff && piece.panel("advice", words.stay_awake, h("p", {}, words.stay_awake_iphone));
