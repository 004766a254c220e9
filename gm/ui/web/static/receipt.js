// What the last tap did.

import { classIf, h } from "./dom.js";
import { words } from "./settings.js";

const WORDS = {
  done: words.sent,
  asked: words.asked,
  already: words.already,
  entered: words.entered,
  stale: words.stale,
  refused: words.declined,
  ignored: words.ignored,
  invalid: words.refused,
  failed: words.failed,
  held: words.just_changed,
};
const MILD = ["asked", "already", "entered", "held"];

export const receipt = (state) => h("div.receipt", { role: "status" }, state.receipt && message(state));

function message({ view, receipt: { kind, reply } }) {
  let text = WORDS[kind];
  if (kind === "ignored" && view.question) text = words.answer_first;
  if (reply) text = kind === "done" ? reply : `${text} ${reply}`;
  return h(`p${classIf(kind === "done", "good")}${classIf(MILD.includes(kind), "mild")}`, { "data-receipt": kind }, text);
}
