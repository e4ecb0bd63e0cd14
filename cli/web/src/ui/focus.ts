import { useLayoutEffect } from "preact/hooks";

const TARGETS = {
  board: '.board button[tabindex="0"]',
  primary: ".stage-controls .primary",
};

/**
 * Takes a keyboard's focus from the board or its controls to where the next thing is to be done,
 * whenever that changes. A pointer's focus is left alone.
 */
export function useFocusOn(target: keyof typeof TARGETS | undefined): void {
  // It is read before the page changes, since the focused button may be about to go.
  const follows = document.activeElement?.matches(":is(.board, .stage-controls) :focus-visible");
  useLayoutEffect(() => {
    if (target && follows) document.querySelector<HTMLElement>(TARGETS[target])?.focus();
  }, [target]);
}
