// The phone's first tab: what the moment calls for. In play, in a pause and at the stop, everything is in the same place.
// A call that is tapped in a pause or at the stop is offered as a missed one.

import { OUTCOMES, offered, opener, outcomeButton, playerTile, slot, slots } from "./controls.js";
import { h, icon, last } from "./dom.js";
import { captions, gauge } from "./extras.js";
import { chart, confetti, evening, family, hasPast, podium } from "./finale.js";
import { fitted } from "./fit.js";
import { lesson } from "./lessons.js";
import { entryRow, roster, stayingAwake } from "./list-tabs.js";
import * as piece from "./pieces.js";
import { words } from "./settings.js";

const PHASES = {
  asleep: (state) => [banner(state), commands(state)],
  seating: (state) => [banner(state), h("div.commands", {}, slot(state, "command", "seated", { label: words.button_seated })), roster(state)],
  teaching: (state) => [banner(state), commands(state), lesson(state.view)],
  ready: (state) => [banner(state), commands(state), cards(state), roster(state)],
  playing: inPlay,
  paused: inPlay,
  stopping: inPlay,
  tie: tiebreak,
  won: finished,
  lost: finished,
};

export function gameTab(state) {
  const { view } = state;
  const said = piece.quote(words.said, view.aside);
  const talk = h("div.talk", {}, captions(view), piece.quote(words.heard, view.heard), said, piece.hints(view));
  return [piece.deafness(view), !view.lesson && gauge(view), PHASES[view.phase](state), talk, stayingAwake()];
}

function inPlay(state) {
  const { view } = state;
  const pause = slot(state, "command", view.phase === "paused" ? "resume" : "pause", { label: words.button_pause });
  const status = h("div.status", {}, statusLine(state), pause);
  const pad = view.duo ? duoPad(state) : callPad(state);
  return [h("section.pad.panel", {}, status, pad), lastEntry(state), cards(state), piece.piles(view)];
}

function statusLine(state) {
  const { headline, extras } = state.view;
  if (headline) return fitted("h2.headline", headline);
  return extras.twist ? fitted("h2.twist", extras.twist) : fitted("h2.prompt", prompt(state));
}

function prompt({ view, picked }) {
  if (view.duo) return view.guess ? words.pick_outcome : words.pick_guess;
  return picked.length < 2 ? words.pick_pair : words.pick_outcome;
}

function callPad(state) {
  const { view, picked } = state;
  const tile = (player, place) => playerTile(state, player, place, { action: "pick", pressed: picked.includes(player.name) });
  const outcome = (kind) => outcomeButton(state, kind, { action: "call", subject: kind, enabled: picked.length === 2 });
  return [h("div.picks", {}, view.players.map(tile)), h("div.outcomes", {}, OUTCOMES.map(outcome))];
}

function duoPad(state) {
  const guess = (subject, match) => slot(state, "guess", subject, { label: words[`button_guess_${subject}`], pressed: state.view.guessed === match });
  const result = (kind) => slot(state, "result", kind, { label: words[`outcome_${kind}`], classes: kind }, icon(kind));
  return [h("div.picks", {}, guess("match", true), guess("none", false)), h("div.outcomes", {}, OUTCOMES.map(result))];
}

function tiebreak(state) {
  const { view } = state;
  const start = slot(state, "duel", "start", { label: words.button_duel });
  const otherActions = [slot(state, "duel", "veto", {}), opener(state, "duel", "", { label: words.choose_duel })];
  const verdicts = slots(state, "verdict");
  const some = verdicts.length > 2 && opener(state, "winners", "", { label: words.some_winners });
  return [
    banner(state),
    piece.duel(view),
    h("div.commands", {}, start),
    h("div.commands.plain", {}, otherActions),
    h("div.verdicts", {}, verdicts, slots(state, "command"), some),
    lastEntry(state),
  ];
}

function finished(state) {
  const { view } = state;
  const result = view.duo ? piece.piles(view) : podium(view);
  const tables = [evening(view.evening), hasPast(view) && family(view.family)];
  return [banner(state), result, commands(state), lastEntry(state), chart(view), tables, view.phase === "won" && confetti()];
}

const banner = ({ view }) => h("div.banner", {}, piece.mascot(view), piece.headline(view));

const commands = (state) => h("div.commands", {}, slots(state, "command"));

function cards(state) {
  const { view } = state;
  const extras = (card) => {
    const write = view.own_cards && opener(state, "action", card.colour, { label: words.write, spoken: card.name });
    const needsPlace = view.piles.length > 0 || offered(state, "card", card.colour);
    return h("div.card-buttons", {}, write, needsPlace && slot(state, "card", card.colour, { label: words.button_swap, spoken: card.name }));
  };
  return piece.cards(view, extras);
}

/** Once taken back, the entry stays here, so that a second tap cannot reach the one before it. */
function lastEntry(state) {
  const { view } = state;
  let shown = piece.noEntries();
  if (view.guess && !piece.finished(view)) shown = h("p.guessed", {}, h("b", {}, view.guess), " ", h("span.detail", {}, words.change_guess));
  else if (view.log.length) shown = h("ol", {}, entryRow(state, last(view.log)));
  return h("section.last.panel", { "aria-label": words.entries, "aria-live": "polite" }, shown);
}
