import { LiveTable } from "../../engine";

let table: LiveTable | undefined;

/** The game being played. It outlives the screen, so that it waits while another is shown. */
export function playTable(): LiveTable {
  return (table ??= new LiveTable());
}
