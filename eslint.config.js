import js from "@eslint/js";
import typescript from "typescript-eslint";

const GLOBALS = ["Buffer", "URL", "WebAssembly", "console", "document", "performance", "process"];

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Text from a link or a paste must stay text: use textContent.",
}));

export default typescript.config(
  { ignores: ["**/dist", "**/.cache", "**/test-results", "build*"] },
  js.configs.recommended,
  {
    files: ["js/tests/*.js", "bench/js/*.js", "examples/js/*.js"],
    languageOptions: {
      globals: Object.fromEntries(GLOBALS.map((name) => [name, "readonly"])),
    },
  },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "no-restricted-properties": ["error", ...markup],
    },
  },
);
