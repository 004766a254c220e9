// What surrounds both layouts: the header, warnings, a dialog, what the last tap did, and the countdown.

import { drawDialog } from "./dialogs.js";
import { h, icon } from "./dom.js";
import { captions, clock } from "./extras.js";
import { connectButton } from "./joining.js";
import { receipt } from "./receipt.js";
import { words } from "./settings.js";

export function frame(state, content, mode, canSwitch) {
  const { view, loss } = state;
  // The title gives way to what changes.
  const news = [view.download && download(view.download), mode === "tv" && captions(view), clock(view)].filter(Boolean);
  const [target, label] = mode === "tv" ? ["#phone", words.show_controls] : ["#tv", words.show_board];
  return [
    h(
      "header.top",
      {},
      icon("rex", "logo"),
      h("h1", { class: news.length > 0 && "unseen" }, words.title),
      news,
      h("p.phase", { role: "status" }, view.phase_name),
      microphone(view, loss),
      mode === "tv" && connectButton(state),
      canSwitch && h("a.switch", { href: target }, label),
    ),
    h(
      "main",
      { "data-phase": view.phase },
      h("div.notices", { role: "alert" }, notices(state)),
      content,
      state.dialog && drawDialog(state),
      receipt(state),
      h("div.countdown", { "aria-live": "assertive" }, !loss && countdown(view.countdown)),
    ),
  ];
}

export function expired() {
  const text = [h("h1", {}, words.expired), h("p", {}, words.forbidden), h("p", {}, words.where_is_the_code)];
  return h("main.expired", { role: "alert" }, icon("rex-resting", "mascot"), text);
}

function notices({ view, loss, server }) {
  if (view.leaving || loss === "goodbye") return h("p.goodbye", {}, words.goodbye);
  if (loss === "restart" || loss === "unplugged") return h("p.goodbye", {}, words[loss]);
  if (loss) return h("p.fault", {}, server.local ? words.offline : words.offline_phone);
  return view.notices.map((notice) => h("p.fault", {}, notice));
}

function download({ text, percent }) {
  return h("p.download", {}, h("span", {}, text), h("progress", { max: 100, value: percent, "aria-label": text }));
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
