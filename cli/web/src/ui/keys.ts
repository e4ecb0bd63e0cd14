import { useLayoutEffect, useRef } from "preact/hooks";

const TYPING = "input, textarea, select, [contenteditable]";

/**
 * Hears the keys of the whole page, except those meant for a field, a dialog or the browser, and
 * those that something else has handled. The handler returns whether it used the key.
 */
export function useKeyHandler(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof Element && event.target.closest(TYPING)) return;
      if (document.querySelector("dialog[open]")) return;
      if (latest.current(event)) event.preventDefault();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  }, []);
}

/** Shortcuts for as long as the component is shown, by `KeyboardEvent.key`. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useKeyHandler((event) => {
    const action = actions[event.key] ?? actions[event.key.toLowerCase()];
    action?.();
    return action !== undefined;
  });
}
