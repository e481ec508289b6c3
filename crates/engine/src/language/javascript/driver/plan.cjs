// What to call, and what the problem needs for that. The model's `driver/plan.rs` describes the plan.
"use strict";

const { readFileSync } = require("node:fs");

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {string} defined_as
 * @property {{type: string, node_of: number | null}[]} arguments
 * @property {string} returns
 */

/** @typedef {{kind: "returned"} | {kind: "all"} | {kind: "mutated" | "both", argument: number}} Answer */
/** @typedef {{kind: "function", call: Call, returns_node: boolean, answer: Answer}} FunctionPlan */
/** @typedef {{kind: "class", constructor: Call, methods: Call[]}} ClassPlan */

/**
 * @typedef {object} Plan
 * @property {string | null} owner
 * @property {string[]} node_types
 * @property {boolean} traced
 * @property {import("./structures.cjs").NodeClass | null} node_class
 * @property {boolean} has_nested_integers
 * @property {import("./structures.cjs").RecordPlan[]} records
 * @property {import("./oracle.cjs").OraclePlan | null} oracle
 * @property {FunctionPlan | ClassPlan} entry
 */

/** @type {Plan} */
const plan = JSON.parse(readFileSync(`${__dirname}/plan.json`, "utf8"));

const hasStructures = plan.traced || plan.has_nested_integers || plan.records.length > 0;
const structures = hasStructures ? require("./structures.cjs") : undefined;
const supplied = structures?.supply(plan) ?? { classes: {}, codecs: new Map() };
const oracle = plan.oracle ? require("./oracle.cjs").install(plan.oracle) : undefined;
if (plan.oracle?.style === "object") {
  supplied.codecs.set(plan.oracle.name, { decode: () => oracle, encode: () => "null" });
}

/** The names under which a file may have its own node classes. Of `Node` and `_Node`, the later one wins. */
const nodeNames = [...plan.node_types, ...(plan.node_class?.name === "Node" ? ["Node", "_Node"] : [])];

const entry = plan.entry;
const calls = entry.kind === "class" ? [entry.constructor, ...entry.methods] : [entry.call];
const callsByName = Object.fromEntries(calls.map((call) => [call.name, call]));

module.exports = { calls, callsByName, entry, nodeNames, oracle, plan, structures, supplied };
