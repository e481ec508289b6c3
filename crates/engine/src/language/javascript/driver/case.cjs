// Answers one request: decodes its arguments, calls and times the solution, and encodes the result.
"use strict";

const { writeAll } = require("./channel.cjs");
const errors = require("./errors.cjs");
const { callsByName, entry, oracle, plan, structures, supplied } = require("./plan.cjs");
const values = require("./values.cjs");

const counting = process.env.JUDGE_STEP_LIMIT ? require("./counting.cjs") : undefined;

const BIGINT_ADVICE = "; this input has a number past 2^53, so each long in it is a BigInt";

// Taken now, because a solution may replace them.
const [clock, cpuUsage, stringify] = [process.hrtime.bigint, process.cpuUsage, JSON.stringify];

/** @typedef {import("./plan.cjs").Call} Call */
/** @typedef {import("./plan.cjs").FunctionPlan} FunctionPlan */
/** @typedef {import("./serve.cjs").Loaded} Loaded */

/** One request, on its way to an answer. */
class Case {
  elapsed = 0n;
  steps = counting?.FIXED_STEPS ?? 0;
  /** @type {number | "-"} */
  callIndex = "-";
  warned = false;

  /** @param {string} line */
  constructor(line) {
    const { request, big } = values.parseRequest(line);
    this.request = request;
    /** @type {import("./values.cjs").Context} */
    this.context = { classes: {}, codecs: supplied.codecs, big, warn: (note) => this.warn(note) };
  }

  /** @param {string} note */
  warn(note) {
    if (!this.warned) this.warned = writeAll(1, `judge: ${note}\n`);
  }

  /** @param {() => any} work */
  timed(work) {
    const started = clock();
    const returned = counting ? counting.counted(this, work) : work();
    this.elapsed += clock() - started;
    return returned;
  }

  /**
   * @param {Call} call
   * @param {any[]} given
   */
  decode(call, given) {
    /** @type {any[]} */
    const decoded = [];
    call.arguments.forEach(({ type, node_of: tree }, at) => {
      if (tree === null) decoded.push(values.decode(given[at], type, this.context));
      else decoded.push(values.findNode(decoded[tree], given[at]));
    });
    return decoded;
  }

  /**
   * Calls a method, or else a function of the file's own.
   * @param {Loaded} loaded
   * @param {any} holder
   * @param {Call} call
   * @param {any[]} args
   */
  invoke(loaded, holder, call, args) {
    // A reserved word, such as `delete`, can name a method but not a function.
    const method = holder?.[call.defined_as] ?? holder?.[call.defined_as.replace(/_$/, "")];
    const callee = typeof method === "function" ? method : this.freeFunction(loaded, call.defined_as);
    return this.timed(() => callee.apply(holder, args));
  }

  /**
   * @param {Loaded} loaded
   * @param {string} name
   */
  freeFunction(loaded, name) {
    const wrapper = loaded.names.get("solution");
    if (!oracle || loaded.names.get(name) || !wrapper) return loaded.named(name);
    // LeetCode's `solution` takes the oracle's functions, and returns the entry.
    const functions = Object.values(oracle);
    const made = this.timed(() => wrapper(...functions));
    if (typeof made !== "function") throw new TypeError("`solution` must return a function");
    return made;
  }

  /**
   * @param {Loaded} loaded
   * @param {FunctionPlan} functionPlan
   * @return {string}
   */
  runFunction(loaded, { call, returns_node: returnsNode, answer }) {
    const args = this.decode(call, this.request);
    const Owner = loaded.names.get("Solution");
    const returned = this.invoke(loaded, Owner?.prototype && this.timed(() => new Owner()), call, args);
    const result = returnsNode ? values.nodeValue(returned) : values.encode(returned, call.returns, this.context);
    if (answer.kind === "returned") return result;
    if (answer.kind === "all") {
      const left = call.arguments.map(({ type }, at) => values.encode(args[at], type, this.context));
      return `[${[result, ...left].join(",")}]`;
    }
    const mutated = args[answer.argument];
    const type = call.arguments[answer.argument].type;
    if (answer.kind === "mutated") return values.encode(mutated, type, this.context);
    return `[${result},${values.encode(values.withoutLeftovers(mutated, type, returned), type, this.context)}]`;
  }

  /** @param {Loaded} loaded */
  runClass(loaded) {
    /** @type {any} */
    let holder;
    const results = this.request.map(([name, ...given], index) => {
      this.callIndex = index;
      const call = callsByName[name];
      const args = this.decode(call, given);
      if (index > 0) return values.encode(this.invoke(loaded, holder, call, args), call.returns, this.context);
      const Owner = plan.owner && loaded.named(plan.owner);
      if (Owner) holder = this.timed(() => new Owner(...args));
      return "null";
    });
    return `[${results.join(",")}]`;
  }

  /** @param {Loaded} loaded */
  run(loaded) {
    this.context.classes = loaded.classes;
    const answer = () => (entry.kind === "class" ? this.runClass(loaded) : this.runFunction(loaded, entry));
    if (!plan.traced || !structures) return answer();
    // The table of nodes is the first item of the request, and the last of the answer.
    const nodeClass = plan.node_class;
    const table = new structures.Table(nodeClass, this.request.shift(), nodeClass && loaded.classes[nodeClass.name]);
    if (nodeClass) this.context.codecs = new Map([...supplied.codecs, [nodeClass.type, table]]);
    return `${answer().slice(0, -1)},${table.written()}]`;
  }

  /** @param {() => Loaded} load */
  reply(load) {
    try {
      const [loaded, began] = [load(), cpuUsage()];
      const answer = this.run(loaded);
      const { user, system } = cpuUsage(began);
      // Time spent waiting for a core is not the solution's.
      const elapsed = Math.min(Number(this.elapsed), (user + system + 1) * 1000);
      return `ok ${elapsed} 0 ${Math.round(this.steps)} 0 ${answer}`;
    } catch (error) {
      const message = errors.describe(error);
      if (/RangeError: Array buffer allocation failed$/m.test(message)) {
        writeAll(1, `${message}\n`);
        process.exit(1);
      }
      const advice = this.context.big && message.includes("BigInt") ? BIGINT_ADVICE : "";
      // Through a buffer, which replaces half of a surrogate pair.
      return `err ${this.callIndex} ${stringify(Buffer.from(message + advice).toString())}`;
    }
  }
}

module.exports = { Case, counting };
