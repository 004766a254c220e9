// Shrinks text until it fits its box. Fonts differ from screen to screen, so only measuring can tell.

import { h } from "./dom.js";

const SIZES = [1, 0.9, 0.8, 0.72, 0.64, 0.56, 0.5, 0.44, 0.38, 0.3];
const SMALLEST_REM = 0.69;
const settled = new WeakMap();

/** An element whose height the style sheet bounds, with text that `fitAll` keeps inside it. */
export const fitted = (selector, text, attributes = {}) => h(`${selector}.fit`, attributes, h("span", {}, text));

export function fitAll(root) {
  const situation = (box) => `${box.clientWidth} ${box.clientHeight} ${innerWidth} ${box.textContent}`;
  const boxes = [...root.querySelectorAll(".fit")].filter((box) => settled.get(box) !== situation(box));
  const floor = SMALLEST_REM * fontSize(document.documentElement);
  const smallest = new Map(boxes.map((box) => [box, floor / fontSize(box)]));
  let spilling = boxes;
  // All boxes take each step together, so that the page is laid out once a step. Words break only as a last resort.
  for (const wrap of ["normal", "break-all"]) {
    for (const size of SIZES) {
      for (const box of spilling) {
        box.firstChild.style.cssText = `font-size: ${Math.max(size, smallest.get(box))}em; word-break: ${wrap}`;
      }
      spilling = spilling.filter(spills);
    }
  }
  boxes.forEach((box) => settled.set(box, situation(box)));
}

const fontSize = (node) => parseFloat(getComputedStyle(node).fontSize);

const spills = (box) => box.firstChild.offsetHeight > box.clientHeight + 1 || box.firstChild.scrollWidth > box.clientWidth + 1;
