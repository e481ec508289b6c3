// The globals that LeetCode gives a solution, and a console that loses nothing when the worker is killed.
"use strict";

const { writeSync } = require("node:fs");
const { meter } = require("./meter.cjs");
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

/** A file's own tests are declared, and never run. */
const TEST_DECLARATIONS = { describe() {}, it() {}, test() {} };

/**
 * @param {number} descriptor
 * @param {string | Uint8Array} text
 */
function writeAll(descriptor, text) {
  const bytes = typeof text === "string" ? Buffer.from(text) : text;
  for (let written = 0; written < bytes.length; ) written += writeSync(descriptor, bytes, written);
  return true;
}

/**
 * Stands for a module that is not there. Most are the node classes or the test tools of the
 * author's own repository, so only using it is an error.
 * @param {string} name
 * @return {any}
 */
function absent(name) {
  const fail = function () {
    // If it is one of LeetCode's, the judge knows these words and gives no verdict.
    const library = name.replace(/^lodash\/.*/, "lodash");
    throw new Error(`cannot find the library ${library}; a solution is one file, and has only LeetCode's libraries`);
  };
  /** @type {Record<string | symbol, unknown>} */
  const known = { ListNode, TreeNode, ...TEST_DECLARATIONS };
  if (/list-?_?node[^/]*$/i.test(name)) return Object.assign(ListNode, known);
  if (/tree-?_?node[^/]*$/i.test(name)) return Object.assign(TreeNode, known);
  /** @type {any} */
  const standIn = new Proxy(fail, { get: (target, key) => known[key] ?? Reflect.get(target, key) ?? standIn });
  return standIn;
}

/** @param {string} name */
function requireForSolution(name) {
  if (/^[./]/.test(name)) return absent(name);
  // Under `profile`, loading a library is not the solution's work.
  const { steps } = meter;
  try {
    const loaded = require(name);
    return name.endsWith("/priority-queue") ? require("./older_queues.cjs").withOlderInterface(loaded) : loaded;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "MODULE_NOT_FOUND") return absent(name);
    throw error;
  } finally {
    meter.steps = steps;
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

function install() {
  const exports = {};
  Object.assign(globalThis, { ListNode, TreeNode, require: requireForSolution, module: { exports }, exports });
  Object.assign(globalThis, TEST_DECLARATIONS);
  for (const [name, globals] of Object.entries(PACKAGES)) {
    for (const global of globals) {
      const find = () => (global === "_" ? requireForSolution(name) : requireForSolution(name)[global]);
      defineLazily(globalThis, global, find);
    }
  }
  // Node's own streams treat a pipe as a socket, which the sandbox refuses.
  /** @type {any} */
  const stream = { write: (/** @type {string | Uint8Array} */ text) => writeAll(1, text) };
  defineLazily(process, "stdout", () => stream);
  defineLazily(process, "stderr", () => stream);
  globalThis.console = new console.Console({ stdout: stream, ignoreErrors: false, colorMode: false });
}

module.exports = { install, writeAll };
