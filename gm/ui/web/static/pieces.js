// The game's pieces, shared by the TV and the phone.

import { classIf, h, icon, last } from "./dom.js";
import { fitted } from "./fit.js";
import { words } from "./settings.js";

export const LONGEST = { alone: 26, inPair: 18, ending: 4 }; // letters of a name where there is little room

export const panel = (kind, heading, ...content) => h(`section.${kind}.panel`, {}, h("h2", {}, heading), content);

export const name = (text) => fitted("span.name", text);

/** Everybody on a seat. */
export const together = (row) => [row.name, ...row.partners].join(" + ");

export const newestEntry = (view) => Math.max(0, ...view.log.map((row) => row.number));

export const deafness = (view) => view.deafness && fitted("p.deafness", view.deafness, { role: "status" });

export const shortName = (text) => name(shortened(text, LONGEST.alone));

/** A player's name on a tile, and whether they have left. */
export function tileName(player, room = Infinity) {
  const text = shortened(together(player), room);
  return name(player.gone ? [text, " ", h("small", {}, words.gone)] : text);
}

/** The ending stays, since it may be all that tells two names apart. */
function shortened(text, longest) {
  const letters = [...text];
  if (letters.length <= longest) return text;
  return [...letters.slice(0, longest - LONGEST.ending - 1), "…", ...letters.slice(-LONGEST.ending)].join("");
}

export const signed = (number) => String(number).replace("-", "−");

/** One or two letters for each player, all different. With the seat's colour, they mark a line in the chart. */
export function initials(view) {
  const taken = [];
  for (const [place, player] of view.players.entries()) {
    const [first = "", ...rest] = player.name.match(/[\p{L}\p{N}]/gu) || [];
    const options = ["", ...rest, place + 1].map((letter) => first.toUpperCase() + letter);
    taken.push(options.find((option) => option && !taken.includes(option)));
  }
  return taken;
}

export const seat = (view, place) => h(`span.seat.seat-${place}`, { "aria-hidden": "true" }, initials(view)[place]);

/** `extra` gives what else goes on each card. */
export function cards(view, extra = () => null) {
  const card = (one) =>
    h(
      `li.card.${one.colour}`,
      { "data-key": one.colour + one.action },
      icon(one.colour, "watermark"),
      h("p.colour", {}, icon(one.colour), one.name),
      fitted("p.action", one.action),
      extra(one),
    );
  return view.cards.length > 0 && h("ul.cards", { "aria-label": words.actions }, view.cards.map(card));
}

export function piles(view) {
  const token = (pile, place) =>
    h(`i.token${classIf(place >= pile.count, "gone")}`, {}, icon(pile.kind === "male" ? "male" : "bene"));
  const pile = (one) =>
    h(
      `div.pile.${one.kind}`,
      {},
      h("p", {}, h("span", {}, one.label), " ", h("b", {}, one.count), h("small", {}, `/${one.total}`)),
      h("div.tokens", {}, Array.from({ length: one.total }, (_, place) => token(one, place))),
    );
  // Both piles start as full rows: the Male pile fills one or two, and the Bene pile twice as many.
  const total = Math.max(last(view.piles).total, Math.ceil(view.piles[0].total / 2));
  const layout = { "aria-label": words.piles, style: `--columns: ${total > 10 ? Math.ceil(total / 2) : total}` };
  return h("section.piles", layout, view.piles.map(pile), view.record && h("p.record", {}, view.record));
}

/** A removed entry stays in its place, struck out, and a mended one says what it was. */
export function entry(row, ...buttons) {
  const note = row.removed ? words.removed : row.correction;
  const title = row.players.reduce((text, player) => text.replace(player, () => shortened(player, LONGEST.inPair)), row.title);
  const text = [fitted("b.title", title), " ", h("span.detail", {}, row.detail), note && [" ", h("span.note", {}, note)]];
  const badge = h(`span.badge.${row.tone || row.kind}`, {}, row.points ? signed(row.points) : icon(row.kind));
  return h(`li.entry${classIf(row.removed, "removed")}`, { "data-key": row.number }, badge, h("p", {}, text), buttons);
}

export const noEntries = () => h("p.empty", {}, words.no_entries);

export function duel(view) {
  const actions = view.duel.map((action) => h("li", { "data-key": action }, fitted("p.action", action)));
  return actions.length > 0 && h(`section.duel${classIf(view.duelling, "running")}`, {}, h("h2", {}, words.duel), h("ul", {}, actions));
}

export const headline = (view) => view.headline && fitted("h2.headline", view.headline);

export function mascot(view) {
  const resting = ["asleep", "paused", "lost"].includes(view.phase);
  return icon(resting ? "rex-resting" : "rex", `mascot${classIf(view.duelling, "running")}`);
}

export const quote = (label, text) => text && h("p.quote", {}, h("span", {}, label), " ", text);

export function hints(view) {
  const said = view.hints.map((hint) => [" ", h("b", {}, hint)]);
  return said.length > 0 && h("p.hints", {}, h("span", {}, words.hints), said);
}

export const finished = (view) => view.phase === "won" || view.phase === "lost";
