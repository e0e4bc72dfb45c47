import js from "@eslint/js";
import globals from "globals";

// Paths start at the top of the repository, where `npm run lint` runs ESLint.
const pages = ["colony-table/client/**", "examples/games/*/web/**"];
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error", "no-var": "error" } },
  {
    files: pages,
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Names and chat must stay text." })),
      ],
    },
  },
  {
    ignores: pages,
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
