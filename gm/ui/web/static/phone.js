// The small screen: whatever can be pressed, nearest the top, in places that stay put while the game goes on.

import { h, icon } from "./dom.js";
import { chart, confetti, evening, podium } from "./finale.js";
import * as piece from "./pieces.js";
import { maxName, words } from "./settings.js";

const OUTCOMES = ["perfect", "near", "none"];

export function phone(state) {
  const { view } = state;
  const content = piece.finished(view) ? after(state) : view.piles.length ? during(state) : before(state);
  return [
    content,
    h("div.talk", {}, piece.quote(words.heard, view.heard), piece.quote(words.said, view.said), piece.hints(view)),
    h("div.dock", {}, receipt(state), question(state)),
  ];
}

function before(state) {
  const { view } = state;
  const row = (player, place) =>
    h("li.player", { "data-key": player.name }, piece.seat(view, place), piece.name(player.name), buttons(state, "unseat", player.name));
  const list = view.players.length > 0 && h("ul.seats", {}, view.players.map(row));
  const form = view.takes_names && nameForm(state, words.new_name);
  const table = (list || form) && piece.panel("roster", words.players, form, list);
  if (view.phase === "asleep") return [banner(view), commands(state)];
  if (view.phase === "seating") return [banner(view), table, commands(state)];
  return [banner(view), commands(state), cards(state), table];
}

function during(state) {
  const { view } = state;
  const pad = view.duo ? !view.headline && duoPad(state) : callPad(state);
  const judging = view.phase === "tie";
  return [
    judging && tiebreak(state),
    !judging && view.headline && banner(view),
    view.phase === "paused" && commands(state),
    view.phase === "stopping" ? [lastEntry(state), pad] : [pad, lastEntry(state)],
    !judging && cards(state),
    view.phase === "playing" && commands(state),
    piece.piles(view),
  ];
}

const tiebreak = (state) => [
  banner(state.view),
  piece.duel(state.view),
  h("div.commands", {}, buttons(state, "duel")),
  h("div.verdicts", {}, buttons(state, "verdict"), buttons(state, "command")),
];

function after(state) {
  const { view } = state;
  const result = view.duo ? piece.piles(view) : podium(view);
  return [banner(view), result, commands(state), lastEntry(state), chart(view), evening(view), view.phase === "won" && confetti()];
}

const banner = (view) => h("div.banner", {}, piece.mascot(view), piece.headline(view));

const commands = (state) => h("div.commands", {}, buttons(state, "command"));

const cards = (state) => piece.cards(state.view, (card) => buttons(state, "card", card.colour, card.name));

const blocked = (state, also = false) => String(state.busy || state.offline || also);

/** The offered buttons of a group, or only that for `subject`, which screen readers then hear as `spoken`. */
function buttons(state, group, subject, spoken = subject) {
  const offered = state.view.buttons.filter((one) => one.group === group && (subject ?? one.subject) === one.subject);
  return offered.map((one) =>
    h(
      `button.${group}-button.${group === "result" ? one.subject : ""}`,
      {
        "data-group": group,
        "data-subject": one.subject,
        "aria-label": spoken && `${one.label} ${spoken}`,
        "aria-disabled": blocked(state),
      },
      group === "undo" && icon("undo"),
      group === "result" && icon(one.subject),
      one.label,
    ),
  );
}

function callPad(state) {
  const { view, picked } = state;
  const tile = (player, place) => {
    const content = [piece.name(player.name), " ", h("b.score", { "data-key": player.score }, piece.signed(player.score))];
    const choice = { "data-player": player.name, "aria-pressed": String(picked.includes(player.name)) };
    return view.takes_calls ? h(`button.player.striped.seat-${place}`, choice, content) : h(`p.player.striped.seat-${place}`, {}, content);
  };
  const outcome = (kind) =>
    h(
      `button.result-button.${kind}.${picked.length < 2 ? "waiting" : ""}`,
      { "data-outcome": kind, "aria-disabled": blocked(state, picked.length < 2) },
      icon(kind),
      words[`outcome_${kind}`],
    );
  const heading = !view.takes_calls ? words.scores : picked.length < 2 ? words.pick_pair : words.pick_outcome;
  const outcomes = view.takes_calls && h("div.outcomes", {}, OUTCOMES.map(outcome));
  return piece.panel("pad", heading, h("div.picks", {}, view.players.map(tile)), outcomes);
}

function duoPad(state) {
  const { guess } = state.view;
  const results = guess && [h("p.guess.made", {}, guess), h("h2.then", {}, words.pick_outcome), h("div.outcomes", {}, buttons(state, "result"))];
  return piece.panel("pad", words.pick_guess, h("div.picks", {}, buttons(state, "guess")), results);
}

function lastEntry(state) {
  const [last] = state.view.entries;
  const shown = last ? h("ol", {}, piece.entry(last)) : h("p.empty", {}, words.no_entries);
  return h("section.last.panel", { "aria-label": words.entries }, h("div", { "aria-live": "polite" }, shown), buttons(state, "undo"));
}

function nameForm(state, label, question = null) {
  const field = { maxlength: maxName, placeholder: label, "aria-label": label, autocomplete: "off", autocapitalize: "words" };
  return h("form", { "data-question": question }, h("input", field), h("button", { "aria-disabled": blocked(state) }, words.add));
}

function question(state) {
  const { view } = state;
  const answers = h("div.answers", {}, buttons(state, "answer"));
  const asked = [h("p", {}, view.question), answers, view.nickname_question !== null && nameForm(state, words.nickname, view.nickname_question)];
  return h("div.question", { role: "status" }, view.question && h("div.sheet", { "data-key": view.question }, asked));
}

const receipt = (state) => h("div.receipt", { role: "status" }, state.receipt && h(`p.${state.receipt}`, {}, words[state.receipt]));
