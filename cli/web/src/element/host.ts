// What the board has in place of the site, inside <connect4-board>: English, no sound, and only its own keys.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type * as site from "../board/host";

const bundle = new FluentBundle("en", { useIsolating: false });
const sources = import.meta.glob<string>("../../../messages/locales/en/{common,game,site}.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
for (const source of Object.values(sources)) bundle.addResource(new FluentResource(source));

/** The element's shadow root, which hears a key only while the focus is inside it. */
export const Root = createContext<ShadowRoot | null>(null);

export const t: typeof site.t = (id, args) =>
  bundle.formatPattern(bundle.getMessage(id)!.value!, args);

export const useKeyHandler: typeof site.useKeyHandler = (handle) => {
  const root = useContext(Root);
  useLayoutEffect(() => {
    const listen = (event: Event): void => {
      const key = event as KeyboardEvent;
      const isPlain = !(key.defaultPrevented || key.ctrlKey || key.metaKey || key.altKey);
      if (isPlain && handle(key)) key.preventDefault();
    };
    root?.addEventListener("keydown", listen);
    return () => root?.removeEventListener("keydown", listen);
  });
};

export const confirmation: typeof site.confirmation = () => "never";

// The page is not ours to put notices on, and the name of a column says that it is full.
export const announce: typeof site.announce = () => undefined;
export const notify: typeof site.notify = announce;
export const playSound: typeof site.playSound = announce;
