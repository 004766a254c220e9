// Buttons and forms. One that cannot be used now keeps its place, so that nothing else has to move.

import { classIf, h, icon } from "./dom.js";
import * as piece from "./pieces.js";
import { words } from "./settings.js";

export const OUTCOMES = ["perfect", "near", "none"];

/** `action` names what a tap does, in taps.js. `spoken` is what a screen reader adds to the label. */
export function button(state, classes, options, ...content) {
  const { action, group, subject, about, enabled = true, pressed, label, spoken } = options;
  const attributes = {
    type: "button",
    "data-action": action,
    "data-group": group,
    "data-subject": subject,
    "data-about": about,
    "aria-label": spoken && `${label} ${spoken}`,
    "aria-pressed": pressed === undefined ? null : String(pressed),
    "aria-disabled": String(!enabled || (action !== "tab" && (state.sending || state.loss !== null))),
  };
  return h(`button.${classes}${classIf(!enabled, "unavailable")}`, attributes, content, label);
}

export const offered = (state, group, subject) => state.view.buttons.find((one) => one.group === group && one.subject === subject);

/** The place of one of the view's buttons. While it is not on offer, it shows `options.label`. */
export function slot(state, group, subject, options, ...content) {
  const offer = offered(state, group, subject);
  const { label, about, warning, on = null } = offer || options;
  const pressed = on === null ? options.pressed : on;
  const classes = `${group}-button.${options.classes || ""}`;
  if (warning) return opener(state, "warning", `${group} ${subject}`, { label });
  return button(state, classes, { ...options, action: "press", group, subject, about, label, pressed, enabled: Boolean(offer) }, content);
}

/** All that the view offers in a group. */
export function slots(state, group) {
  return state.view.buttons.filter((one) => one.group === group).map((one) => slot(state, group, one.subject, {}));
}

export function opener(state, dialog, subject, options, ...content) {
  return button(state, `${dialog}-opener`, { ...options, action: "open", group: dialog, subject }, content);
}

export function playerTile(state, player, place, options) {
  const score = h("b.score", { "data-key": player.score }, piece.signed(player.score));
  return button(state, `player.striped.seat-${place}${classIf(player.gone, "gone")}`, { ...options, subject: player.name }, piece.tileName(player, piece.LONGEST.alone), " ", score);
}

export function outcomeButton(state, outcome, options) {
  return button(state, `result-button.${outcome}`, { ...options, label: words[`outcome_${outcome}`] }, icon(outcome));
}

/** Each field has the `name` of the order's field that it fills, a `label`, and any attribute of an input. */
export function form(state, order, submitLabel, ...fields) {
  const input = ({ label, ...attributes }) => h("input", { placeholder: label, "aria-label": label, autocomplete: "off", ...attributes });
  const submit = h("button", { "aria-disabled": String(state.sending || state.loss !== null) }, submitLabel);
  return h(`form${classIf(fields.length > 1, "stacked")}`, { "data-order": JSON.stringify(order) }, fields.map(input), submit);
}

export const nameField = (label, maxlength) => ({ name: "name", label, maxlength, autocapitalize: "words" });
