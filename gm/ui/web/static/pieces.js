// The game's pieces, shared by the TV and the phone.

import { fit, h, icon } from "./dom.js";
import { words } from "./settings.js";

export const panel = (kind, heading, ...content) => h(`section.${kind}.panel`, {}, h("h2", {}, heading), content);

export const name = (text) => h(`span.name.${fit(text, 11, 22)}`, {}, text);

export const signed = (number) => String(number).replace("-", "−");

/** A player's number and colour, which also mark their line in the chart. */
export const seat = (place) => h(`span.seat.seat-${place}`, { "aria-hidden": "true" }, place + 1);

/** `extra` gives what else goes on each card. */
export function cards(view, extra = () => null) {
  const card = (one) =>
    h(
      `li.card.${one.colour}`,
      { "data-key": one.colour + one.action },
      icon(one.colour, "watermark"),
      h("p.colour", {}, icon(one.colour), one.name),
      h(`p.action.${fit(one.action, 34, 64)}`, {}, one.action),
      extra(one),
    );
  return view.cards.length > 0 && h("ul.cards", { "aria-label": words.actions }, view.cards.map(card));
}

export function piles(view) {
  const token = (pile, place) =>
    h(`i.token.${place < pile.count ? "" : "gone"}`, {}, icon(pile.kind === "male" ? "male" : "bene"));
  const pile = (one) =>
    h(
      `div.pile.${one.kind}`,
      { style: `--tokens: ${one.total}` },
      h("p", {}, h("span", {}, one.label), " ", h("b", {}, one.count), h("small", {}, `/${one.total}`)),
      h("div.tokens", {}, Array.from({ length: one.total }, (_, place) => token(one, place))),
    );
  return h("section.piles", { "aria-label": words.piles }, view.piles.map(pile), view.record && h("p.record", {}, view.record));
}

export function entry(row) {
  return h(
    "li.entry",
    { "data-key": row.number },
    h(`span.badge.${row.kind}`, {}, row.points ? signed(row.points) : icon(row.kind)),
    h("p", {}, h(`b.${fit(row.title, 24, 44)}`, {}, row.title), " ", h("span", {}, row.detail)),
  );
}

export function entries(rows) {
  const list = h("ol.entry-list", {}, rows.map(entry));
  return panel("entries", words.entries, rows.length ? list : h("p.empty", {}, words.no_entries));
}

export function duel(view) {
  const actions = view.duel.map((action) => h(`li.${fit(action, 34, 64)}`, { "data-key": action }, action));
  return actions.length > 0 && h("section.duel", {}, h("h2", {}, words.duel), h("ul", {}, actions));
}

export const headline = (view) => view.headline && h(`h2.headline.${fit(view.headline, 48, 110)}`, {}, view.headline);

export function mascot(view) {
  return icon(["asleep", "paused", "lost"].includes(view.phase) ? "rex-resting" : "rex", "mascot");
}

export const quote = (kind, label, text) => text && h(`p.${kind}.quote`, {}, h("span", {}, label), " ", text);

export function hints(view) {
  const said = view.hints.map((hint) => [" ", h("b", {}, hint)]);
  return said.length > 0 && h("p.hints", {}, h("span", {}, words.hints), said);
}

export const finished = (view) => view.phase === "won" || view.phase === "lost";
