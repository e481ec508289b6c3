// Counts steps, for `profile`. An ordinary worker never loads it.
"use strict";

const builtins = require("./builtins.cjs");
const { meter } = require("./meter.cjs");
const rewrite = require("./rewrite.cjs");

/** A file that takes more steps than this to load is building tables, and is loaded only once. */
const MOST_STEPS_TO_RELOAD = 2000;
/** Every case starts with these. A count such as 2n - 3, with no fixed cost, looks steeper than n at small sizes. */
const FIXED_STEPS = 5;

const STEP_LIMIT = Number(process.env.JUDGE_STEP_LIMIT);

let randomState = 1;

/** Park and Miller's generator stands in for `Math.random`, so that an input always takes the same steps. */
function random() {
  randomState = (randomState * 48271) % 2147483647;
  return randomState / 2147483647;
}

/**
 * Gives what to call before each case. That loads the solution afresh, so that nothing remembered from one case makes
 * the next cheaper.
 * @template Loaded
 * @param {(prepare: (script: string) => string) => () => Loaded} loaderOf
 */
function loader(loaderOf) {
  const load = loaderOf(rewrite.counting);
  Object.assign(globalThis, rewrite.HOOKS);
  builtins.install();
  Math.random = random;
  /** @type {Loaded | undefined} */
  let kept;
  return () => {
    randomState = 123456789;
    meter.steps = 0;
    const loaded = kept ?? load();
    if (meter.steps > MOST_STEPS_TO_RELOAD) kept = loaded;
    return loaded;
  };
}

/**
 * Adds the steps of `work` to `total`. Others do not count, such as those of building its arguments.
 * @param {{steps: number}} total
 * @param {() => any} work
 */
function counted(total, work) {
  meter.steps = total.steps;
  meter.limit = STEP_LIMIT;
  try {
    return work();
  } finally {
    total.steps = meter.steps;
    meter.limit = Infinity;
  }
}

module.exports = { FIXED_STEPS, loader, counted };
