// What surrounds both layouts: the header, warnings and the countdown.

import { h, icon } from "./dom.js";
import { words } from "./settings.js";

export function frame({ view, offline }, content, mode, canSwitch) {
  const notices = offline ? [words.offline] : view.notices;
  const [target, label] = mode === "tv" ? ["#phone", words.show_controls] : ["#tv", words.show_board];
  return [
    h(
      "header.top",
      {},
      icon("rex", "logo"),
      h("h1", {}, words.title),
      h("p.phase", { role: "status" }, view.phase_name),
      microphone(view, offline),
      canSwitch && h("a.switch", { href: target }, label),
    ),
    h(
      "main",
      { "data-phase": view.phase },
      h("div.notices", { role: "alert" }, notices.map((notice) => h("p", {}, notice))),
      content,
      h("div.countdown", { "aria-live": "assertive" }, !offline && countdown(view.countdown)),
    ),
  ];
}

function microphone(view, offline) {
  const alive = view.microphone && !offline;
  return h(
    "p.microphone",
    { role: "img", "aria-label": offline ? words.offline : view.microphone_text },
    icon(alive ? "microphone" : "no-microphone"),
    alive && h("span.meter", {}, [1, 2, 3, 4, 5].map(() => h("i", {}))),
  );
}

const countdown = (text) => text && h("p", { "data-key": text }, icon("rex", "mascot"), h("b", {}, text));
