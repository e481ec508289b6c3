// The worker's lines to and from the judge. `process/worker.rs` describes the protocol.
"use strict";

const { readSync, writeSync } = require("node:fs");

const [REQUEST_FD, REPLY_FD] = [3, 4];

/**
 * @param {number} descriptor
 * @param {string | Uint8Array} text
 */
function writeAll(descriptor, text) {
  const bytes = typeof text === "string" ? Buffer.from(text) : text;
  for (let written = 0; written < bytes.length; ) written += writeSync(descriptor, bytes, written);
  return true;
}

function* readLines() {
  const chunk = Buffer.alloc(1 << 16);
  /** @type {Buffer[]} */
  let begun = [];
  for (let count; (count = readSync(REQUEST_FD, chunk)) > 0; ) {
    let rest = chunk.subarray(0, count);
    for (let end; (end = rest.indexOf(10)) >= 0; rest = rest.subarray(end + 1)) {
      const line = Buffer.concat([...begun, rest.subarray(0, end)]).toString();
      begun = [];
      yield line;
    }
    begun.push(Buffer.from(rest));
  }
}

const lines = readLines();

/**
 * The judge's next line, or undefined if it has no more.
 * @return {string | undefined}
 */
function receive() {
  return lines.next().value ?? undefined;
}

/** @param {string} line */
function send(line) {
  writeAll(REPLY_FD, `${line}\n`);
}

module.exports = { receive, send, writeAll };
