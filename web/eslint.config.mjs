import javascript from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  javascript.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  // Tests run in Node, and hand some functions to the browser.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  ...typescript.configs.recommendedTypeChecked.map((config) => ({ ...config, files: ["src/**/*.{ts,tsx}"] })),
  {
    files: ["src/**/*.{ts,tsx}"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "JSXAttribute[name.name='dangerouslySetInnerHTML'], MemberExpression[property.name='innerHTML']",
          message: "Statements, prints and names stay text. Only common/Markdown.tsx makes HTML.",
        },
      ],
    },
  },
];
