// The phone's tab for the extras.

import { slot, slots } from "./controls.js";
import { h } from "./dom.js";
import { gauge } from "./extras.js";
import * as piece from "./pieces.js";
import { words } from "./settings.js";

export function extrasTab(state) {
  const extra = (name) => slot(state, "extra", name, { label: words[`button_${name === "none" ? "no_extras" : name}`] });
  const row = (group) => h("div.chips.three", {}, slots(state, group));
  const ways = [h("div.chips", {}, extra("surprises"), extra("none")), row("clock"), row("series"), h("p.detail", {}, words.head_start_is_at)];
  return [
    piece.panel("menu", words.ways_to_play, ways),
    piece.panel("menu", words.themes, row("theme")),
    piece.panel("menu", words.roar_meter, h("div.chips", {}, slots(state, "roar")), gauge(state.view)),
    piece.panel("menu", words.own_actions, extra("add_action"), ownActions(state)),
  ];
}

function ownActions(state) {
  const offers = state.view.buttons.filter((one) => one.group === "own_action");
  const row = ({ subject }) => h("li.player", { "data-key": subject }, piece.name(subject), slot(state, "own_action", subject, { spoken: subject }));
  return offers.length > 0 && h("ul.seats.own-actions", {}, offers.map(row));
}
