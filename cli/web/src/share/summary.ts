import { type Outcome, outcomeOf, type SummaryView, wasm } from "../engine";

export function summarize(saved: string): Outcome<SummaryView> {
  return outcomeOf(() => JSON.parse(wasm.summarize(saved)) as SummaryView);
}
