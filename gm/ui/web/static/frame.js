// What surrounds both layouts: the header, warnings and the countdown.

import { h, icon } from "./dom.js";
import { words } from "./settings.js";

export function frame({ view, loss }, content, mode, canSwitch) {
  const [target, label] = mode === "tv" ? ["#phone", words.show_controls] : ["#tv", words.show_board];
  return [
    h(
      "header.top",
      {},
      icon("rex", "logo"),
      h("h1", {}, words.title),
      h("p.phase", { role: "status" }, view.phase_name),
      microphone(view, loss),
      canSwitch && h("a.switch", { href: target }, label),
    ),
    h(
      "main",
      { "data-phase": view.phase },
      h("div.notices", { role: "alert" }, notices(view, loss)),
      content,
      h("div.countdown", { "aria-live": "assertive" }, !loss && countdown(view.countdown)),
    ),
  ];
}

export function expired() {
  const text = [h("h1", {}, words.expired), h("p", {}, words.forbidden), h("p", {}, words.where_is_the_code)];
  return h("main.expired", { role: "alert" }, icon("rex-resting", "mascot"), text);
}

function notices(view, loss) {
  if (view.leaving || loss === "goodbye") return h("p.goodbye", {}, words.goodbye);
  if (loss) return h("p.fault", {}, words.offline);
  return view.notices.map((notice) => h("p.fault", {}, notice));
}

function microphone(view, loss) {
  const alive = view.microphone && !loss;
  return h(
    "p.microphone",
    { role: "img", "aria-label": loss ? words.microphone_absent : view.microphone_text },
    icon(alive ? "microphone" : "no-microphone"),
    alive && h("span.meter", {}, [1, 2, 3, 4, 5].map(() => h("i", {}))),
  );
}

const countdown = (text) => text && h("p", { "data-key": text }, icon("rex", "mascot"), h("b", {}, text));
