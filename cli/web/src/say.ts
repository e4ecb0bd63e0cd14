// Wording messages in the visitor's language, from the catalogue in cli/messages/locales.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { looks } from "./storage/looks";

/** An id of the catalogue, with its arguments. */
export interface Message {
  id: string;
  args?: Record<string, string | number | Message>;
}

// English is the fallback, so it comes with the page, but for the files of the lazy screens.
const english = import.meta.glob<string>(
  ["../../messages/locales/en/*.ftl", "!**/terminal*", "!**/site-screen-*"],
  { query: "?raw", import: "default", eager: true },
);
const lazy = Object.entries({
  ...import.meta.glob<string>("../../messages/locales/en/site-screen-*.ftl", {
    query: "?raw",
    import: "default",
  }),
  ...import.meta.glob<string>(["../../messages/locales/*/*.ftl", "!**/terminal*", "!**/en/*.ftl"], {
    query: "?raw",
    import: "default",
  }),
}).map(([path, load]) => ({
  tag: path.split("/").at(-2)!,
  screen: /site-screen-(\w+)\.ftl$/.exec(path)?.[1],
  load,
}));

/** The tags of the folders. */
export const LANGUAGES = [...new Set(["en", ...lazy.map(({ tag }) => tag)])];

/** The user's choice, or else the first of the browser's languages that has a folder. */
const language =
  [looks.language, ...navigator.languages]
    .flatMap((tag) => [tag, tag.split("-")[0]!])
    .find((tag) => LANGUAGES.includes(tag)) ?? "en";

const bundles = new Map(
  [language, "en"].map((tag) => [tag, new FluentBundle(tag, { useIsolating: false })]),
);

function add(tag: string, source: string): void {
  bundles.get(tag)!.addResource(new FluentResource(source));
}

for (const source of Object.values(english)) add("en", source);

/** Downloads the messages of a lazy screen or, with no screen, those that all screens share. */
export async function loadMessages(screen?: string): Promise<void> {
  const files = lazy.filter((file) => file.screen === screen && bundles.has(file.tag));
  await Promise.all(files.map(async ({ tag, load }) => add(tag, await load())));
}

// Modules word their labels as they load, so they wait here. A failed download leaves English.
document.documentElement.lang = await loadMessages().then(
  () => language,
  () => "en",
);

// Each side is called by the colour in which it is drawn.
for (const side of ["red", "yellow"] as const) {
  document.documentElement.dataset[side] = looks[side];
  if (looks[side] === side) continue;
  const name = t("site-colour", { colour: looks[side] });
  const terms = new FluentResource(`-${side} = ${name}\n-${side}-disc = ${name.toLowerCase()}`);
  for (const bundle of bundles.values()) bundle.addResource(terms, { allowOverrides: true });
}

/** Words a message. What the visitor's language lacks is worded in English. */
export function say({ id, args = {} }: Message): string {
  const worded = Object.entries(args).map(
    ([name, value]) => [name, typeof value === "object" ? say(value) : value] as const,
  );
  for (const bundle of bundles.values()) {
    const [pattern, errors] = [bundle.getMessage(id)?.value, []];
    const text = pattern && bundle.formatPattern(pattern, Object.fromEntries(worded), errors);
    if (typeof text === "string" && errors.length === 0) return text;
  }
  console.error("This message cannot be worded:", id, args);
  return id;
}

/** Words an entry of the catalogue. */
export function t(id: string, args?: Message["args"]): string {
  return say({ id, args });
}

/** Words an entry, with an element of the page in the place of its `$element`. */
export function around<Element>(id: string, element: Element): (string | Element | undefined)[] {
  const [before, after] = t(id, { element: "\0" }).split("\0");
  return [before, element, after];
}
