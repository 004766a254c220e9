// The big screen: everything at a glance, and nothing to press.

import { classIf, h, icon } from "./dom.js";
import { gauge } from "./extras.js";
import { chart, confetti, evening, family, hasPast, podium } from "./finale.js";
import { fitted } from "./fit.js";
import { invitation } from "./joining.js";
import { lesson } from "./lessons.js";
import * as piece from "./pieces.js";
import { limits, words } from "./settings.js";

const ENTRIES = 3;
const TABLE_ROWS = 8; // more cannot be read from across a room
const FAMILY_ROWS = 16;
const LONG_SPEECH = 130; // characters
const SCENES = { asleep: lobby, seating: lobby, teaching, ready: warmup, tie: tiebreak, won: finale, lost: finale };

export function tv(state) {
  const { phase, lesson: taught, extras } = state.view;
  const scene = extras.roar && !taught ? roaring : SCENES[phase] || match;
  const showsCode = scene !== lobby && scene !== warmup;
  const stage = h(`div.stage.${scene.name}`, { "data-key": scene.name }, scene(state.view, invitation(state), state.turn));
  return [stage, h("div.talk", {}, talk(state.view), showsCode && invitation(state))];
}

function lobby(view, code) {
  const content = view.phase === "seating" && seats(view, limits.players);
  return [h("div.host", {}, piece.mascot(view), code), h("div.welcome", {}, piece.headline(view), content)];
}

function teaching(view) {
  return [piece.headline(view), lesson(view) || piece.mascot(view)];
}

function roaring(view) {
  return gauge(view);
}

function warmup(view, code) {
  return [piece.cards(view), piece.mascot(view), h("div.welcome", {}, piece.headline(view), seats(view, 0)), code];
}

function match(view) {
  const halted = view.headline && h("div.halt", {}, piece.mascot(view), piece.headline(view));
  const twist = view.extras.twist && h("div.halt.twist", { "data-key": view.extras.twist }, piece.mascot(view), fitted("h2.headline", view.extras.twist));
  const top = h("div.table", {}, halted || twist, piece.cards(view));
  const rows = view.log.slice(-ENTRIES).reverse().map((row) => piece.entry(row));
  const entries = piece.panel("entries", words.entries, rows.length ? h("ol.entry-list", {}, rows) : piece.noEntries());
  return [top, view.duo ? pair(view) : scores(view), piece.piles(view), entries];
}

function tiebreak(view) {
  return [piece.headline(view), piece.duel(view), scores(view), piece.mascot(view)];
}

/** Two panels at a time, so that they are large. What does not fit takes turns. */
function finale(view, _, turn) {
  const tonight = pages(view.evening).map(evening);
  const others = [chart(view), ...(hasPast(view) ? pages(view.family.slice(0, FAMILY_ROWS)).map(family) : [])];
  const shown = [others, tonight].map((slides) => slides[turn % slides.length]);
  const result = view.duo ? piece.piles(view) : podium(view);
  return [piece.headline(view), result, h("div.panels", {}, shown), view.phase === "won" && confetti()];
}

function pages(rows) {
  return Array.from({ length: Math.ceil(rows.length / TABLE_ROWS) }, (_, page) => rows.slice(page * TABLE_ROWS, (page + 1) * TABLE_ROWS));
}

function seats(view, least) {
  const taken = view.players.map((player, place) =>
    h("li.player", { "data-key": player.name }, piece.seat(view, place), piece.tileName(player)),
  );
  const free = Array.from({ length: least - taken.length }, () => h("li.free", {}, words.free_seat));
  return h("ul.seats", { "aria-label": words.players }, taken, free);
}

function scores(view) {
  const everybodyLevel = view.players.every((player) => player.rank === 1);
  const leads = (player) => player.rank === 1 && (!everybodyLevel || view.phase === "tie");
  const tile = (player, place) =>
    h(
      `li.player.striped.seat-${place}${classIf(leads(player), "leader")}${classIf(player.gone, "gone")}`,
      {},
      leads(player) && icon("verdict", "crown"),
      piece.tileName(player),
      h("b.score", { "data-key": player.score }, piece.signed(player.score)),
    );
  return h(`ul.scores${classIf(view.players.length > 4, "crowd")}`, { "aria-label": words.scores }, view.players.map(tile));
}

function pair(view) {
  const guess = fitted(`p.guess${classIf(view.guess, "made")}`, view.guess || words.pick_guess, { "data-key": view.guess });
  return h("div.pair", {}, seats(view, 0), !view.headline && guess);
}

/** The host's words are always whole, and the hints always stay. What it heard gives way to a long speech. */
function talk(view) {
  const { aside, reason, question } = view;
  let speech = fitted("p.speech", aside && [h("span.label", {}, words.said), " ", aside]);
  if (question) {
    speech = fitted("p.bubble", [h("span.reason", {}, `${aside} ${reason} `), h("b", {}, question)], { "data-key": question });
  }
  const heard = !view.deafness && (aside + reason + question).length < LONG_SPEECH && piece.quote(words.heard, view.heard);
  return h("div.lines", {}, h("div.speaking", { role: "status" }, speech), piece.deafness(view), piece.hints(view), heard);
}
