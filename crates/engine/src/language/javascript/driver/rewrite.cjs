// Rewrites a solution so that it counts its own steps, and gives the same answers.
//
// A step is a call of one of its functions or a turn of one of its loops. Syntax that hides a loop goes through a
// hook, which charges for that. Text is only inserted, so each line keeps its number.
"use strict";

const { step } = require("./meter.cjs");

// Node carries this parser for its own use, and `--expose-internals` lets the driver load it.
const ACORN = "internal/deps/acorn/acorn/dist/acorn";

/** The globals that a rewritten solution needs. */
const HOOKS = {
  $judgeStep: step,
  /** @param {Iterable<unknown>} iterable */
  $judgeSpread(iterable) {
    const items = [...iterable];
    step(items.length);
    return items;
  },
  /** @param {unknown} made */
  $judgeMade(made) {
    if (Array.isArray(made) || ArrayBuffer.isView(made)) step(/** @type {unknown[]} */ (made).length);
    return made;
  },
  /** @param {unknown} source */
  $judgeProperties(source) {
    // `builtins.cjs` charges for this.
    Object.keys(source ?? {});
    return source;
  },
};

/** @typedef {{start: number, end: number, before: string, after: string}} Wrapping */

/**
 * What to put around a part of `node`, if anything.
 * @param {any} node
 * @param {any} parent
 * @return {Wrapping | undefined}
 */
function wrappingOf(node, parent) {
  /** @type {(part: any, before: string, after: string) => Wrapping} */
  const around = ({ start, end }, before, after) => ({ start, end, before, after });
  switch (node.type) {
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression": {
      if (node.expression) return around(node.body, "($judgeStep(), ", ")");
      // "use strict" must stay first.
      const directives = node.body.body.filter((/** @type {any} */ statement) => statement.directive);
      const start = directives.at(-1)?.end ?? node.body.start + 1;
      return around({ start, end: start }, ";$judgeStep();", "");
    }
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return around(node.body, "{$judgeStep();", "}");
    case "SpreadElement":
      return around(node.argument, parent.type === "ObjectExpression" ? "$judgeProperties((" : "$judgeSpread((", "))");
    case "NewExpression":
      return node.callee.name?.endsWith("Array") ? around(node, " $judgeMade(", ")") : undefined;
    default:
      return undefined;
  }
}

/** @param {string} script */
function counting(script) {
  const tree = require(ACORN).parse(script, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
  /** @type {{at: number, text: string}[]} */
  const insertions = [];
  /** @type {(node: any, parent: any) => void} */
  const visit = (node, parent) => {
    const wrapping = wrappingOf(node, parent);
    if (wrapping) insertions.push({ at: wrapping.start, text: wrapping.before });
    for (const child of Object.values(node).flat()) {
      if (typeof child?.type === "string") visit(child, node);
    }
    if (wrapping) insertions.push({ at: wrapping.end, text: wrapping.after });
  };
  visit(tree, undefined);

  // The sort is stable, so insertions at one place stay nested.
  insertions.sort((first, second) => first.at - second.at);
  let [rewritten, copied] = ["", 0];
  for (const { at, text } of insertions) {
    rewritten += script.slice(copied, at) + text;
    copied = at;
  }
  return rewritten + script.slice(copied);
}

module.exports = { HOOKS, counting };
