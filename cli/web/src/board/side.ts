import type { Side } from "./types";

export function other(side: Side | null | undefined): Side {
  return side === "red" ? "yellow" : "red";
}
