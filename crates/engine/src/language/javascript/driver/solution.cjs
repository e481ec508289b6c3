// Loads a solution as a sloppy-mode script, as LeetCode does, together with the neighbours that it imports.
"use strict";

const { readFileSync } = require("node:fs");
const { compileFunction } = require("node:vm");
const { ALIAS, pathOf } = require("./errors.cjs");
const { uncounted } = require("./meter.cjs");
const { writeAll } = require("./channel.cjs");
const { requireLibrary } = require("./surroundings.cjs");

/**
 * For each of the user's files and each of its imports, the file that is meant.
 * @type {Record<string, Record<string, string>>}
 */
const IMPORTS = JSON.parse(readFileSync(`${__dirname}/imports.json`, "utf8"));

/** @param {string} alias */
function textOf(alias) {
  return readFileSync(pathOf(alias), "utf8");
}

/** The solution and its neighbours, in one text. */
function wholeText() {
  return Object.keys(IMPORTS).map(textOf).join("\n");
}

/**
 * Gives a file as a script, or throws its syntax error.
 * @param {string} alias
 */
function asScript(alias) {
  const parsed = (/** @type {string} */ script) => {
    compileFunction(script, [], { filename: alias });
    return script;
  };
  const plain = textOf(alias).replace(/^#!/, "//");
  try {
    return parsed(plain);
  } catch (error) {
    if (!/^[ \t]*(import|export)\b/m.test(plain)) throw error;
    return parsed(require("./module_syntax.cjs").withoutModuleSyntax(plain));
  }
}

/**
 * Each neighbour is compiled once, however often it is run.
 * @type {Map<string, Function>}
 */
const compiledNeighbours = new Map();

/**
 * @param {string} alias
 * @param {(script: string) => string} prepare
 */
function compileNeighbour(alias, prepare) {
  let compiled = compiledNeighbours.get(alias);
  if (!compiled) {
    // The inner function lets the file declare these names again.
    const parameters = ["$judgeModule", "module", "exports", "require"];
    compiled = compileFunction(`return function () {${prepare(asScript(alias))}\n};`, parameters, { filename: alias });
    compiledNeighbours.set(alias, compiled);
  }
  return compiled;
}

/** One run of one of the user's files. It is that file's `module`, and its `$judgeModule` too. */
class Module {
  /** @type {any} */
  exports = {};
  /**
   * The file that imported it. Older files ask this before they run their own tests.
   * @type {Module | undefined}
   */
  parent;

  /**
   * @param {string} alias
   * @param {Map<string, Module>} loaded The files of this run, by alias. This one is added.
   * @param {(script: string) => string} prepare Is applied to each file.
   */
  constructor(alias, loaded, prepare) {
    this.alias = alias;
    this.loaded = loaded;
    this.prepare = prepare;
    loaded.set(alias, this);
  }

  /** @type {(specifier: string) => any} */
  require = (specifier) => {
    const imports = IMPORTS[this.alias];
    if (!Object.hasOwn(imports, specifier)) return requireLibrary(specifier);
    const alias = imports[specifier];
    if (this.loaded.has(alias)) return this.loaded.get(alias)?.exports;
    const neighbour = new Module(alias, this.loaded, this.prepare);
    neighbour.parent = this;
    neighbour.exports = uncounted(() => require("./neighbours.cjs")).exportsOf(specifier, neighbour);
    return neighbour.exports;
  };

  runAsNeighbour() {
    const run = uncounted(() => compileNeighbour(this.alias, this.prepare));
    run(this, this, this.exports, this.require).call(this.exports);
  }

  /** @param {string} specifier */
  importDefault(specifier) {
    const imported = this.require(specifier);
    return (imported?.__esModule && imported.default) || imported;
  }

  /** @param {Record<string, () => unknown>} getters */
  export(getters) {
    Object.defineProperty(this.exports, "__esModule", { value: true });
    for (const [name, getter] of Object.entries(getters)) {
      const get = () => {
        try {
          return getter();
        } catch {
          // Its declaration has not run yet.
          return undefined;
        }
      };
      Object.defineProperty(this.exports, name, { get, enumerable: true, configurable: true });
    }
  }

  /** @param {string} specifier */
  exportAll(specifier) {
    const imported = this.require(specifier);
    const names = Object.keys(imported).filter((name) => name !== "default" && !Object.hasOwn(this.exports, name));
    this.export(Object.fromEntries(names.map((name) => [name, () => imported[name]])));
  }
}

/**
 * Compiles the solution. Each call of the result runs it afresh, and gives what each of `names` means in it.
 * @param {string[]} names
 * @param {(script: string) => string} prepare Is applied to each file.
 * @return {() => Map<string, any>}
 */
function compile(names, prepare) {
  const lookups = names.map((name) => `typeof ${name} === "function" ? ${name} : $judgeModule.exports?.${name}`);
  const [script, list] = [prepare(asScript(ALIAS)), `[${lookups.join(", ")}]`];
  const run = compileFunction(`${script}\n;return ${list};`, ["$judgeModule"], { filename: ALIAS });
  return () => {
    let found;
    try {
      found = run(newMain(prepare));
    } catch (error) {
      found = definedBefore(error, script, list, newMain(prepare));
    }
    return new Map(names.map((name, index) => [name, found?.[index]]));
  };
}

/** @param {(script: string) => string} prepare */
function newMain(prepare) {
  const main = new Module(ALIAS, new Map(), prepare);
  // These are globals, so that the file may declare the same names.
  Object.assign(globalThis, { module: main, exports: main.exports, require: main.require });
  return main;
}

/**
 * A file's own demo often stops at an import from its repository. If the entry is defined by then, this gives the
 * values of `list` as they stand there. Otherwise it throws the error again.
 * @param {unknown} error
 * @param {string} script
 * @param {string} list
 * @param {Module} main
 * @return {any[]}
 */
function definedBefore(error, script, list, main) {
  if (!(error instanceof Error) || !/^cannot find [./]/.test(error.message)) throw error;
  const peephole = { look: () => /** @type {any[]} */ ([]) };
  const parameters = ["$judgeModule", "$judgePeephole"];
  try {
    compileFunction(`$judgePeephole.look = () => ${list};${script}`, parameters, { filename: ALIAS })(main, peephole);
  } catch {
    // It has stopped at the same place.
  }
  let found;
  try {
    found = peephole.look();
  } catch {
    // A class or a constant is declared only further down.
    throw error;
  }
  if (typeof found[0] !== "function") throw error;
  writeAll(1, `judge: the file was run only up to an error: ${error.message}\n`);
  return found;
}

module.exports = { asScript, compile, wholeText };
