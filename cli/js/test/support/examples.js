// The JavaScript examples of the documentation.

import { readFileSync } from "node:fs";

/** The blocks of a page. One that begins with a comment such as `// main.js` is that file. */
export function examples(page) {
  const text = readFileSync(new URL(`../../../../${page}`, import.meta.url), "utf8");
  return [...text.matchAll(/^```js\r?\n(.*?)^```/gms)].map(([, code]) => ({
    code,
    file: /^\/\/ (\w+\.js)\s/.exec(code)?.[1],
  }));
}

/** The other blocks as one program, which asserts that each `console.log` prints its comment. */
export function asTest(page) {
  const [first, ...rest] = examples(page).filter(({ file }) => !file);
  const program = [first.code, ...rest.map(({ code }) => `{\n${code}}`)].join("\n");
  const checked = program.replace(/console\.log\((.*)\); \/\/ (.*)/g, "deepEqual($1, $2);");
  return `import { deepEqual } from "node:assert/strict";\n${checked}\nconsole.log("checked");`;
}
