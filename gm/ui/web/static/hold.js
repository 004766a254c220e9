// A finger that is already on its way must not land on something that has just changed under it.
// So every button in a place where one came, went, moved or changed its meaning is held: it ignores taps for a while.

export const HOLD_MS = { news: 1200, ownTap: 450 };
const SAME_PLACE_PX = 4;
const holds = new WeakMap();

/** The meaning and the place of each button that can be reached. */
export function survey(root) {
  const reachable = [...root.querySelectorAll("button")].filter((node) => !node.closest("[inert]"));
  return reachable.map((node) => {
    const { action, group, subject, about } = node.dataset;
    return { node, meaning: JSON.stringify([action, group, subject, about]), ...place(node) };
  });
}

/** By the layout, since an animation only passes. */
function place(node) {
  let [left, top] = [0, 0];
  for (let step = node; step; step = step.offsetParent) {
    const scrolled = !step.offsetParent && step === document.body ? pageYOffset : 0;
    left += step.offsetLeft;
    top += step.offsetTop - scrolled;
  }
  return { left, top, right: left + node.offsetWidth, bottom: top + node.offsetHeight };
}

const near = (one, other) => ["left", "top", "right", "bottom"].every((side) => Math.abs(one[side] - other[side]) <= SAME_PLACE_PX);
const same = (one, other) => one.meaning === other.meaning && near(one, other);
const missing = (these, those) => these.filter((one) => !those.some((other) => same(one, other)));
const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

// A form's button only sends what was typed beside it.
const harmless = (node) => Boolean(node.form) || node.dataset.action === "tab";

/** `cause` is a key of HOLD_MS. Tells whether anything was held. */
export function holdChanged(before, after, cause) {
  const changes = [...missing(before, after), ...missing(after, before)];
  const until = performance.now() + HOLD_MS[cause];
  const held = after.filter((button) => !harmless(button.node) && changes.some((change) => overlap(button, change)));
  for (const { node } of held) {
    if (!holds.has(node) || holds.get(node).until < until) holds.set(node, { until, cause });
  }
  return held.length > 0;
}

/** Why the button is held, or null. */
export function heldBy(node) {
  const hold = holds.get(node);
  return hold && hold.until > performance.now() ? hold.cause : null;
}

/** The next patch takes the marks off again. */
export function markHeld(buttons) {
  for (const { node } of buttons.filter((button) => heldBy(button.node))) {
    node.setAttribute("aria-disabled", "true");
    node.dataset.held = heldBy(node);
  }
}
