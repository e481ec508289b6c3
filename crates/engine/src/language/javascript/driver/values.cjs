// Turns requests into a solution's arguments, and its answers into JSON.
// An answer of the wrong type becomes JSON that the judge will refuse.
"use strict";

/** A tree with more nodes than this is taken to hold a cycle. */
const MOST_NODES = 2_000_000;

// Taken now, because a solution may replace them.
const { parse, stringify } = JSON;

/** The types that travel as they are, alone or in arrays. */
const PLAIN = /^(integer|long|double|boolean|character|string)\b/;

/** @typedef {Record<string, new (val: number) => any>} NodeClasses */

/**
 * How the values of one type travel, where that depends on the problem.
 * @typedef {{decode(value: any, context: Context): any, encode(value: any, context: Context): string}} Codec
 */

/**
 * @typedef {object} Context
 * @property {NodeClasses} classes
 * @property {Map<string, Codec>} codecs By the name of the type.
 * @property {boolean} big Whether every `long` is a BigInt. Arithmetic cannot mix them with numbers.
 * @property {(note: string) => void} warn Is told of a number that may have been rounded.
 */

/**
 * @param {number} [val]
 * @param {object | null} [next]
 */
function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
}

/**
 * @param {number} [val]
 * @param {object | null} [left]
 * @param {object | null} [right]
 */
function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
}

/**
 * Parses a request. A whole number that a double would round is left as its digits, in a string.
 * @param {string} text
 * @return {{request: any[], big: boolean}}
 */
function parseRequest(text) {
  let big = false;
  const quoteIfBig = (/** @type {string} */ token) => {
    if (!/^-?\d{16,}$/.test(token) || Number.isSafeInteger(Number(token))) return token;
    big = true;
    return `"${token}"`;
  };
  const exact = /\d{16}/.test(text) ? text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[-+.\deE]+/g, quoteIfBig) : text;
  return { request: parse(exact), big };
}

/**
 * @param {any} value
 * @param {string} type
 * @param {Context} context
 * @return {any}
 */
function decode(value, type, context) {
  // The first half of a round trip returned nothing.
  if (value?.found) return undefined;
  if (PLAIN.test(type) && !(context.big && type.startsWith("long"))) return value;
  if (type.endsWith("[]")) return value.map((/** @type {any} */ item) => decode(item, type.slice(0, -2), context));
  if (type === "long") return BigInt(value);
  const codec = context.codecs.get(type);
  if (codec) return codec.decode(value, context);
  if (type === "ListNode") return buildList(value, context.classes[type]);
  return type === "TreeNode" ? buildTree(value, context.classes[type]) : value;
}

/**
 * @param {number[]} values
 * @param {NodeClasses[string]} Node
 */
function buildList(values, Node) {
  let head = null;
  for (let index = values.length - 1; index >= 0; index--) {
    const node = new Node(values[index]);
    node.next = head;
    head = node;
  }
  return head;
}

/**
 * @param {(number | null)[]} values
 * @param {NodeClasses[string]} Node
 */
function buildTree(values, Node) {
  const nodes = values.map((value) => (value === null ? null : new Node(value)));
  let child = 1;
  for (const node of nodes) {
    if (node === null) continue;
    node.left = nodes[child++] ?? null;
    node.right = nodes[child++] ?? null;
  }
  return nodes[0] ?? null;
}

/**
 * @param {any} root
 * @param {number} value
 */
function findNode(root, value) {
  const waiting = [root];
  for (const node of waiting) {
    if (node?.val === value) return node;
    if (node) waiting.push(node.left, node.right);
  }
  return null;
}

/** @param {unknown} value */
function describe(value) {
  if (value === undefined || value === null) return `nothing (${value})`;
  if (typeof value === "string") return "a string";
  if (typeof value === "function") return "a function";
  if (typeof value !== "object") return String(value);
  const kind = String(value.constructor?.name ?? "Object");
  const name = kind === "Object" || kind === "Array" ? kind.toLowerCase() : kind;
  return /^[aeio]/i.test(name) ? `an ${name}` : `a ${name}`;
}

/**
 * No type is written as an object, so this is wrong for all of them.
 * @param {unknown} value
 */
function foreign(value) {
  return stringify({ found: describe(value) });
}

/**
 * @param {unknown} value
 * @param {string} type
 * @param {(note: string) => void} warn
 */
