import js from "@eslint/js";
import globals from "globals";

// The paths are from the top of the repository, where scripts/lint-web runs.
export default [
  js.configs.recommended,
  {
    files: ["packaging/web/page/scripts/*.js", "packaging/web/page/language.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["packaging/web/page/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // These also hold functions that are run in the page.
  { files: ["tests/web/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
