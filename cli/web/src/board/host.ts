// All that the board takes from the site. The npm package's element has element/host.ts in its place.

import { type Settings, settings } from "../storage/settings";

export { announce, notify } from "../app/notices";
export { playSound } from "../app/sounds";
export { t } from "../say";
export { useKeyHandler } from "../ui";

/** When a move takes a second tap. */
export function confirmation(): Settings["confirm"] {
  return settings.value.confirm;
}
