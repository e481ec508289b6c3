// The worker loop. `process/worker.rs` describes the protocol.
"use strict";

const { Case, counting } = require("./case.cjs");
const { receive, send, writeAll } = require("./channel.cjs");
const errors = require("./errors.cjs");
const { calls, nodeNames, plan, supplied } = require("./plan.cjs");
const solution = require("./solution.cjs");
const surroundings = require("./surroundings.cjs");

const END_OF_PRINTS = Buffer.from("\x1e\x01end of case\x02\x1e");

/** The solution, once it has been run. */
class Loaded {
  /** @param {Map<string, any>} names */
  constructor(names) {
    this.names = names;
    /** @type {import("./values.cjs").NodeClasses} */
    this.classes = { ...surroundings.suppliedClasses };
    // The file's own node classes may have methods that it relies on.
    for (const name of nodeNames) {
      const Own = this.names.get(name);
      if (Own !== surroundings.suppliedClasses[name] && keepsValue(Own)) this.classes[name.replace("_", "")] = Own;
    }
  }

  /** @param {string} name */
  named(name) {
    const found = this.names.get(name);
    if (typeof found !== "function") throw new ReferenceError(`the file does not define \`${name}\``);
    return found;
  }
}

/**
 * Whether a class takes a node's value as LeetCode's does. A quad tree's node may make a boolean of it.
 * @param {any} Own
 */
function keepsValue(Own) {
  try {
    return Number(new Own(1).val) === 1;
  } catch {
    return false;
  }
}

/**
 * Compiles the solution, and gives a function that runs it.
 * @param {(script: string) => string} prepare Is applied to each of its files.
 */
function loaderOf(prepare) {
  const functions = [...calls.map((call) => call.defined_as), "solution"];
  const run = solution.compile([...functions, ...nodeNames, plan.owner ?? "Solution"], prepare);
  return () => new Loaded(run());
}

function serve() {
  surroundings.install(supplied.classes);
  const text = solution.wholeText();
  if (!counting && text.includes("shift")) require("./long_queues.cjs").install(text);
  /** @type {Loaded | undefined} */
  let loaded;
  const load = counting ? counting.loader(loaderOf) : () => (loaded ??= loaderOf((script) => script)());
  for (let line; (line = receive()) !== undefined; ) {
    const reply = new Case(line).reply(load);
    writeAll(1, END_OF_PRINTS);
    send(reply);
  }
}

function check() {
  try {
    solution.asScript(errors.ALIAS);
  } catch (error) {
    writeAll(1, JSON.stringify(errors.describeSyntax(error)));
    process.exitCode = 1;
  }
}

module.exports = { Loaded };

if (process.argv[2] === "check") check();
else serve();
