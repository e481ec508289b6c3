// What a solution gets when it imports a neighbour. A file that can be judged alone keeps its verdict, so a neighbour
// that fails is an error only where it is used, and one that lacks a node class still gives LeetCode's.
"use strict";

const { describe } = require("./errors.cjs");
const { plan } = require("./plan.cjs");
const { absent, nodeClassNamedBy, suppliedClasses } = require("./surroundings.cjs");

/**
 * @param {string} specifier
 * @param {{exports: any, runAsNeighbour(): void}} neighbour
 */
function exportsOf(specifier, neighbour) {
  const { exit } = process;
  process.exit = () => {
    throw new Error("it calls process.exit");
  };
  try {
    const initial = neighbour.exports;
    neighbour.runAsNeighbour();
    const { exports } = neighbour;
    const isEmpty = exports === initial && Object.keys(exports).length === 0;
    return isEmpty ? absent(specifier, `${specifier} exports nothing`) : withNodeClasses(specifier, exports);
  } catch (error) {
    return absent(specifier, `the import of ${specifier} failed: ${describe(error)}`);
  } finally {
    process.exit = exit;
  }
}

/**
 * @param {string} specifier
 * @param {any} exports
 */
function withNodeClasses(specifier, exports) {
  if (Object(exports) !== exports || !Object.isExtensible(exports)) return exports;
  const name = nodeClassNamedBy(specifier);
  if (name) {
    const isAllItHas = Object.keys(exports).every((key) => key === name || key === "default");
    const Own = typeof exports === "function" ? exports : (exports[name] ?? exports.default);
    if (isAllItHas && givesWay(Own, name)) return absent(specifier);
  }
  for (const className of ["ListNode", "TreeNode"]) {
    const isMissing = exports[className] === undefined && exports.constructor === Object;
    if (isMissing || givesWay(exports[className], className)) {
      const value = suppliedClasses[className];
      Reflect.defineProperty(exports, className, { value, writable: true, configurable: true });
    }
  }
  return exports;
}

/**
 * Whether the judge's class of that name serves in place of a neighbour's. It does if the neighbour's cannot hold the
 * problem's nodes, or adds nothing to it.
 * @param {any} Own
 * @param {string} name
 */
function givesWay(Own, name) {
  if (typeof Own !== "function") return false;
  const isProblems = plan.node_types.includes(name);
  let node;
  try {
    node = new Own(1);
  } catch {
    return isProblems;
  }
  if (node.val !== 1) return isProblems;
  const usual = new suppliedClasses[name]();
  const addsFields = Object.keys(node).some((field) => !(field in usual));
  const isDerived = Object.getPrototypeOf(Own.prototype) !== Object.prototype;
  const addsMethods = isDerived || Reflect.ownKeys(Own.prototype).length > 1;
  const addsStatics = Object.getOwnPropertyNames(Own).some((key) => !(key in Function));
  return !addsFields && !addsMethods && !addsStatics;
}

module.exports = { exportsOf };
