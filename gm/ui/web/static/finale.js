// The end of a game: the podium, the chart of how it went, and the evening's table.

import { h, icon } from "./dom.js";
import { initials, name, panel, seat, signed } from "./pieces.js";
import { words } from "./settings.js";

const CHART = { width: 440, height: 420, left: 44, right: 20, edge: 20, marker: 17, ticks: 5 };

export function podium(view) {
  const ranked = view.players.map((player, place) => ({ ...player, place })).sort((a, b) => a.rank - b.rank);
  const step = (player) =>
    h(
      `li.step.rank-${Math.min(player.rank, 3)}`,
      {},
      player.winner && icon("verdict", "crown"),
      name(player.name),
      h("p.block", {}, h("span.rank", {}, `${player.rank}°`), h("span.total", {}, seat(view, player.place), points(player))),
    );
  const row = (player) =>
    h("li", {}, h("span.rank", {}, `${player.rank}°`), seat(view, player.place), name(player.name), points(player));
  return h(
    "section.podium",
    { "aria-label": words.podium, style: `--others: ${Math.max(0, ranked.length - 3)}` },
    h("ol.steps", {}, ranked.slice(0, 3).map(step)),
    ranked.length > 3 && h("ol.others", { start: 4 }, ranked.slice(3).map(row)),
  );
}

const points = (player) => h("b.score", {}, signed(player.score));

/** Two players share one line: the tokens in the lid. */
export function chart(view) {
  const lines = view.duo ? view.players.slice(0, 1) : view.players;
  const values = [...lines.flatMap((player) => player.history), view.duo ? view.piles[0].total : 1];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const ends = lines.map((player) => player.history.at(-1));
  const y = (value) => CHART.edge + ((high - value) * (CHART.height - 2 * CHART.edge)) / (high - low);
  const queue = columns(ends.map(y));
  const right = CHART.width - CHART.right - 2 * CHART.marker * Math.max(...queue);
  const x = (step) => CHART.left + (step * (right - CHART.left)) / Math.max(1, lines[0].history.length - 1);
  const lane = (place) => 2.5 * (place - (lines.length - 1) / 2); // keeps level lines from hiding each other
  const line = (player, place) =>
    h(`polyline.seat-${place}.${player.winner ? "winner" : ""}`, {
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
  const picture = { viewBox: `0 0 ${CHART.width} ${CHART.height}`, role: "img", "aria-label": story.join("; ") };
  return panel("chart", words.chart, h("svg", picture, grid(low, high, y), lines.map(line), ends.map(marker)));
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

function grid(low, high, y) {
  const gap = Math.ceil((high - low) / CHART.ticks);
  const marks = Array.from({ length: high - low + 1 }, (_, step) => low + step).filter((value) => value % gap === 0);
  return marks.map((value) =>
    h(
      "g.tick",
      { transform: `translate(0 ${y(value)})` },
      h("line", { x1: CHART.left, x2: CHART.width }),
      h("text", { x: CHART.left - 10 }, signed(value)),
    ),
  );
}

export function evening(view, most = Infinity) {
  const scored = view.evening.some((row) => row.points);
  const headings = [words.player, words.games, words.wins, scored && words.scores].filter(Boolean);
  const row = (one) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name(one.name)),
      [one.games, one.wins, ...(scored ? [one.points] : [])].map((figure) => h("td", {}, signed(figure))),
    );
  const head = h("thead", {}, h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading))));
  const body = h("tbody", {}, view.evening.slice(0, most).map(row));
  return view.evening.length > 0 && panel("evening", words.evening, h("table", {}, head, body));
}

export function confetti() {
  const flake = (_, place) => h(`i.seat-${place % 8}`, { style: `--x: ${(place * 37) % 100}; --wait: ${(place * 7) % 11}` });
  return h("div.confetti", {}, Array.from({ length: 32 }, flake));
}
