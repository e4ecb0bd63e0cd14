import { useLayoutEffect, useRef } from "preact/hooks";

const TYPING = "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]";

/** Whether the key means something to the element that has the focus. */
function isForTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=radio]") && key.startsWith("Arrow")) return true;
  const presses = key === "Enter" || key === " ";
  return !!target.closest(presses ? `${TYPING}, input, button, a, summary` : TYPING);
}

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
      if (isForTarget(event) || document.querySelector("dialog[open]")) return;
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
