// The worker. It thinks in short steps, and hears the page between two of them.

import instantiate, * as wasm from "../../wasm/pkg/thinker";
import {
  type Command,
  type Job,
  type Knowledge,
  messageOf,
  type Report,
  isMessage,
} from "./protocol";
import { puzzleJob } from "./puzzleJob";
import type { Message } from "./views";

/** Results so far are sent this often, in milliseconds. */
const REPORT_INTERVAL = 120;
/** A task that is done within so many milliseconds is not worth starting helpers for. */
const HELP_AFTER = 100;

let engine: wasm.SiteThinker;
let job: Job | undefined;
let lastReport = 0;
let isStepDue = false;
// A message is heard at once, where a timer would be slowed down in a hidden tab.
const steps = new MessageChannel();

function tableJob(task: Uint8Array): Job {
  const started = performance.now();
  let hasMore = true;
  engine.start(task);
  return {
    step: () => (hasMore = engine.step()),
    report() {
      const result = engine.result();
      if (result) send({ type: "result", result });
      if (performance.now() - started < HELP_AFTER) return;
      send({ type: "errands", errands: hasMore ? engine.errands() : [] });
    },
  };
}

function errandJob(errand: Uint8Array): Job {
  let fact: Uint8Array | undefined;
  engine.startErrand(errand);
  return {
    step: () => !(fact = engine.stepErrand()),
    report() {
      if (fact) send({ type: "solved", errand, fact });
    },
  };
}

async function obey(command: Command): Promise<void> {
  switch (command.type) {
    case "start":
      await instantiate({ module_or_path: command.module });
      engine = new wasm.SiteThinker(command.seed);
      send({ type: "ready" });
      break;
    case "learn":
      send({ type: "learned", refusal: refusalOf(command.kind, command.bytes) });
      break;
    case "think":
      begin(tableJob(command.task));
      break;
    case "solve":
      begin(errandJob(command.errand));
      break;
    case "fact":
      engine.remember(command.fact);
      break;
    case "puzzle":
      begin(puzzleJob(engine, command, send));
      break;
    case "stop":
      engine.stop();
      job = undefined;
  }
}

function refusalOf(kind: Knowledge, bytes: Uint8Array): Message | undefined {
  try {
    if (kind === "book") engine.setBook(bytes);
    else engine.setNetwork(bytes);
    return undefined;
  } catch (error) {
    if (!isMessage(error)) throw error;
    return error;
  }
}

function begin(next: Job): void {
  job = next;
  // The first step is reported at once, so that what is easy shows without a wait.
  lastReport = -Infinity;
  scheduleStep();
}

function scheduleStep(): void {
  if (!isStepDue) steps.port2.postMessage(null);
  isStepDue = true;
}

function step(): void {
  isStepDue = false;
  if (!job) return;
  const hasMore = job.step();
  if (!hasMore || performance.now() - lastReport >= REPORT_INTERVAL) {
    job.report();
    lastReport = performance.now();
  }
  if (hasMore) scheduleStep();
  else job = undefined;
}

function send(report: Report): void {
  postMessage(report);
}

function fail(error: unknown): void {
  job = undefined;
  send({ type: "failed", cause: isMessage(error) ? error : messageOf(error) });
}

onmessage = ({ data }: MessageEvent<Command>) => void obey(data).catch(fail);
steps.port1.onmessage = () => {
  try {
    step();
  } catch (error) {
    fail(error);
  }
};
