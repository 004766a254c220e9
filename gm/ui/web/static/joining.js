// How phones get in: the QR code, and the computer's button that opens the home network to them.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { words } from "./settings.js";

const picture = ({ code }) => h("img", { src: `static/qr.svg?${code}`, alt: words.code });

export function invitation({ server }) {
  if (server.open && !server.code) return h("p.code.missing", {}, words.no_network);
  return server.code > 0 && h("figure.code", {}, picture(server), h("figcaption", {}, words.scan));
}

export function connectButton(state) {
  const { local, open } = state.server;
  return local && button(state, "connect-button", { action: "connect", label: open ? words.connected : words.connect });
}

/** It gets out of the board's way when the evening moves on. */
export const phonesDialog = {
  start: (_, view) => ({ title: words.connect, phase: view.phase }),
  draw(state) {
    const { server } = state;
    const steps = [server.open && !server.code ? words.no_network : words.how_to_join, words.firewall, words.who_can_join];
    return [
      h("div.joining", {}, server.code > 0 && picture(server), h("div", {}, steps.map((text) => h("p", {}, text)))),
      button(state, "unseat-button", { action: "disconnect", label: words.disconnect }),
    ];
  },
};
