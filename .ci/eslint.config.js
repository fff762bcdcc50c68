import js from "@eslint/js";
import globals from "globals";

const vendored = { preact: "readonly", preactHooks: "readonly", htm: "readonly", io: "readonly", WORDS: "readonly" };
const missingOverHttp = [
  { object: "crypto", property: "randomUUID" },
  { object: "navigator", property: "clipboard" },
  { object: "navigator", property: "wakeLock" },
  { object: "navigator", property: "serviceWorker" },
];

export default [
  js.configs.recommended,
  {
    // ES2017 is what Safari 12 on a school's old iPads can read.
    languageOptions: { ecmaVersion: 2017, sourceType: "module", globals: { ...globals.browser, ...vendored } },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", caughtErrorsIgnorePattern: "^_" }],
      "no-restricted-properties": ["error", ...missingOverHttp, { property: "innerHTML" }],
    },
  },
];
