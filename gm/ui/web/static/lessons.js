// The rules as pictures, one for each topic of the lesson.

import { classIf, h, icon } from "./dom.js";
import { gauge } from "./extras.js";
import { fitted } from "./fit.js";
import { colours, words } from "./settings.js";

const [FIRST, SECOND, THIRD] = Object.keys(colours);
const RUNGS = 10;

const PICTURES = {
  tokens(view) {
    if (view.players.length === 2) return [figure(words.lesson_lid, token("bene"), token("bene"), token("bene"))];
    return [figure(words.lesson_bene, token("bene")), figure(words.lesson_male, token("male"))];
  },
  cards: ({ lesson }) => [
    figure(words.lesson_colour, Object.keys(colours).map((colour) => card(colour, ""))),
    figure(words.lesson_number, card(SECOND, lesson.level || 7)),
  ],
  level({ lesson }) {
    if (lesson.level) return [figure(words.lesson_number, card(FIRST, lesson.level), rex(lesson.level))];
    return [
      figure(words.lesson_low, card(FIRST, 1), rex(1)),
      figure(words.lesson_high, card(FIRST, RUNGS), rex(RUNGS)),
      figure(words.lesson_same_level, card(SECOND, 6), card(THIRD, 6)),
    ];
  },
  ladder({ lesson }) {
    const rung = (_, place) => h(`li${classIf(place + 1 === lesson.level, "now")}`, { style: `--rung: ${place}` }, place + 1);
    return h("ol.ladder", { "aria-hidden": "true" }, Array.from({ length: RUNGS }, rung));
  },
  offer: (view) => [
    figure(view.players.length === 2 ? words.lesson_agree : words.lesson_offer, faceDown(), faceDown()),
    icon("next", "arrow"),
    figure(words.lesson_turn, card(FIRST, 6), card(SECOND, 7)),
  ],
  outcomes(view) {
    const duo = view.players.length === 2;
    const outcome = (kind, other, tokens) => {
      const reward = words[duo ? `lesson_${kind}_duo` : `lesson_${kind}`];
      const caption = [h(`b.outcome.${duo && kind === "none" ? "near" : kind}`, {}, words[`outcome_${kind}`]), " ", reward];
      return figure(caption, card(FIRST, 6), card(SECOND, other), h("span.reward", {}, tokens.map(token)));
    };
    return [outcome("perfect", 6, ["bene", "bene"]), outcome("near", 7, ["bene"]), outcome("none", 2, [duo ? "bene" : "male"])];
  },
  practice: () => [figure(words.lesson_practice, icon("microphone", "token-picture"), rex(RUNGS))],
};

export function lesson(view) {
  if (!view.lesson) return null;
  const picture = h("div.picture", { "data-key": view.lesson.topic }, PICTURES[view.lesson.topic](view));
  return h(`div.lesson.about-${view.lesson.topic}`, {}, gauge(view) || picture, fitted("p.lesson-text", view.lesson.text));
}

const figure = (caption, ...things) => h("figure", {}, h("div.things", { "aria-hidden": "true" }, things), h("figcaption", {}, caption));

const card = (colour, face) => h(`span.number-card.${colour}`, {}, icon(colour), h("b", {}, face));

const faceDown = () => h("span.number-card.face-down", {}, h("b", {}, "?"));

const token = (kind) => icon(kind, "token-picture");

const rex = (level) => h("span.performer", { style: `--level: ${level}` }, icon("rex", "actor"));
