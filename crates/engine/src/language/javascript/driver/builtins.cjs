// Charges for the work hidden in built-in functions, by wrapping each in its place.
//
// Where a cost is in doubt it is too low, so that no solution seems to grow faster than it does. A callback counts its
// own steps. Slicing and joining strings with `+` are free, because V8 copies no characters for them.
"use strict";

const { BLOCK_RATE, step } = require("./meter.cjs");

/**
 * The steps of a call that has just been made. `length` is its owner's length before the call.
 * @typedef {(owner: any, args: any[], result: any, length: number) => number} Cost
 */

/** V8 trims the front of a short array without moving the rest, so only a long queue should show the cost of `shift`. */
const SHIFT_RATE = 1 / 256;
const SHORT_QUEUE = 1024;

// Taken before they are wrapped.
const { max, min } = Math;
const { keys } = Object;
const { indexOf: indexInText } = String.prototype;

/**
 * Where an index argument points, counting a negative one from the end.
 * @param {any} index
 * @param {number} length
 */
function position(index, length, fallback = 0) {
  if (index === undefined) return fallback;
  const whole = Math.trunc(Number(index)) || 0;
  return whole < 0 ? max(length + whole, 0) : min(whole, length);
}

/** @type {Cost} */
const readsOwner = (_owner, _args, _result, length) => length;

/** @type {Cost} */
const makesResult = (_owner, _args, result) => result?.length ?? 0;

/** @type {Cost} */
const copiesText = (_owner, _args, result) => (result?.length ?? 0) * BLOCK_RATE;

/** @type {Cost} */
const readsArgument = (_owner, [source]) => source?.length ?? 0;

/** @type {Cost} */
const copiesProperties = (_owner, _args, result) => keys(result ?? {}).length;

/** @type {Cost} */
const findsFromStart = (_owner, [, from], found, length) =>
  max((found < 0 ? length : found + 1) - position(from, length), 0);

/** @type {Cost} */
const findsFromEnd = (_owner, [, from], found, length) => max(position(from, length, length) - found, 0);

/**
 * The cost of `includes`, which does not say how far it read.
 * @param {Function} indexOf
 * @return {Cost}
 */
function includesBy(indexOf) {
  return (owner, args, found, length) => {
    const index = found ? max(Reflect.apply(indexOf, owner, args), 0) : -1;
    return findsFromStart(owner, args, index, length);
  };
}

/** @type {Cost} */
const fills = (_owner, [, start, end], _result, length) =>
  max(position(end, length, length) - position(start, length), 0);

/** @type {Cost} */
function splices(owner, args, removed, length) {
  const after = length - position(args[0], length) - removed.length;
  const shifted = owner.length === length ? 0 : after;
  return removed.length + shifted * BLOCK_RATE;
}

/** @type {Cost} */
const sorts = (_owner, [compare], _result, length) => (compare ? length : length * Math.log2(length + 1));

/** @type {Cost} */
function matches(owner, [pattern], _result, length) {
  if (typeof pattern !== "string") return pattern?.global ? length : 0;
  return findsFromStart(owner, [], Reflect.apply(indexInText, owner, [pattern]), length);
}

/**
 * The costs of what arrays and typed arrays share.
 * @param {any} prototype
 * @return {[any, string, Cost][]}
 */
const sequenceCosts = (prototype) => [
  [prototype, "indexOf", findsFromStart],
  [prototype, "lastIndexOf", findsFromEnd],
  [prototype, "includes", includesBy(prototype.indexOf)],
  [prototype, "join reverse map filter reduce reduceRight toReversed with", readsOwner],
  [prototype, "slice", makesResult],
  [prototype, "fill", fills],
  [prototype, "sort toSorted", sorts],
];

const TypedArray = Object.getPrototypeOf(Int32Array);

/** @type {[any, string, Cost][]} */
const COSTS = [
  ...sequenceCosts(Array.prototype),
  ...sequenceCosts(TypedArray.prototype),
  [Array.prototype, "shift", (_owner, _args, _result, length) => (length > SHORT_QUEUE ? length * SHIFT_RATE : 0)],
  [Array.prototype, "unshift", (_owner, _args, _result, length) => length * BLOCK_RATE],
  [Array.prototype, "splice", splices],
  [Array.prototype, "concat flat flatMap toSpliced", makesResult],
  [TypedArray.prototype, "set", readsArgument],
  [Array, "from", makesResult],
  [TypedArray, "from", makesResult],
  [String.prototype, "indexOf", findsFromStart],
  [String.prototype, "lastIndexOf", findsFromEnd],
  [String.prototype, "includes", includesBy(indexInText)],
  [String.prototype, "split replaceAll toLowerCase toUpperCase", readsOwner],
  [String.prototype, "replace match", matches],
  [String.prototype, "repeat padStart padEnd", copiesText],
  // The constructors call these for each item, so this counts `new Set(array)` too.
  [Set.prototype, "add", () => 1],
  [Map.prototype, "set", () => 1],
  [Object, "keys values entries", makesResult],
  [Object, "fromEntries", copiesProperties],
  [Object, "assign", (_owner, [, source]) => keys(source ?? {}).length],
  [Math, "max min", (_owner, args) => (args.length > 2 ? args.length : 0)],
  [JSON, "stringify", makesResult],
  [JSON, "parse", readsArgument],
  [globalThis, "structuredClone", copiesProperties],
];

/**
 * @param {Function} original
 * @param {Cost} cost
 */
function charging(original, cost) {
  /**
   * @this {any}
   * @param {any[]} args
   */
  return function (...args) {
    const length = this?.length ?? 0;
    const result = Reflect.apply(original, this, args);
    step(cost(this, args, result, length));
    return result;
  };
}

function install() {
  for (const [holder, names, cost] of COSTS) {
    for (const name of names.split(" ")) {
      // An older Node lacks some.
      if (holder[name]) holder[name] = charging(holder[name], cost);
    }
  }
}

module.exports = { install };
