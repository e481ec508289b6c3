// Loads a solution as a sloppy-mode script, as LeetCode does, and words its errors.
"use strict";

const { compileFunction } = require("node:vm");

const ALIAS = "solution.js";

/**
 * Rewrites `import` and `export`, keeping each line's number.
 * @param {string} text
 */
function withoutModuleSyntax(text) {
  const lineBreaks = (/** @type {string} */ statement) => statement.replace(/[^\n]/g, "");
  const asRequire = (/** @type {string} */ _, /** @type {string} */ names, /** @type {string} */ from) =>
    `var ${names.replace(/\*\s*as\b/, "").replace(/\bas\b/g, ":")} = require(${from});`;
  return text
    .replace(/^import\s*([\w$]+|\*\s*as\s+[\w$]+|\{[^{}]*\})\s*from\s*("[^"\n]*"|'[^'\n]*')/gm, asRequire)
    .replace(/^export\s*\{[^{}]*\}/gm, lineBreaks)
    .replace(/^export +(default +)?/gm, "");
}

/**
 * Gives the text as a script, or throws its syntax error.
 * @param {string} text
 */
function asScript(text) {
  const parsed = (/** @type {string} */ script) => {
    compileFunction(script, [], { filename: ALIAS });
    return script;
  };
  const plain = text.replace(/^#!/, "//");
  try {
    return parsed(plain);
  } catch {
    return parsed(withoutModuleSyntax(plain));
  }
}

/**
 * Compiles the file. Each call of the result runs it, and gives what each of `names` means in it.
 * @param {string} text
 * @param {string[]} names
 * @return {() => Map<string, any>}
 */
function compile(text, names) {
  const lookups = names.map((name) => `typeof ${name} === "function" ? ${name} : module.exports?.${name}`);
  const run = compileFunction(`${asScript(text)}\n;return [${lookups.join(", ")}];`, [], { filename: ALIAS });
  return () => {
    const found = run();
    return new Map(names.map((name, index) => [name, found?.[index]]));
  };
}

/** @param {any} error A syntax error's stack opens with its place, its line and a caret. */
function describeSyntax(error) {
  const [, line, excerpt] = /^solution\.js:(\d+)\n([^]*?)\n+\w*Error/.exec(error.stack) ?? [];
  if (!line) return { line: null, message: `${ALIAS}: ${error}` };
  return { line: Number(line), message: `${ALIAS}:${line}: ${error}\n${excerpt}`.trimEnd() };
}

/**
 * Names the innermost line of the solution, and what went wrong there.
 * @param {unknown} error
 */
function describe(error) {
  if (!(error instanceof Error)) return `the solution threw ${require("node:util").inspect(error)}`;
  const line = /^ +at .*\bsolution\.js:(\d+)/m.exec(error.stack ?? "")?.[1];
  const place = line ? `${ALIAS}:${line}: ` : "";
  if (error.message === "Maximum call stack size exceeded") {
    return `${place}stack overflow: the recursion is too deep, or never ends`;
  }
  return `${place}${error.name}: ${error.message}`;
}

module.exports = { asScript, compile, describe, describeSyntax };
