import js from "@eslint/js";
import globals from "globals";

export default [
  // Each of these is half of a learner's program; the tests join the halves.
  { ignores: ["tests/learners"] },
  js.configs.recommended,
  { files: ["crates/ladders/src/draw/**", "crates/playground/**"], languageOptions: { globals: globals.browser } },
  { files: ["crates/playground/page/worker.js", "crates/playground/sandbox/**"], languageOptions: { globals: globals.worker } },
  // These run in Node.js, and hand functions to a page.
  { files: ["tests/browser/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["crates/languages/**"], languageOptions: { globals: globals.node } },
  // A starter leaves its arguments for the pupil to use.
  { files: ["crates/languages/**/solution.js"], rules: { "no-unused-vars": "off" } },
];
