// The count of steps, and the rates at which work adds to it.
"use strict";

/** What it costs to shift an element or copy a character. That is done in blocks, far faster than a turn of a loop. */
const BLOCK_RATE = 1 / 16;

const meter = { steps: 0, limit: Infinity };

// Taken now, because a solution may replace it.
const exit = process.exit;

/** Charges for work, and ends the worker past the limit. */
function step(cost = 1) {
  meter.steps += cost;
  if (meter.steps > meter.limit) {
    meter.limit = Infinity;
    exit(1);
  }
}

/**
 * Does work of the judge's own, such as loading a library, without charging the solution for it.
 * @template Result
 * @param {() => Result} work
 */
function uncounted(work) {
  const { steps, limit } = meter;
  meter.limit = Infinity;
  try {
    return work();
  } finally {
    meter.steps = steps;
    meter.limit = limit;
  }
}

module.exports = { BLOCK_RATE, meter, step, uncounted };
