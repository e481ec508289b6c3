// Words a solution's errors, with the user's own line.
"use strict";

const { existsSync, readFileSync } = require("node:fs");

/** What stacks call the solution. The judge puts the user's path in its place, and in that of `neighbours/NAME`. */
const ALIAS = "solution.js";

const FRAME = /^ +at (?:.*? \()?(solution\.js|neighbours\/.*):(\d+):(\d+)\)?$/gm;

/**
 * The copy of a user's file.
 * @param {string} alias
 */
function pathOf(alias) {
  return `${__dirname}/${alias === ALIAS ? "source" : alias}`;
}

/**
 * The place as its author knows it. That differs in TypeScript, where a place may also be in the compiler's own code.
 * @param {string} alias
 * @param {number} line
 * @param {number} column
 */
function placeOf(alias, line, column) {
  const mapPath = `${pathOf(alias)}.map`;
  if (!existsSync(mapPath)) return `${alias}:${line}`;
  const { SourceMap } = require("node:module");
  const mapping = new SourceMap(JSON.parse(readFileSync(mapPath, "utf8"))).findEntry(line - 1, column - 1);
  return "originalLine" in mapping ? `${alias}:${mapping.originalLine + 1}` : undefined;
}

/**
 * The places of the user's files that an error passed through, the innermost first.
 * @param {Error} error
 */
function placesOf(error) {
  const stack = String(error.stack);
  // A syntax error's stack opens with its place.
  const [, alias, line] = /^(solution\.js|neighbours\/.*):(\d+)\n/.exec(stack) ?? [];
  const places = line ? [placeOf(alias, Number(line), Infinity)] : [];
  for (const frame of stack.matchAll(FRAME)) places.push(placeOf(frame[1], Number(frame[2]), Number(frame[3])));
  return places.filter((place) => place !== undefined);
}

/** @param {any} error A syntax error's stack opens with its place, its line and a caret. */
function describeSyntax(error) {
  const [, line, excerpt] = /^solution\.js:(\d+)\n([^]*?)\n+\w*Error/.exec(error.stack) ?? [];
  if (!line) return { line: null, message: `${ALIAS}: ${error}` };
  return { line: Number(line), message: `${ALIAS}:${line}: ${error}\n${excerpt}`.trimEnd() };
}

/**
 * Names the innermost line of the solution or its neighbours, and what went wrong there.
 * @param {unknown} error
 */
function describe(error) {
  if (!(error instanceof Error)) return `the solution threw ${require("node:util").inspect(error)}`;
  const places = placesOf(error);
  let cause = `${error.name}: ${error.message}`;
  if (error.message === "Maximum call stack size exceeded") {
    cause = "stack overflow: the recursion is too deep, or never ends";
  }
  if (places.length === 0) return cause;
  const caller = places.find((place) => place?.startsWith(ALIAS));
  return `${places[0]}: ${cause}${caller && caller !== places[0] ? `\ncalled from ${caller}` : ""}`;
}

module.exports = { ALIAS, describe, describeSyntax, pathOf };
