import js from "@eslint/js";
import globals from "globals";

const vendored = { preact: "readonly", preactHooks: "readonly", htm: "readonly", io: "readonly" };
const missingOverHttp = [
  { object: "crypto", property: "randomUUID" },
  { object: "navigator", property: "clipboard" },
  { object: "navigator", property: "wakeLock" },
  { object: "navigator", property: "serviceWorker" },
];

// Imports point one way: a folder may use only those in the layers before it.
const layers = [["lib"], ["parts"], ["pad"], ["tablet", "teacher"], ["projector", "staff"], ["host", "desk", "learn", "tournament"], ["pages"]];
const oneWay = layers.flatMap((layer, index) =>
  layer.map((folder) => {
    const group = layers.slice(index).flatMap((above) => above.map((other) => `**/${other}/*`));
    return { files: [`**/js/${folder}/**/*.js`], rules: { "no-restricted-imports": ["error", { patterns: [{ group }] }] } };
  }),
);

export default [
  ...oneWay,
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
