import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { files: ["assets/web/*.js"], languageOptions: { globals: globals.browser } },
  // The tests run in Node, and send some functions to run in the page.
  {
    files: ["tests/browser/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
