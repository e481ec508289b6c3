const { recommended } = require("@eslint/js").configs;
const typescript = require("typescript-eslint");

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
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  {
    files: ["examples/**/*.ts"],
    languageOptions: { parserOptions: { sourceType: "script" } },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { vars: "local" }] },
  },
  // These show the habits of people's own files, which the judge must take.
  {
    files: ["tests/right/*.ts"],
    rules: {
      eqeqeq: "off",
      "no-var": "off",
      "no-shadow": "off",
      "prefer-const": "off",
      "@typescript-eslint/no-explicit-any": "off",
      "@typescript-eslint/no-namespace": "off",
      "@typescript-eslint/no-unused-vars": "off",
    },
  },
  // These declarations must take whatever a solution does with a library, and are used only by solutions.
  {
    files: ["crates/**/*.d.ts"],
    rules: { "@typescript-eslint/no-explicit-any": "off", "@typescript-eslint/no-unused-vars": "off" },
  },
];
