// The globals that LeetCode gives a solution, and a console that loses nothing when the worker is killed.
"use strict";

const { writeAll } = require("./channel.cjs");
const { uncounted } = require("./meter.cjs");
const { ListNode, TreeNode } = require("./values.cjs");

/** Each optional package, and the globals that come from it. */
const PACKAGES = {
  lodash: ["_"],
  "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  "@datastructures-js/queue": ["Queue"],
  "@datastructures-js/deque": ["Deque"],
  "@datastructures-js/heap": ["Heap", "MinHeap", "MaxHeap"],
  "@datastructures-js/stack": ["Stack"],
  "@datastructures-js/linked-list": ["LinkedList", "LinkedListNode", "DoublyLinkedList", "DoublyLinkedListNode"],
  "@datastructures-js/set": ["EnhancedSet"],
};

/**
 * Takes any call, such as `test.each(rows)(name, body)`, and does nothing.
 * @type {any}
 */
const inert = new Proxy(() => inert, { get: (target, key) => Reflect.get(target, key) ?? inert });

/** A file's own tests are declared, and never run. */
const TEST_DECLARATIONS = Object.fromEntries(
  ["describe", "it", "test", "beforeAll", "beforeEach", "afterAll", "afterEach"].map((name) => [name, inert]),
);

/**
 * The judge's classes for this problem, by name.
 * @type {Record<string, any>}
 */
const suppliedClasses = { ListNode, TreeNode };

/**
 * The class that a module such as `./list-node` is likely to be.
 * @param {string} specifier
 */
function nodeClassNamedBy(specifier) {
  if (/list-?_?node[^/]*$/i.test(specifier)) return "ListNode";
  return /tree-?_?node[^/]*$/i.test(specifier) ? "TreeNode" : undefined;
}

/**
 * Stands for a module that is not there. Most are the node classes or the test tools of the
 * author's own repository, so only using it is an error.
 * @param {string} name
 * @param {string} [reason]
 * @return {any}
 */
function absent(name, reason = reasonForAbsence(name)) {
  const fail = function () {
    throw new Error(reason);
  };
  /** @type {Record<string | symbol, unknown>} */
  const known = { ...suppliedClasses, ...TEST_DECLARATIONS };
  const className = nodeClassNamedBy(name);
  if (className) return Object.assign(suppliedClasses[className], known);
  /** @type {any} */
  const standIn = new Proxy(fail, { get: (target, key) => known[key] ?? Reflect.get(target, key) ?? standIn });
  return standIn;
}

/** @param {string} name */
function reasonForAbsence(name) {
  if (/^[./]/.test(name)) return `cannot find ${name}; a solution can import only the source files of its own folder`;
  // If it is one of LeetCode's, the judge knows these words and gives no verdict.
  return `cannot find the library ${name.replace(/^lodash\/.*/, "lodash")}; a solution has only LeetCode's libraries`;
}

/**
 * Any import but that of a neighbour.
 * @param {string} name
 */
function requireLibrary(name) {
  if (/^[./]/.test(name)) return absent(name);
  if (name === "node:test") return inert;
  try {
    const loaded = uncounted(() => require(name));
    if (!name.endsWith("/priority-queue")) return loaded;
    return uncounted(() => require("./older_queues.cjs").withOlderInterface(loaded));
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "MODULE_NOT_FOUND") return absent(name);
    throw error;
  }
}

/**
 * Defines a property whose value is found on first use, and which a solution may assign to.
 * @param {object} holder
 * @param {string} name
 * @param {() => unknown} find
 */
function defineLazily(holder, name, find) {
  const set = (/** @type {unknown} */ value) => {
    Object.defineProperty(holder, name, { value, writable: true, configurable: true });
    return value;
  };
  Object.defineProperty(holder, name, { get: () => set(find()), set, configurable: true });
}

/** LeetCode's Node has these, and versions before 21 lack them. */
function addGrouping() {
  /** @type {(items: Iterable<unknown>, keyOf: (item: unknown, index: number) => any) => Map<any, unknown[]>} */
  const groupBy = (items, keyOf) => {
    const groups = new Map();
    let index = 0;
    for (const item of items) {
      const key = keyOf(item, index++);
      if (groups.has(key)) groups.get(key).push(item);
      else groups.set(key, [item]);
    }
    return groups;
  };
  /** @type {(...given: Parameters<typeof groupBy>) => object} */
  const groupByProperty = (items, keyOf) => {
    const groups = groupBy(items, (item, index) => String(keyOf(item, index)));
    return Object.setPrototypeOf(Object.fromEntries(groups), null);
  };
  if (!("groupBy" in Map)) defineLazily(Map, "groupBy", () => groupBy);
  if (!("groupBy" in Object)) defineLazily(Object, "groupBy", () => groupByProperty);
}

/** @param {Record<string, any>} classes Those that this problem needs beyond lists and trees. */
function install(classes) {
  Object.assign(globalThis, TEST_DECLARATIONS, { Deno: { test: inert } });
  addGrouping();
  for (const [name, globals] of Object.entries(PACKAGES)) {
    for (const global of globals) {
      const find = () => (global === "_" ? requireLibrary(name) : requireLibrary(name)[global]);
      defineLazily(globalThis, global, find);
    }
  }
  Object.assign(globalThis, Object.assign(suppliedClasses, classes));
  // Node's own streams treat a pipe as a socket, which the sandbox refuses.
  /** @type {any} */
  const stream = { write: (/** @type {string | Uint8Array} */ text) => writeAll(1, text) };
  defineLazily(process, "stdout", () => stream);
  defineLazily(process, "stderr", () => stream);
  globalThis.console = new console.Console({ stdout: stream, ignoreErrors: false, colorMode: false });
}

module.exports = { absent, install, nodeClassNamedBy, requireLibrary, suppliedClasses };
