// The end of a game: the podium, the chart of how it went, and the tables of the evening and of all time.

import { classIf, h, icon, last } from "./dom.js";
import { initials, name, panel, seat, shortName, signed, together } from "./pieces.js";
import { words } from "./settings.js";

const STEPS = 3;
const CHART = { width: 440, height: 420, left: 44, right: 20, edge: 20, marker: 17, ticks: 5 };

/** Three steps and a list. More joint winners than steps all stand in the list, each with a crown. */
export function podium(view) {
  // Old browsers do not sort stably.
  const ranked = view.players.map((player, place) => ({ ...player, place })).sort((a, b) => a.rank - b.rank || a.place - b.place);
  const stepCount = ranked.filter((player) => player.winner).length > STEPS ? 0 : STEPS;
  const others = ranked.slice(stepCount);
  const rank = (player) => h("span.rank", {}, player.rank + words.ordinal);
  const crown = (player) => player.winner && icon("verdict", "crown");
  const step = (player) =>
    h(
      `li.step.rank-${Math.min(player.rank, STEPS)}`,
      {},
      crown(player),
      name(together(player)),
      h("p.block", {}, rank(player), h("span.total", {}, seat(view, player.place), points(player))),
    );
  const row = (player) =>
    h(`li${classIf(player.winner, "winner")}`, {}, rank(player), seat(view, player.place), name(together(player)), crown(player), points(player));
  return h(
    "section.podium",
    { "aria-label": words.podium, style: `--others: ${others.length}` },
    stepCount > 0 && h("ol.steps", {}, ranked.slice(0, stepCount).map(step)),
    others.length > 0 && h("ol.others", { start: stepCount + 1 }, others.map(row)),
  );
}

const points = (player) => h("b.score", {}, signed(player.score));

/** Two players share one line: the tokens in the lid. */
export function chart(view) {
  const { width, height } = CHART;
  const lines = view.duo ? view.players.slice(0, 1) : view.players;
  const values = [...lines.flatMap((player) => player.history), view.duo ? view.piles[0].total : 1];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const ends = lines.map((player) => last(player.history));
  const y = (value) => CHART.edge + ((high - value) * (height - 2 * CHART.edge)) / (high - low);
  const queue = columns(ends.map(y));
  const right = width - CHART.right - 2 * CHART.marker * Math.max(...queue);
  const x = (step) => CHART.left + (step * (right - CHART.left)) / Math.max(1, lines[0].history.length - 1);
  const lane = (place) => 2.5 * (place - (lines.length - 1) / 2); // keeps level lines from hiding each other
  const line = (player, place) =>
    h(`polyline.seat-${place}${classIf(player.winner, "winner")}`, {
      points: player.history.map((value, step) => `${x(step)},${y(value) + lane(place)}`).join(" "),
    });
  const marker = (end, place) =>
    h(
      `g.marker.seat-${place}`,
      { transform: `translate(${right + 2 * CHART.marker * queue[place]} ${y(end)})` },
      h("circle", { r: CHART.marker }),
      !view.duo && h("text", {}, initials(view)[place]),
    );
  const story = lines.map((player) => `${view.duo ? view.piles[0].label : player.name}: ${player.history.join(", ")}`);
  const picture = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": story.join("; ") };
  return panel("chart", words.chart, h("svg", picture, grid(low, high, y, width), lines.map(line), ends.map(marker)));
}

/** For each marker, the first column where it covers no other. */
function columns(heights) {
  const chosen = [];
  for (const height of heights) {
    const taken = chosen.filter((_, other) => Math.abs(heights[other] - height) < 1.7 * CHART.marker);
    chosen.push([...heights.keys()].find((column) => !taken.includes(column)));
  }
  return chosen;
}

function grid(low, high, y, width) {
  const gap = Math.ceil((high - low) / CHART.ticks);
  const marks = Array.from({ length: high - low + 1 }, (_, step) => low + step).filter((value) => value % gap === 0);
  return marks.map((value) =>
    h(
      "g.tick",
      { transform: `translate(0 ${y(value)})` },
      h("line", { x1: CHART.left, x2: width }),
      h("text", { x: CHART.left - 10 }, signed(value)),
    ),
  );
}

export function evening(rows) {
  const columns = { games: words.games, wins: words.wins };
  if (rows.some((row) => row.points)) columns.points = words.scores;
  return table("evening", words.evening, rows, columns);
}

/** On the family's first evening the all-time table would only repeat the evening's. */
export function hasPast(view) {
  const tonight = (row) => view.evening.some((other) => other.name === row.name && other.games >= row.games);
  return !view.family.every(tonight);
}

export const family = (rows) => table("family", words.family, rows, { games: words.games, wins: words.wins });

function table(kind, heading, rows, columns) {
  const headings = [words.player, ...Object.values(columns)].map((text) => h("th", { scope: "col" }, text));
  const figures = (row) => Object.keys(columns).map((column) => h("td", {}, signed(row[column])));
  const body = rows.map((row) => h("tr", {}, h("th", { scope: "row" }, shortName(row.name)), figures(row)));
  const content = h("table.figures", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, body));
  return rows.length > 0 && panel(kind, heading, content);
}

export function confetti() {
  const flake = (_, place) => h(`i.seat-${place % 8}`, { style: `--x: ${(place * 37) % 100}; --wait: ${(place * 7) % 11}` });
  return h("div.confetti", {}, Array.from({ length: 32 }, flake));
}
