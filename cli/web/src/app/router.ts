import { computed, signal } from "@preact/signals";
import { dismissLocal } from "./notices";
import { screens, type ScreenName } from "./screens";

/** An address of the form `#/screen?name=value`. */
export interface Route {
  /** Undefined if the address names no screen. */
  screen: ScreenName | undefined;
  params: URLSearchParams;
}

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  // They differ if the user has gone back or followed a link, and not after `navigate`.
  if (hash.peek() !== location.hash) dismissLocal();
  hash.value = location.hash;
});

/** Where the user is. It follows links, back, forward and `navigate`. */
export const route = computed((): Route => {
  const [path = "", ...query] = hash.value.replace(/^#\/?/, "").split("?");
  const name = path.replace(/\/$/, "") || "play";
  return {
    screen: Object.hasOwn(screens, name) ? (name as ScreenName) : undefined,
    params: new URLSearchParams(query.join("?")),
  };
});

/** The address of a screen, for a link. */
export function href(screen: ScreenName, params: Record<string, string> = {}): string {
  const query = new URLSearchParams(params).toString();
  return `#/${screen}${query && "?"}${query}`;
}

/** Goes to an address that `href` made. With `replace`, the history gains no entry. */
export function navigate(address: string, { replace = false } = {}): void {
  if (address === location.hash) return;
  // The user has just left, and the screen that asks has yet to hear of it.
  if (hash.peek() !== location.hash) return;
  if (replace) location.replace(address);
  else location.assign(address);
  hash.value = location.hash;
}
