// The big screen: everything at a glance, and nothing to press.

import { h, icon } from "./dom.js";
import { chart, confetti, evening, podium } from "./finale.js";
import { fitted } from "./fit.js";
import * as piece from "./pieces.js";
import { invitation, words } from "./settings.js";

const SEATS = 8;

export function tv({ view }) {
  const scene = sceneOf(view);
  return [h(`div.stage.${scene.name}`, { "data-key": scene.name }, scene(view)), talk(view)];
}

function sceneOf(view) {
  if (piece.finished(view)) return finale;
  if (view.phase === "tie") return tiebreak;
  if (view.piles.length) return match;
  return view.phase === "ready" ? warmup : lobby;
}

function lobby(view) {
  const content = { seating: () => seats(view, SEATS), teaching: () => [ladder(), fitted("p.lesson", view.said)] }[view.phase];
  return [h("div.host", {}, piece.mascot(view), code()), h("div.welcome", {}, piece.headline(view), content?.())];
}

function warmup(view) {
  return [piece.cards(view), piece.mascot(view), h("div.welcome", {}, piece.headline(view), seats(view, 0)), code()];
}

function match(view) {
  const halted = view.headline && h("div.halt", {}, piece.mascot(view), piece.headline(view));
  const top = h("div.table", {}, piece.cards(view), halted);
  return [top, view.duo ? pair(view) : scores(view), piece.piles(view), piece.entries(view.entries.slice(0, 3))];
}

const tiebreak = (view) => [piece.headline(view), scores(view), piece.duel(view), piece.mascot(view)];

function finale(view) {
  const result = view.duo ? piece.piles(view) : podium(view);
  const roomToSpare = view.evening.length <= SEATS / 2;
  const aside = h("div.aside", {}, evening(view, SEATS), roomToSpare && piece.mascot(view));
  return [piece.headline(view), result, chart(view), aside, view.phase === "won" && confetti()];
}

function seats(view, least) {
  const taken = view.players.map((player, place) =>
    h("li.player", { "data-key": player.name }, piece.seat(view, place), piece.name(player.name)),
  );
  const free = Array.from({ length: least - taken.length }, () => h("li.free", {}, words.free_seat));
  return h("ul.seats", { "aria-label": words.players }, taken, free);
}

function ladder() {
  const rung = (_, place) => h("li", { style: `--rung: ${place}` }, place + 1);
  return h("ol.ladder", { "aria-hidden": "true" }, Array.from({ length: 10 }, rung));
}

function scores(view) {
  const everybodyLevel = view.players.every((player) => player.rank === 1);
  const leads = (player) => player.rank === 1 && (!everybodyLevel || view.phase === "tie");
  const tile = (player, place) =>
    h(
      `li.player.striped.seat-${place}.${leads(player) ? "leader" : ""}`,
      {},
      leads(player) && icon("verdict", "crown"),
      piece.name(player.name),
      h("b.score", { "data-key": player.score }, piece.signed(player.score)),
    );
  return h(`ul.scores.${view.players.length > 4 ? "crowd" : ""}`, { "aria-label": words.scores }, view.players.map(tile));
}

function pair(view) {
  const guess = fitted(`p.guess.${view.guess ? "made" : ""}`, view.guess || words.pick_guess, { "data-key": view.guess });
  return h("div.pair", {}, seats(view, 0), !view.headline && guess);
}

const code = () => invitation && h("figure.code", {}, h("img", { src: "static/qr.svg", alt: words.code }), h("figcaption", {}, words.scan));

function talk(view) {
  const question = view.question && h("div.bubble", { "data-key": view.question }, fitted("p.asked", view.question));
  const heard = piece.quote(words.heard, view.heard);
  const said = view.phase !== "teaching" && piece.quote(words.said, view.said);
  return h(
    "div.talk",
    {},
    h("div.lines", {}, h("div.question", { role: "status" }, question), question ? heard : [piece.hints(view), said, heard]),
    view.piles.length > 0 && invitation && h("img.small-code", { src: "static/qr.svg", alt: words.scan }),
  );
}
