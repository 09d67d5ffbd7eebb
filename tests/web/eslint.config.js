// Run from the project's folder, so that it covers the page and the benchmark as well as these tests.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["assets/web/generated/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["assets/web/{build,site}.js", "{tests,benches}/web/*.js"], languageOptions: { globals: globals.node } },
];
