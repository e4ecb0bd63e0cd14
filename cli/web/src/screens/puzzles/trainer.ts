import { signal } from "@preact/signals";
import { type TrainerView, wasm, type Worded } from "../../engine";
import {
  freshSeed,
  type PuzzleChoice,
  type PuzzleRequest,
  type Report,
} from "../../engine/protocol";
import { attach, type Client, command } from "../../engine/thinker";
import { keepDeeds, now } from "../../storage/progress";
import { progress, record } from "../../storage/puzzles";

/** The answer to a try waits this long, in milliseconds, so that the user's disc lands first. */
const ANSWER_DELAY = 450;

type Start = PuzzleRequest & { type: "seek" | "open" | "daily" };

/** Reports carry the number of their request. An earlier trainer's must not pass for this one's. */
let serial = 0;

/** The page's end of the trainer in the worker. It stores the progress, and resumes from it. */
export class LiveTrainer implements Client {
  readonly view = signal<TrainerView | undefined>(undefined);
  /** The kind of request that the view answers. */
  readonly answered = signal<PuzzleRequest["type"]>("open");
  readonly refusal = signal<string | undefined>(undefined);
  /** The query of the address of the puzzle in hand. There is none while the next is sought. */
  readonly address = signal<string | undefined>(undefined);

  /** What brings a new worker to the puzzle in hand. */
  #start: Start | undefined;
  /** The choice from which the worker goes on making puzzles. It varies their themes. */
  #stream: string | undefined;
  #request: PuzzleRequest["type"] = "open";
  #isAnswered = true;
  #triedAt = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Takes the worker, until the returned function is called. */
  show(): () => void {
    const detach = attach(this);
    return () => {
      clearTimeout(this.#timer);
      detach();
    };
  }

  /** Goes on to a new puzzle. */
  seek(choice: PuzzleChoice): void {
    const goesOn = this.#stream === JSON.stringify(choice) && this.address.peek() !== undefined;
    this.#start = { type: "seek", choice, seed: freshSeed() };
    this.#stream = JSON.stringify(choice);
    this.address.value = undefined;
    this.#send(goesOn ? { type: "next" } : this.#start);
  }

  /** Turns to the puzzle of the day. */
  daily(): void {
    this.#start = { type: "daily", now: now() };
    this.#stream = this.address.value = undefined;
    this.#send(this.#start);
  }

  /** Turns to the puzzle at the end of a saved game, where the user left it or else `afresh`. */
  open(saved: string, { afresh = false } = {}): void {
    const address = wasm.queryOf(saved);
    const attempt = progress.value.attempts.find((one) => one.address === address);
    this.#start = { type: "open", saved, moves: afresh ? [] : (attempt?.moves ?? []) };
    this.#stream = undefined;
    this.address.value = address;
    this.#send(this.#start);
  }

  /** Makes a request about the puzzle on the board. A second move waits for the first one's answer. */
  ask(request: Exclude<PuzzleRequest, Start>): void {
    const isMoving = this.#request === "play" || request.type === "play";
    if (isMoving && !this.#isAnswered) return;
    this.#send(request);
    if (request.type === "play") this.#triedAt = performance.now();
  }

  begin(): void {
    if (this.#start?.type === "open") this.#stream = undefined;
    if (this.#start) this.#send(this.#start);
  }

  hear(report: Worded<Report>): void {
    if (!("serial" in report) || report.serial !== serial) return;
    if (report.type === "puzzle refused") {
      this.refusal.value = report.refusal;
      return;
    }
    const { view } = report;
    this.#keep(view);
    const isAnswer = view.phase !== "judging" && this.view.peek()?.phase === "judging";
    const wait = isAnswer ? this.#triedAt + ANSWER_DELAY - performance.now() : 0;
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = setTimeout(() => this.#present(view), wait);
    else this.#present(view);
  }

  #send(request: PuzzleRequest): void {
    clearTimeout(this.#timer);
    [this.#request, this.#isAnswered, this.#triedAt] = [request.type, false, -Infinity];
    this.refusal.value = undefined;
    command(this, { type: "puzzle", serial: ++serial, request });
  }

  #keep({ puzzle, phase }: TrainerView): void {
    if (!puzzle || phase === "judging") return;
    const { start, moves, unaided, theme, deed } = puzzle;
    if (deed) keepDeeds([deed]);
    const address = wasm.queryOf(start);
    record({ address, moves, aided: !unaided, solved: phase === "solved" }, theme.name);
    this.#start = { type: "open", saved: start, moves };
    this.address.value = address;
  }

  #present(view: TrainerView): void {
    this.#isAnswered = view.phase !== "judging";
    this.answered.value = this.#request;
    this.view.value = view;
  }
}
