// Rewrites `import` and `export` as calls on `$judgeModule`, so that an ES module runs as a script.
// Each line keeps its number.
"use strict";

const NAME = String.raw`[\p{ID_Continue}$]+`;
const SPECIFIER = String.raw`("[^"\n]*"|'[^'\n]*')`;

/** @param {string} pattern What a statement at the start of a line looks like. */
const statements = (pattern) => new RegExp(String.raw`(?<=^[ \t]*)${pattern}`, "gmu");

const IMPORT = statements(
  String.raw`import\b\s*(?:(${NAME})\s*,?\s*)??(?:\*\s*as\s+(${NAME})|(\{[^{}]*\}))?\s*\bfrom\s*${SPECIFIER}`,
);
const BARE_IMPORT = statements(String.raw`import\s*${SPECIFIER}`);
const EXPORT_ALL = statements(String.raw`export\s*\*\s*(?:as\s+(${NAME})\s+)?from\s*${SPECIFIER}`);
const EXPORT_LIST = statements(String.raw`export\s*\{([^{}]*)\}(?:\s*from\s*${SPECIFIER})?`);
const NAMED = String.raw`(?:(?:async\s+)?function[\s*]+|class\s+(?!extends\b))(${NAME})`;
const EXPORT_NAMED = statements(String.raw`export\s+(default\s+)?(?=${NAMED})`);
/** A declaration of variables is taken to last as long as lines are indented. */
const EXPORT_VARIABLES = statements(String.raw`export\s+(?=(?:const|let|var)\b(.*(?:\n[ \t].*)*))`);
const EXPORT_DEFAULT = statements(String.raw`export\s+default\b`);

const NAMES = new RegExp(NAME, "gu");
const LATER_VARIABLE = new RegExp(String.raw`,\s*${NAME}\s*=`, "gu");

/**
 * The names before the first `=`, and each after a comma that is given a value. One too many does no harm.
 * @param {string} declaration
 */
function variablesOf(declaration) {
  const [first] = declaration.split(/[=;]/, 1);
  const names = [first, ...(declaration.match(LATER_VARIABLE) ?? [])].join(" ").match(NAMES) ?? [];
  return names.filter((name) => !/^\d|^default$/.test(name));
}

/** @param {string} text */
function withoutModuleSyntax(text) {
  /** @type {string[]} */
  const getters = [];
  /** @type {(name: string, expression: string) => void} */
  const exportAs = (name, expression) => void getters.push(`${JSON.stringify(name)}: () => ${expression}`);

  let script = text;
  /** @type {(pattern: RegExp, replacement: (...groups: string[]) => string | void) => void} */
  const rewrite = (pattern, replacement) => {
    script = script.replace(pattern, (statement, ...groups) => {
      return (replacement(...groups) ?? "") + statement.replace(/[^\n]/g, "");
    });
  };

  rewrite(IMPORT, (main, whole, list, from) => {
    const bindings = [];
    if (main) bindings.push(`${main} = $judgeModule.importDefault(${from})`);
    if (whole) bindings.push(`${whole} = $judgeModule.require(${from})`);
    if (list) bindings.push(`${withoutComments(list).replace(/\sas\s/g, ":")} = $judgeModule.require(${from})`);
    return `var ${bindings.join(", ")};`;
  });
  rewrite(BARE_IMPORT, (from) => `$judgeModule.require(${from});`);
  rewrite(EXPORT_ALL, (name, from) => {
    return name ? exportAs(name, `$judgeModule.require(${from})`) : `$judgeModule.exportAll(${from});`;
  });
  rewrite(EXPORT_LIST, (list, from) => {
    for (const item of withoutComments(list).split(",")) {
      const [own, name = own] = item.trim().split(/\s+as\s+/);
      if (own) exportAs(name, from ? `$judgeModule.require(${from}).${own}` : own);
    }
  });
  rewrite(EXPORT_NAMED, (isDefault, name) => exportAs(isDefault ? "default" : name, name));
  rewrite(EXPORT_VARIABLES, (declaration) => {
    for (const name of variablesOf(withoutComments(declaration))) exportAs(name, name);
  });
  rewrite(EXPORT_DEFAULT, () => "$judgeModule.exports.default =");

  // It comes first, so that two files can import each other's functions. "use strict" must stay before it.
  const exporting = `$judgeModule.export({ ${getters.join(", ")} });`;
  return script.replace(/^(\s*(["'])use strict\2;?)?/, (directive) => `${directive};${exporting}`);
}

/** @param {string} code It is put on one line. */
function withoutComments(code) {
  return code.replace(/\/\*[^]*?\*\/|\/\/.*|\n/g, " ");
}

module.exports = { withoutModuleSyntax };
