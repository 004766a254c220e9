// The small screen: five tabs, and the host's question over them.

import { button, form, nameField, slots } from "./controls.js";
import { actionField } from "./dialogs.js";
import { h } from "./dom.js";
import { extrasTab } from "./extras-tab.js";
import { gameTab } from "./game-tab.js";
import { logTab, menuTab, tableTab } from "./list-tabs.js";
import { limits, words } from "./settings.js";

const TABS = { game: gameTab, log: logTab, table: tableTab, extras: extrasTab, menu: menuTab };

export function phone(state) {
  const awake = state.view.phase !== "asleep";
  const tab = awake ? state.tab : "game";
  const tabButton = (name) => button(state, "tab-button", { action: "tab", subject: name, pressed: name === tab, label: words[`tab_${name}`] });
  const behindDialog = { inert: Boolean(state.dialog) };
  return [
    awake && h("nav.tabs", { "aria-label": words.tabs, ...behindDialog }, Object.keys(TABS).map(tabButton)),
    h("div.tab", { "data-key": tab, ...behindDialog }, TABS[tab](state)),
    h("div.question", { role: "status", ...behindDialog }, state.view.question && question(state)),
  ];
}

function question(state) {
  const { view } = state;
  const asked = h("p", {}, view.reason && h("span.reason", {}, view.reason, " "), h("b", {}, view.question));
  const answers = slots(state, "answer");
  return h("div.sheet", { "data-key": view.question_number }, asked, typedAnswer(state), answers.length > 0 && h("div.answers", {}, answers));
}

function typedAnswer(state) {
  const { view } = state;
  const answer = { type: "answer", question: view.question_number };
  if (view.nickname_question !== null) {
    return form(state, { type: "seat", question: view.nickname_question }, words.add, nameField(words.nickname, limits.name));
  }
  if (view.answer === "number") return form(state, answer, words.confirm, { name: "value", label: words.write_answer, type: "number" });
  if (view.answer === "action") return form(state, answer, words.confirm, actionField("value", words.write_answer));
  return null;
}
