// The extras, on both screens: what is on, the clock, a surprise and the roar meter.

import { classIf, h } from "./dom.js";
import { fitted } from "./fit.js";
import { words } from "./settings.js";

const LEVELS = 10;

/** A line breaks between two captions, and never inside one. */
export function captions({ extras }) {
  const each = extras.captions.map((text, place) => [place > 0 && " · ", h("span.caption", {}, text)]);
  return each.length > 0 && fitted("p.captions", each);
}

export function clock({ extras: { clock: face } }) {
  const classes = face && classIf(face.urgent, "urgent") + classIf(!face.running, "stopped");
  return face && h(`p.clock${classes}`, { role: "timer", "aria-label": words.time_left }, face.text);
}

export function gauge({ extras: { roar } }) {
  if (!roar) return null;
  const bar = (_, place) =>
    h(`li${classIf(place < roar.level, "lit")}${classIf(place + 1 === roar.target, "target")}`, { style: `--rung: ${place}` }, place + 1);
  const needle = { role: "meter", "aria-label": words.roar_meter, "aria-valuemin": 0, "aria-valuemax": LEVELS, "aria-valuenow": roar.level };
  return h(
    "section.gauge",
    {},
    fitted("h2.headline", roar.listening ? `${roar.player}: ${words.roar_now}` : roar.player),
    h("div", needle, h("ol.ladder", { "aria-hidden": "true" }, Array.from({ length: LEVELS }, bar))),
    fitted("p.roars", roar.results.map(([name, level]) => `${name} ${level}`).join(" · ")),
  );
}
