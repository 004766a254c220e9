// Builds elements and patches the page with them. Text only ever becomes text nodes, so no name can be markup.

const SVG_TAGS = new Set(["svg", "use", "line", "polyline", "circle", "text", "g"]);

/** h("p.note", {title: "x"}, children). Attributes and children that are null, false or "" are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (present(value)) set(node, name, value);
  }
  node.append(...children.flat(Infinity).filter(present));
  return node;
}

/** For a selector: the class `name` if the condition holds. */
export const classIf = (condition, name) => (condition ? `.${name}` : "");

export const last = (list) => list[list.length - 1];

export const icon = (name, kind = "icon") => h(`svg.${kind}`, { "aria-hidden": "true" }, h("use", { href: `#${name}` }));

/**
 * Makes the children of `node` like those of `wanted`, keeping what it can: focus, typed text and transitions
 * survive. An element with a new `data-key` is made anew, which plays its entrance.
 */
export function patch(node, wanted) {
  const spare = [...node.childNodes];
  const pairs = [...wanted.childNodes].map((child) => {
    const place = spare.findIndex((old) => identity(old) === identity(child));
    return [place < 0 ? child : spare.splice(place, 1)[0], child];
  });
  spare.forEach((old) => old.remove());
  pairs.forEach(([kept, child], place) => {
    if (kept !== child) update(kept, child);
    if (node.childNodes[place] !== kept) node.insertBefore(kept, node.childNodes[place] || null);
  });
}

function update(node, wanted) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
    return;
  }
  for (const name of node.getAttributeNames()) {
    // A style that nobody asked for was measured by fit.js.
    if (name !== "style" && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) set(node, name, value);
  }
  patch(node, wanted);
}

const present = (value) => value !== null && value !== undefined && value !== false && value !== "";

function identity(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeName;
  return `${node.nodeName} ${node.classList[0]} ${node.dataset.key}`;
}

function set(node, name, value) {
  // The content security policy forbids the style attribute, but not the style object.
  if (name === "style") node.style.cssText = value;
  else node.setAttribute(name, value);
}
