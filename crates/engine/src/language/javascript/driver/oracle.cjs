// Lets a solution ask the judge, which keeps the secret and counts the calls.
"use strict";

const { receive, send } = require("./channel.cjs");
const { step, uncounted } = require("./meter.cjs");
const values = require("./values.cjs");

// Taken now, because a solution may replace it.
const exit = process.exit;

/**
 * @typedef {object} OraclePlan
 * @property {string} name
 * @property {{name: string, arguments: {type: string}[], returns: string}[]} methods
 * @property {"functions" | "inherited" | "object"} style
 */

/**
 * @param {OraclePlan["methods"][number]} method
 * @param {unknown[]} given
 */
function ask(method, given) {
  const context = { classes: {}, codecs: new Map(), big: false, warn() {} };
  const encoded = method.arguments.map(({ type }, at) => values.encode(given[at], type, context));
  send(`ask [${[`"${method.name}"`, ...encoded].join(",")}]`);
  const { request: reply, big } = values.parseRequest(receive() ?? exit(1));
  return values.decode(reply[0], method.returns, { ...context, big });
}

/**
 * Defines the oracle's functions or its class as globals. Gives an object that has its methods, in order.
 * @param {OraclePlan} plan
 */
function install(plan) {
  /** @type {Record<string, (...given: unknown[]) => unknown>} */
  const methods = {};
  for (const method of plan.methods) {
    methods[method.name] = (...given) => {
      // Under `profile`, a question is one step.
      step();
      return uncounted(() => ask(method, given));
    };
  }
  if (plan.style !== "object") {
    // A reserved word is written with a `_` after it.
    for (const [name, method] of Object.entries(methods)) {
      Object.assign(globalThis, { [name]: method, [`${name}_`]: method });
    }
    return methods;
  }
  const Oracle = class {};
  Object.assign(globalThis, { [plan.name]: Oracle });
  return Object.assign(new Oracle(), methods);
}

module.exports = { install };
