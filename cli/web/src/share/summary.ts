import { type Outcome, outcomeOf, type SummaryView, wasm } from "../engine";

export function summarize(saved: string): Outcome<SummaryView> {
  return outcomeOf(() => wasm.summarize(saved));
}

/** Whether the saved game `other` has no move that `saved` lacks. */
export function hasMovesOf(saved: string, other: string): boolean {
  const outcome = outcomeOf(() => wasm.hasMovesOf(saved, other));
  return outcome.ok && outcome.value;
}
