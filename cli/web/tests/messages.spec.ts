import { FluentBundle, FluentResource } from "@fluent/bundle";
import { execSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import ts from "typescript";
import { expect, playMoves, test } from "./support";

const WEB = resolve(import.meta.dirname, "..");
const ENGLISH = join(WEB, "../messages/locales/en");

function files(folder: string, pattern: RegExp) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, text: fs.readFileSync(join(folder, name), "utf8") }));
}

/** The calls of `t` and `around` in a file, with the names of their arguments, and any ids in data. */
function callsOf(name: string, text: string) {
  const calls: { id: string; args: string[] }[] = [];
  const visit = (node: ts.Node) => {
    ts.forEachChild(node, visit);
    if (
      ts.isStringLiteral(node) &&
      node.text.startsWith("site-") &&
      ts.isPropertyAssignment(node.parent)
    ) {
      calls.push({ id: node.text, args: [] });
    }
    if (!ts.isCallExpression(node) || !/^(t|around)$/.test(node.expression.getText())) return;
    const [id, args] = node.arguments;
    const parts = args && ts.isObjectLiteralExpression(args) ? args.properties : args ? [args] : [];
    const names = (part: ts.Node) =>
      /^(\.\.\.)?moveOf\(/.test(part.getText())
        ? ["does", "column"]
        : ((part as ts.NamedDeclaration).name?.getText() ?? []);
    calls.push({
      id: id!.getText().slice(1, -1),
      args: node.expression.getText() === "t" ? parts.flatMap(names) : ["element"],
    });
  };
  visit(ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true));
  return calls;
}

// cli/messages/tests/usage.rs checks the calls that Rust makes.
test("every message can be worded where it is used, and every entry of the site is used", () => {
  const catalogue = files(ENGLISH, /^(?!terminal).*\.ftl$/);
  const used = new Set<string>();
  for (const { name, text } of files(join(WEB, "src"), /(?<!^say)\.tsx?$/)) {
    const screen = `site-screen-${/^screens.(\w+)/.exec(name)?.[1]}.ftl`;
    const loaded = catalogue.filter(({ name }) => name === screen || !/^site-screen-/.test(name));
    const bundle = new FluentBundle("en");
    for (const file of loaded) bundle.addResource(new FluentResource(file.text));
    /** The arguments that an entry takes, with those of the entries that it refers to. */
    const variables = (id: string): string[] => {
      expect(bundle.hasMessage(id), `${id} in ${name}`).toBe(true);
      const parts = JSON.stringify(bundle.getMessage(id)).matchAll(/"(var|mesg)","name":"(.*?)"/g);
      return [...parts].flatMap(([, type, part]) => (type === "var" ? part! : variables(part!)));
    };
    for (const { id, args } of callsOf(name, text)) {
      expect(new Set(args), `the arguments of ${id} in ${name}`).toEqual(new Set(variables(id)));
      used.add(id);
    }
  }

  const all = catalogue.map(({ text }) => text).join("\n");
  const rust = files(join(WEB, "wasm/src"), /\.rs$/).map(({ text }) => text);
  const unused = new FluentResource(all).body
    .map(({ id }) => id)
    .filter((id) => id.startsWith("site-") && !used.has(id) && !all.includes(`{ ${id} }`))
    .filter((id) => !rust.some((text) => text.includes(`"${id}"`)));
  expect(unused).toEqual([]);
});

test.describe("a language is one more folder", () => {
  // The tag qaa is set aside for languages that are made up.
  const MADE_UP = {
    "common.ftl": "cell = kolo { $column } rado { $row }\nplayed = { $cell } ta { $side }!",
    "site.ftl": "site-new-game = Nova ludo\nsite-hint = { untranslated }",
    "site-screen-review.ftl": "site-review-welcome = Kie ludo turnis",
  };
  test.use({
    locale: "qaa-FR",
    serviceWorkers: "allow",
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
    dist: async ({}, use) => {
      const root = fs.mkdtempSync(join(tmpdir(), "connect4-"));
      const copy = join(root, "cli/web");
      for (const path of ["src", "index.html", "package.json", "tsconfig.json", "vite.config.ts"]) {
        fs.cpSync(join(WEB, path), join(copy, path), { recursive: true });
      }
      for (const path of ["node_modules", "public", "wasm", "../../ai"]) {
        fs.symlinkSync(join(WEB, path), join(copy, path), "junction");
      }
      const locales = join(root, "cli/messages/locales");
      fs.cpSync(ENGLISH, join(locales, "en"), { recursive: true });
      fs.mkdirSync(join(locales, "qaa"));
      for (const [name, text] of Object.entries(MADE_UP)) {
        fs.writeFileSync(join(locales, "qaa", name), text);
      }
      execSync("npx vite build", { cwd: copy });
      await use(join(copy, "dist"));
      fs.rmSync(root, { recursive: true });
    },
  });

  test("which falls back to English, and works offline", async ({ page, host }) => {
    await page.goto("./");
    await expect(page.getByRole("button", { name: "Nova ludo" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "qaa");
    await expect(page.getByRole("button", { name: "Hint" })).toBeVisible();
    await playMoves(page, "4");
    await expect(page.getByRole("log")).toContainText("kolo 4 rado 1 ta red!");

    await expect(page.getByText("Works offline")).toBeVisible();
    host.stop();
    await page.goto("./?again#/review");
    await expect(page.getByRole("heading", { name: "Kie ludo turnis" })).toBeVisible();
    await expect(page.getByRole("link", { name: "analysis board" })).toBeVisible();
  });
});
