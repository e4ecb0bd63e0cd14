// A game in an address. The engine writes and reads the parameters.

import type { ScreenName } from "../app/screens";
import { type Outcome, outcomeOf, wasm } from "../engine";

/** The address at which a screen shows a saved game. `own` holds parameters of the screen's own. */
export function gameHref(
  screen: ScreenName,
  saved: string,
  own: Record<string, string> = {},
): string {
  const rest = new URLSearchParams(own).toString();
  return `#/${screen}?${wasm.queryOf(saved)}${rest && "&"}${rest}`;
}

/** The saved game in an address, if it has any parameters but the screen's `own`. */
export function linkedGame(
  params: URLSearchParams,
  own: readonly string[] = [],
): Outcome<string> | undefined {
  const pairs = [...params].filter(([name]) => !own.includes(name));
  return pairs.length > 0 ? outcomeOf(() => wasm.savedOfParameters(pairs.flat())) : undefined;
}
