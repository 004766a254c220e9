// The big screen: everything at a glance, and nothing to press.

import { classIf, h, icon } from "./dom.js";
import { chart, confetti, evening, family, podium } from "./finale.js";
import { fitted } from "./fit.js";
import { lesson } from "./lessons.js";
import * as piece from "./pieces.js";
import { limits, words } from "./settings.js";

const ENTRIES = 3;
const TABLE_ROWS = 14;
const LONG_SPEECH = 130; // characters
const SCENES = { asleep: lobby, seating: lobby, teaching, ready: warmup, tie: tiebreak, won: finale, lost: finale };

export function tv(state) {
  const scene = SCENES[state.view.phase] || match;
  const showsCode = scene !== lobby && scene !== warmup;
  const stage = h(`div.stage.${scene.name}`, { "data-key": scene.name }, scene(state.view, code(state)));
  return [stage, h("div.talk", {}, talk(state.view), showsCode && code(state))];
}

function lobby(view, invitation) {
  const content = view.phase === "seating" && seats(view, limits.players);
  return [h("div.host", {}, piece.mascot(view), invitation), h("div.welcome", {}, piece.headline(view), content)];
}

function teaching(view) {
  return [piece.headline(view), lesson(view) || piece.mascot(view)];
}

function warmup(view, invitation) {
  return [piece.cards(view), piece.mascot(view), h("div.welcome", {}, piece.headline(view), seats(view, 0)), invitation];
}

function match(view) {
  const halted = view.headline && h("div.halt", {}, piece.mascot(view), piece.headline(view));
  const top = h("div.table", {}, halted, piece.cards(view));
  const rows = view.log.slice(-ENTRIES).reverse().map((row) => piece.entry(row));
  const entries = piece.panel("entries", words.entries, rows.length ? h("ol.entry-list", {}, rows) : piece.noEntries());
  return [top, view.duo ? pair(view) : scores(view), piece.piles(view), entries];
}

function tiebreak(view) {
  return [piece.headline(view), piece.duel(view), scores(view), piece.mascot(view)];
}

/** An evening with more people than one table holds takes the chart's place. */
function finale(view) {
  const tables = [];
  for (let first = 0; first < view.evening.length; first += TABLE_ROWS) {
    tables.push(evening(view.evening.slice(first, first + TABLE_ROWS)));
  }
  const allTime = family(view, TABLE_ROWS);
  const panels = h("div.panels", {}, tables.length < 2 && chart(view, allTime ? "tall" : "square"), tables, allTime);
  return [piece.headline(view), view.duo ? piece.piles(view) : podium(view), panels, view.phase === "won" && confetti()];
}

function seats(view, least) {
  const taken = view.players.map((player, place) =>
    h("li.player", { "data-key": player.name }, piece.seat(view, place), piece.name(player.name)),
  );
  const free = Array.from({ length: least - taken.length }, () => h("li.free", {}, words.free_seat));
  return h("ul.seats", { "aria-label": words.players }, taken, free);
}

function scores(view) {
  const everybodyLevel = view.players.every((player) => player.rank === 1);
  const leads = (player) => player.rank === 1 && (!everybodyLevel || view.phase === "tie");
  const tile = (player, place) =>
    h(
      `li.player.striped.seat-${place}${classIf(leads(player), "leader")}`,
      {},
      leads(player) && icon("verdict", "crown"),
      piece.name(player.name),
      h("b.score", { "data-key": player.score }, piece.signed(player.score)),
    );
  return h(`ul.scores${classIf(view.players.length > 4, "crowd")}`, { "aria-label": words.scores }, view.players.map(tile));
}

function pair(view) {
  const guess = fitted(`p.guess${classIf(view.guess, "made")}`, view.guess || words.pick_guess, { "data-key": view.guess });
  return h("div.pair", {}, seats(view, 0), !view.headline && guess);
}

function code(state) {
  const picture = () => h("img", { src: `static/qr.svg?${state.code}`, alt: words.code });
  return state.code > 0 && h("figure.code", {}, picture(), h("figcaption", {}, words.scan));
}

/** The host's words are always whole, and the hints always stay. What it heard gives way to a long speech. */
function talk(view) {
  const { aside, reason, question } = view;
  let speech = fitted("p.speech", aside && [h("span.label", {}, words.said), " ", aside]);
  if (question) {
    speech = fitted("p.bubble", [h("span.reason", {}, `${aside} ${reason} `), h("b", {}, question)], { "data-key": question });
  }
  const heard = (aside + reason + question).length < LONG_SPEECH && piece.quote(words.heard, view.heard);
  return h("div.lines", {}, h("div.speaking", { role: "status" }, speech), piece.hints(view), heard);
}
