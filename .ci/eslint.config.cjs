const { recommended } = require("@eslint/js").configs;

module.exports = [
  recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-shadow": "error" } },
  // The type checker knows Node's globals, and finds undefined names in the driver.
  { files: ["crates/**/*.cjs"], rules: { "no-undef": "off", "no-var": "error" } },
  // A solution is a script, whose top-level function only the judge calls.
  {
    files: ["examples/**/*.js", "tests/right/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
