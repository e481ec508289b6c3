// The values that only some problems have: nodes that travel in a table, nested integers and records.
"use strict";

const { compileFunction } = require("node:vm");
const values = require("./values.cjs");

/** A nested list that is deeper than this is taken to hold itself. */
const DEEPEST_NESTING = 1000;

/** The source of what a field holds when its constructor is not given it. */
const DEFAULTS = new Map([
  ["boolean", "false"],
  ["link", "null"],
  ["links", "[]"],
  ["string", '""'],
  ["character", '""'],
]);

/** @typedef {{type: string, name: string, fields: {name: string, holds: string}[]}} NodeClass */
/** @typedef {{name: string, fields: {name: string, type: string}[]}} RecordPlan */

/**
 * A constructor that takes its fields in order. It is compiled, so that it is as fast as one that is written out.
 * @param {string} name
 * @param {{name: string, holds?: string, type?: string}[]} fields
 * @return {any}
 */
function constructorOf(name, fields) {
  const parameters = fields.map(({ holds, type }, at) => `field${at} = ${DEFAULTS.get(holds ?? type ?? "") ?? "0"}`);
  const assignments = fields.map((field, at) => `this.${field.name} = field${at};`);
  return compileFunction(`return function ${name}(${parameters.join(", ")}) { ${assignments.join(" ")} };`)();
}

/** The nodes of one traced call. Each keeps its index, and one that is met for the first time gets the next. */
class Table {
  /**
   * @param {NodeClass | null} nodeClass
   * @param {any[][]} rows
   * @param {any} Node
   */
  constructor(nodeClass, rows, Node) {
    this.fields = nodeClass?.fields ?? [];
    this.nodes = rows.map((row) => new Node(row[0]));
    rows.forEach((row, index) => {
      this.fields.forEach(({ name, holds }, column) => {
        let value = row[column];
        if (holds === "link") value = this.decode(value);
        if (holds === "links") value = value.map((/** @type {number} */ link) => this.decode(link));
        this.nodes[index][name] = value;
      });
    });
    /** @type {Map<unknown, number> | undefined} */
    this.indices = undefined;
  }

  /** @param {number | null} index */
  decode(index) {
    return index === null ? null : this.nodes[index];
  }

  /** @param {any} node LeetCode takes `undefined` for no node here. */
  encode(node) {
    if (node === null || node === undefined) return "null";
    if (!values.isNode(node)) return values.foreign(node);
    this.indices ??= new Map(this.nodes.map((known, index) => [known, index]));
    if (!this.indices.has(node)) this.indices.set(node, this.nodes.push(node) - 1);
    return `${this.indices.get(node)}`;
  }

  /** Every node as it is now. The loop also visits those that it finds. */
  written() {
    const rows = [];
    for (const node of this.nodes) {
      rows.push(`[${this.fields.map(({ name, holds }) => this.writtenField(node, name, holds)).join(",")}]`);
    }
    return `[${rows.join(",")}]`;
  }

  /**
   * @param {any} node
   * @param {string} name
   * @param {string} holds
   */
  writtenField(node, name, holds) {
    if (holds === "integer") return values.nodeValue(node);
    if (holds === "boolean") return `${Boolean(node[name])}`;
    if (holds === "link") return this.encode(node[name]);
    const links = node[name] ?? [];
    if (!Array.isArray(links)) return values.foreign(links);
    return `[${Array.from(links, (link) => this.encode(link)).join(",")}]`;
  }
}

class NestedInteger {
  /** @type {number | NestedInteger[]} */
  #content;

  /** @param {number} [value] */
  constructor(value) {
    this.#content = value ?? [];
  }

  isInteger() {
    return !Array.isArray(this.#content);
  }

  getInteger() {
    return Array.isArray(this.#content) ? null : this.#content;
  }

  /** @param {number} value */
  setInteger(value) {
    this.#content = value;
  }

  /** @param {NestedInteger} item */
  add(item) {
    if (!Array.isArray(this.#content)) this.#content = [];
    this.#content.push(item);
  }

  getList() {
    return Array.isArray(this.#content) ? this.#content : [];
  }
}

/** @type {import("./values.cjs").Codec} */
const NESTED_INTEGERS = {
  decode(value, context) {
    if (!Array.isArray(value)) return new NestedInteger(value);
    const list = new NestedInteger();
    for (const item of value) list.add(this.decode(item, context));
    return list;
  },
  encode: (value, context) => encodeNested(value, context, 0),
};

/**
 * @param {any} value It may be of the file's own class.
 * @param {import("./values.cjs").Context} context
 * @param {number} depth
 * @return {string}
 */
function encodeNested(value, context, depth) {
  if (depth > DEEPEST_NESTING) throw new RangeError("a NestedInteger holds itself, or nests over 1,000 deep");
  if (typeof value?.isInteger !== "function") return values.foreign(value);
  if (value.isInteger()) return values.encode(value.getInteger(), "integer", context);
  return `[${Array.from(value.getList(), (item) => encodeNested(item, context, depth + 1)).join(",")}]`;
}

/**
 * @param {RecordPlan} record
 * @param {any} Class
 * @return {import("./values.cjs").Codec}
 */
function recordCodec({ fields }, Class) {
  return {
    decode: (row, context) => new Class(...fields.map(({ type }, at) => values.decode(row[at], type, context))),
    encode(value, context) {
      if (typeof value !== "object" || value === null || Array.isArray(value)) return values.foreign(value);
      return `[${fields.map(({ name, type }) => values.encode(value[name], type, context)).join(",")}]`;
    },
  };
}

/**
 * The classes that a problem's solutions are given, by name, and how the values of its types travel.
 * @param {{node_class: NodeClass | null, has_nested_integers: boolean, records: RecordPlan[]}} plan
 */
function supply(plan) {
  /** @type {Record<string, any>} */
  const classes = {};
  /** @type {Map<string, import("./values.cjs").Codec>} */
  const codecs = new Map();
  if (plan.node_class?.name === "Node") classes._Node = classes.Node = constructorOf("_Node", plan.node_class.fields);
  if (plan.has_nested_integers) {
    classes.NestedInteger = NestedInteger;
    codecs.set("NestedInteger", NESTED_INTEGERS);
  }
  for (const record of plan.records) {
    classes[record.name] = constructorOf(record.name, record.fields);
    codecs.set(record.name, recordCodec(record, classes[record.name]));
  }
  return { classes, codecs };
}

module.exports = { Table, supply };
