import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page/loader.js"], languageOptions: { globals: globals.browser } },
  { files: ["page/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // These also hold functions that are run in the page.
  { files: ["tests/*.js", "benchmark.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
