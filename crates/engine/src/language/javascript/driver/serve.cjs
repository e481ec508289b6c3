// The worker loop. `process/worker.rs` describes the protocol, and the model's `driver/plan.rs` the plan.
"use strict";

const { readFileSync, readSync } = require("node:fs");
const solution = require("./solution.cjs");
const { install, writeAll } = require("./surroundings.cjs");
const values = require("./values.cjs");

const counting = process.env.JUDGE_STEP_LIMIT ? require("./counting.cjs") : undefined;

const [REQUEST_FD, REPLY_FD] = [3, 4];
const END_OF_PRINTS = Buffer.from("\x1e\x01end of case\x02\x1e");
const BIGINT_ADVICE = "; this input has a number past 2^53, so each long in it is a BigInt";

// Taken now, because a solution may replace them.
const [clock, cpuUsage, stringify] = [process.hrtime.bigint, process.cpuUsage, JSON.stringify];

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {string} defined_as
 * @property {{type: string, node_of: number | null}[]} arguments
 * @property {string} returns
 */

/** @typedef {{kind: "returned"} | {kind: "mutated" | "both", argument: number}} Answer */
/** @typedef {{kind: "function", call: Call, returns_node: boolean, answer: Answer}} FunctionPlan */
/** @typedef {{kind: "class", constructor: Call, methods: Call[]}} ClassPlan */

/** @type {{owner: string | null, node_types: string[], entry: FunctionPlan | ClassPlan}} */
const plan = JSON.parse(readFileSync(`${__dirname}/plan.json`, "utf8"));
const text = readFileSync(`${__dirname}/source`, "utf8");

const entry = plan.entry;
const calls = entry.kind === "class" ? [entry.constructor, ...entry.methods] : [entry.call];
const callsByName = Object.fromEntries(calls.map((call) => [call.name, call]));

/** The solution, once it has been run. */
class Loaded {
  /** @param {Map<string, any>} names */
  constructor(names) {
    this.names = names;
    /** @type {import("./values.cjs").NodeClasses} */
    this.classes = { ListNode: values.ListNode, TreeNode: values.TreeNode };
    // The file's own node classes may have methods that it relies on.
    for (const name of plan.node_types) {
      const Own = this.names.get(name);
      if (Own?.prototype && new Own(1).val === 1) this.classes[name] = Own;
    }
  }

  /** @param {string} name */
  named(name) {
    const found = this.names.get(name);
    if (typeof found !== "function") throw new ReferenceError(`the file does not define \`${name}\``);
    return found;
  }
}

/**
 * Compiles a solution, and gives a function that runs it.
 * @param {string} script
 */
function loaderOf(script) {
  const functions = calls.map((call) => call.defined_as);
  const run = solution.compile(script, [...functions, ...plan.node_types, plan.owner ?? "Solution"]);
  return () => new Loaded(run());
}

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
    this.big = big;
  }

  warn = (/** @type {string} */ note) => {
    if (!this.warned) this.warned = writeAll(1, `judge: ${note}\n`);
  };

  /** @param {() => any} work */
  timed(work) {
    const started = clock();
    const returned = counting ? counting.counted(this, work) : work();
    this.elapsed += clock() - started;
    return returned;
  }

  /**
   * @param {Loaded} loaded
   * @param {Call} call
   * @param {any[]} given
   */
  decode(loaded, call, given) {
    /** @type {any[]} */
    const decoded = [];
    call.arguments.forEach(({ type, node_of: tree }, at) => {
      if (tree === null) decoded.push(values.decode(given[at], type, loaded.classes, this.big));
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
    const callee = typeof method === "function" ? method : loaded.named(call.defined_as);
    return this.timed(() => callee.apply(holder, args));
  }

  /**
   * @param {Loaded} loaded
   * @param {FunctionPlan} functionPlan
   */
  runFunction(loaded, { call, returns_node: returnsNode, answer }) {
    const args = this.decode(loaded, call, this.request);
    const Owner = loaded.names.get("Solution");
    const returned = this.invoke(loaded, Owner?.prototype && this.timed(() => new Owner()), call, args);
    const result = returnsNode ? values.nodeValue(returned) : values.encode(returned, call.returns, this.warn);
    if (answer.kind === "returned") return result;
    const mutated = args[answer.argument];
    const type = call.arguments[answer.argument].type;
    if (answer.kind === "mutated") return values.encode(mutated, type, this.warn);
    return `[${result},${values.encode(values.withoutLeftovers(mutated, type, returned), type, this.warn)}]`;
  }

  /** @param {Loaded} loaded */
  runClass(loaded) {
    /** @type {any} */
    let holder;
    const results = this.request.map(([name, ...given], index) => {
      this.callIndex = index;
      const call = callsByName[name];
      const args = this.decode(loaded, call, given);
      if (index > 0) return values.encode(this.invoke(loaded, holder, call, args), call.returns, this.warn);
      const Owner = plan.owner && loaded.named(plan.owner);
      if (Owner) holder = this.timed(() => new Owner(...args));
      return "null";
    });
    return `[${results.join(",")}]`;
  }

  /** @param {() => Loaded} load */
  reply(load) {
    try {
      const [loaded, began] = [load(), cpuUsage()];
      const answer = entry.kind === "class" ? this.runClass(loaded) : this.runFunction(loaded, entry);
      const { user, system } = cpuUsage(began);
      // Time spent waiting for a core is not the solution's.
      const elapsed = Math.min(Number(this.elapsed), (user + system + 1) * 1000);
      return `ok ${elapsed} 0 ${Math.round(this.steps)} 0 ${answer}\n`;
    } catch (error) {
      const message = solution.describe(error);
      if (message.endsWith("RangeError: Array buffer allocation failed")) {
        writeAll(1, `${message}\n`);
        process.exit(1);
      }
      const advice = this.big && message.includes("BigInt") ? BIGINT_ADVICE : "";
      // Through a buffer, which replaces half of a surrogate pair.
      return `err ${this.callIndex} ${stringify(Buffer.from(message + advice).toString())}\n`;
    }
  }
}

function* requests() {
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

function serve() {
  install();
  if (!counting && text.includes("shift")) require("./long_queues.cjs").install(text);
  /** @type {Loaded | undefined} */
  let loaded;
  const load = counting ? counting.loader(text, loaderOf) : () => (loaded ??= loaderOf(text)());
  for (const line of requests()) {
    const reply = new Case(line).reply(load);
    writeAll(1, END_OF_PRINTS);
    writeAll(REPLY_FD, reply);
  }
}

function check() {
  try {
    solution.asScript(text);
  } catch (error) {
    writeAll(1, stringify(solution.describeSyntax(error)));
    process.exitCode = 1;
  }
}

if (process.argv[2] === "check") check();
else serve();