function encodeScalar(value, type, warn) {
  if (typeof value === "number" && Number.isFinite(value)) {
    if (type !== "long" || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return `${value}`;
    // Its exact value: JavaScript would print a shorter one that only rounds to it.
    warn(`${BigInt(value)} is past 2^53, where numbers are rounded; compute and return a BigInt`);
    return `${BigInt(value)}`;
  }
  if (typeof value === "bigint" || typeof value === "boolean" || value === null) return `${value}`;
  return typeof value === "string" ? stringify(value) : foreign(value);
}

/**
 * @param {any} value
 * @param {string} type
 * @param {Context} context
 * @return {string}
 */
function encode(value, type, context) {
  if (type === "void") return "null";
  const codec = context.codecs.get(type);
  if (codec) return codec.encode(value, context);
  if (type === "ListNode") return encodeList(value);
  if (type === "TreeNode") return encodeTree(value);
  if (!type.endsWith("[]") || !(Array.isArray(value) || ArrayBuffer.isView(value))) {
    return encodeScalar(value, type, context.warn);
  }
  const [items, itemType] = [/** @type {ArrayLike<unknown>} */ (value), type.slice(0, -2)];
  const isLeaf = !itemType.endsWith("[]") && PLAIN.test(itemType);
  const parts = [];
  for (let index = 0; index < items.length; index++) {
    parts.push(isLeaf ? encodeScalar(items[index], itemType, context.warn) : encode(items[index], itemType, context));
  }
  return `[${parts.join(",")}]`;
}

/**
 * @param {unknown} value
 * @returns {boolean}
 */
function isNode(value) {
  return typeof value === "object" && value !== null && "val" in value;
}

/**
 * A value of null must not pass for a missing node.
 * @param {any} node
 */
function nodeValue(node) {
  if (node === null) return "null";
  if (!isNode(node)) return foreign(node);
  if (Number.isFinite(node.val) || typeof node.val === "bigint") return `${node.val}`;
  return typeof node.val === "string" ? stringify(node.val) : foreign(node.val);
}

/**
 * A list or a tree that has no end goes as its nodes and their links, in which the judge finds the cycle.
 * @param {any} first
 * @param {string[]} linkNames
 */
function encodeLinks(first, linkNames) {
  const indices = new Map([[first, 0]]);
  const rows = [];
  for (const node of indices.keys()) {
    const targets = linkNames.map((name) => node[name]);
    for (const target of targets) {
      if (isNode(target) && !indices.has(target)) indices.set(target, indices.size);
    }
    rows.push([Number.isSafeInteger(node.val) ? node.val : null, ...targets.map((target) => indices.get(target))]);
  }
  return stringify({ nodes: rows });
}

/** @param {any} head */
function encodeList(head) {
  if (head === undefined) return foreign(head);
  const parts = [];
  // A cycle leads back to the landmark, which moves each time the length doubles.
  let [landmark, nextMove] = [null, 1];
  for (let node = head; node !== null && node !== undefined; node = node.next) {
    if (node === landmark) return encodeLinks(head, ["next"]);
    if (!isNode(node)) return foreign(node);
    if (parts.push(nodeValue(node)) === nextMove) [landmark, nextMove] = [node, nextMove * 2];
  }
  return `[${parts.join(",")}]`;
}

/** @param {any} root */
function encodeTree(root) {
  const nodes = [root];
  for (const node of nodes) {
    if (node === null) continue;
    if (!isNode(node)) return foreign(node);
    if (nodes.push(node.left ?? null, node.right ?? null) > 2 * MOST_NODES) return encodeLinks(root, ["left", "right"]);
  }
  while (nodes.at(-1) === null) nodes.pop();
  return `[${nodes.map(nodeValue).join(",")}]`;
}

/**
 * Cuts a first-k array where junk such as "_" starts, if that is past the k items that count.
 * @param {unknown[]} items
 * @param {string} type
 * @param {unknown} count
 */
function withoutLeftovers(items, type, count) {
  /** @type {Record<string, (item: any) => boolean>} */
  const tests = {
    "integer[]": (item) => typeof item === "number" && item === (item | 0),
    "character[]": (item) => typeof item === "string" && item.length === 1,
    "string[]": (item) => typeof item === "string",
  };
  if (!tests[type] || typeof count !== "number") return items;
  const junk = items.findIndex((item, at) => at >= count && !tests[type](item));
  return junk < 0 ? items : items.slice(0, junk);
}

module.exports = {
  ListNode,
  TreeNode,
  decode,
  encode,
  findNode,
  foreign,
  isNode,
  nodeValue,
  parseRequest,
  withoutLeftovers,
};
