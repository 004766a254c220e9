// Lists what the scripts and style sheets of a folder use that the oldest screens lack, by MDN's compatibility data.
// The usual ESLint and Stylelint plugins let through a flex box's gap, newer CSS values and newer DOM methods.
// Usage: node lint.js FOLDER

import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as css from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { chrome: 69, safari_ios: 13 };
const SYNTAX = 2019; // the newest edition of JavaScript that both can parse
// The page works as well without these, or asks for them first.
const OPTIONAL = new Set(["cursor", ":focus-visible", "prefers-reduced-motion", "scroll-padding-bottom", "text-wrap", "ui-rounded", "user-select", "wakeLock"]);
const INTERFACES = { document: "Document", navigator: "Navigator", performance: "Performance", crypto: "Crypto", window: "Window" };

function isSupported(feature) {
  const suits = (version) => (entry) => !entry.flags && !entry.prefix && !entry.alternative_name && covers(entry, version);
  return Object.entries(OLDEST).every(([browser, version]) => [feature.__compat.support[browser] ?? []].flat().some(suits(version)));
}

function covers({ version_added: added, version_removed: removed }, version) {
  const number = (text) => parseFloat(String(text).replace("≤", ""));
  return number(added) <= version && !(number(removed) <= version);
}

/** A name may stand for several features. It passes if one of them does, or if the data knows none. */
function lacks(name, ...features) {
  const known = features.filter((feature) => feature?.__compat);
  return known.length > 0 && !known.some(isSupported) && !OPTIONAL.has(name);
}

/** Every feature below `tree`, by its own name. */
function byName(tree, found = new Map()) {
  for (const [name, feature] of Object.entries(tree).filter(([key]) => key !== "__compat")) {
    found.set(name, [...(found.get(name) ?? []), feature]);
    byName(feature, found);
  }
  return found;
}

function lintScript(source, report) {
  const owners = { ...data.api, ...data.javascript.builtins };
  const tree = parse(source, { ecmaVersion: SYNTAX, sourceType: "module", locations: true });
  const declared = new Set();
  full(tree, (node) => node.id?.name && declared.add(node.id.name));
  full(tree, (node) => {
    const check = (name, ...features) => lacks(name, ...features) && report(node.loc.start.line, name);
    if (node.type === "Identifier" && !declared.has(node.name)) check(node.name, owners[node.name], data.api.Window[node.name]);
    if (node.type === "MemberExpression" && !node.computed) {
      const [owner, name] = [owners[INTERFACES[node.object.name] ?? node.object.name], node.property.name];
      check(name, owner?.[name], owner?.[`${name}_static`]);
    }
    if (node.type === "CallExpression" && node.callee.type === "MemberExpression" && !node.callee.computed) {
      const { name } = node.callee.property;
      check(name, ...METHOD_OWNERS.map((owner) => owners[owner][name]));
    }
    if (node.regex && /\(\?<[=!]/.test(node.regex.pattern)) report(node.loc.start.line, "lookbehind");
  });
}

const METHOD_OWNERS = [
  ...["Array", "String", "Object", "Promise", "Map", "Set", "RegExp", "Function", "Number"],
  ...["EventTarget", "Node", "Element", "HTMLElement", "HTMLDialogElement", "HTMLFormElement", "HTMLInputElement", "HTMLCanvasElement"],
  ...["Document", "DOMTokenList", "EventSource", "Response", "AbortSignal"],
];

function lintStyles(source, report) {
  const types = byName(data.css.types);
  const tree = css.parse(source, { positions: true, parseCustomProperty: true, onParseError: (error) => report(error.line, error.message) });
  css.walk(tree, function (node) {
    const check = (name, ...features) => lacks(name, ...features) && report(node.loc.start.line, name);
    const property = this.declaration?.property;
    if (node.type === "Declaration") {
      check(node.property, data.css.properties[node.property]);
      if (/^(row-|column-)?gap$/.test(node.property) && !/display:grid/.test(css.generate(this.block))) {
        report(node.loc.start.line, "gap in a rule without display: grid");
      }
    }
    if (node.type === "Identifier" && property && !OPTIONAL.has(property)) {
      check(node.name, data.css.properties[property]?.[node.name]);
      if (/^(align|justify|place)-/.test(property) && /^(start|end|safe)$/.test(node.name)) report(node.loc.start.line, node.name);
    }
    if (node.type === "Function") check(`${node.name}()`, ...(types.get(node.name) ?? []));
    if (node.type === "Dimension" && !OLD_UNITS.test(node.unit)) report(node.loc.start.line, node.unit);
    if (/^Pseudo(Class|Element)Selector$/.test(node.type)) check(`:${node.name}`, data.css.selectors[node.name]);
    if (node.type === "Atrule") check(`@${node.name}`, data.css["at-rules"][node.name]);
    if (node.type === "Feature") check(node.name, data.css["at-rules"].media[node.name]);
    if (node.type === "FeatureRange" || node.type === "NestingSelector") report(node.loc.start.line, css.generate(node));
  });
}

// MDN lists units by group, not by name.
const OLD_UNITS = /^(px|r?em|ch|vw|vh|vmin|vmax|fr|deg|turn|m?s)$/;

const folder = process.argv[2];
for (const file of readdirSync(folder).filter((name) => /\.(js|css)$/.test(name))) {
  const report = (line, what) => {
    console.log(`${file}:${line}: ${what}`);
    process.exitCode = 1;
  };
  try {
    (file.endsWith(".js") ? lintScript : lintStyles)(readFileSync(join(folder, file), "utf8"), report);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    report(error.loc.line, "newer syntax");
  }
}
