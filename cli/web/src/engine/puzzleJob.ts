// The worker's side of the puzzles.

import * as wasm from "../../wasm/pkg/thinker";
import { isMessage, type Job, type PuzzleRequest, type Report } from "./protocol";

let trainer: wasm.SiteTrainer | undefined;

/** Makes a request of the trainer, and returns the thinking that follows from it. */
export function puzzleJob(
  engine: wasm.SiteThinker,
  { serial, request }: { serial: number; request: PuzzleRequest },
  send: (report: Report) => void,
): Job {
  try {
    obey(engine, request);
  } catch (error) {
    if (!isMessage(error)) throw error;
    return {
      step: () => false,
      report: () => send({ type: "puzzle refused", serial, refusal: error }),
    };
  }
  let sent: string | undefined;
  const report = (): void => {
    const view = trainer?.view();
    const text = JSON.stringify(view);
    if (view && text !== sent) send({ type: "puzzle", serial, view });
    sent = text;
  };
  // A disc falls before its move is judged.
  report();
  return { step: () => trainer?.step() ?? false, report };
}

function obey(engine: wasm.SiteThinker, request: PuzzleRequest): void {
  switch (request.type) {
    case "seek": {
      const { size, difficulty, theme } = request.choice;
      replace(wasm.SiteTrainer.seek(engine, size, difficulty, theme, request.seed));
      break;
    }
    case "open":
      replace(wasm.SiteTrainer.open(engine, request.saved, Uint32Array.from(request.moves)));
      break;
    case "daily":
      replace(wasm.SiteTrainer.daily(engine, request.now));
      break;
    case "play":
      trainer?.play(request.column);
      break;
    default:
      trainer?.[request.type]();
  }
}

function replace(next: wasm.SiteTrainer): void {
  trainer?.free();
  trainer = next;
}
