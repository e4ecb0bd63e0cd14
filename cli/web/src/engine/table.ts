import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as wasm from "../../wasm/pkg/engine";
import { freshSeed, isMessage, type Report } from "./protocol";
import { attach, type Client, command, hasWorker } from "./thinker";
import type { TableView } from "./views";
import { type Worded, worded } from "./worded";

/** While the computer is to move, the table looks for its move this often, in milliseconds. */
const MOVE_POLL = 25;

/** What came of a request: its value, or the sentence with which it was refused. */
export type Outcome<T> = { ok: true; value: T } | { ok: false; refusal: string };

/** Makes a request of the engine, which refuses by throwing a message. */
export function outcomeOf<T>(request: () => T): Outcome<Worded<T>> {
  try {
    return { ok: true, value: worded(request()) };
  } catch (error) {
    if (!isMessage(error)) throw error;
    return { ok: false, refusal: worded(error) };
  }
}

/** A game that keeps its view up to date, and has the worker think for it while it is shown. */
export class LiveTable implements Client {
  readonly #table = new wasm.Table();
  readonly #view: Signal<Worded<TableView>> = signal(worded(this.#table.view()));
  /** Set while the table is shown. */
  #announce: ((sentence: string) => void) | undefined;
  #flag: ReturnType<typeof setTimeout> | undefined;
  #poll: ReturnType<typeof setTimeout> | undefined;

  /** It is given what the user does on this table that counts for their progress. */
  onDeeds: ((deeds: string[]) => void) | undefined;

  get view(): ReadonlySignal<Worded<TableView>> {
    return this.#view;
  }

  /** The game as a saved game, which the terminal opens too. */
  get saved(): string {
    return this.#table.saved();
  }

  /** Makes a request, such as `table => table.play(3)`. One that is refused changes nothing. */
  act<T>(request: (table: wasm.Table) => T): Outcome<Worded<T>> {
    this.#table.setTime(performance.now());
    try {
      return outcomeOf(() => request(this.#table));
    } finally {
      this.#update();
    }
  }

  /**
   * Lets the computer think and move, until the returned function is called. Each of its moves is
   * given to `announce` in words. Only one table is shown at a time.
   */
  show(announce: (sentence: string) => void): () => void {
    this.#announce = announce;
    const detach = attach(this);
    const follow = (): void => this.#setWatched(!document.hidden);
    document.addEventListener("visibilitychange", follow);
    follow();
    return () => {
      document.removeEventListener("visibilitychange", follow);
      this.#setWatched(false);
      this.#announce = undefined;
      clearTimeout(this.#poll);
      detach();
    };
  }

  begin(): void {
    this.#table.forgetTask();
    this.#update();
  }

  hear(report: Worded<Report>): void {
    if (report.type !== "result") return;
    this.#table.receive(report.result);
    this.#update();
  }

  /** A clock runs only while the game can be seen. */
  #setWatched(isWatched: boolean): void {
    this.#table.setTime(performance.now());
    this.#table.setWatched(isWatched);
    if (this.#view.peek().clock) this.#update();
  }

  #update(): void {
    this.#table.setTime(performance.now());
    const task = this.#table.nextTask();
    if (task) command(this, { type: "think", task });
    this.#view.value = worded(this.#table.view());
    this.onDeeds?.(this.#table.takeDeeds());
    this.#awaitMove();
    const { clock } = this.#view.peek();
    clearTimeout(this.#flag);
    if (clock?.running) this.#flag = setTimeout(() => this.#update(), clock.left[clock.running]);
  }

  #awaitMove(): void {
    clearTimeout(this.#poll);
    if (!this.#announce || !this.#view.peek().thinking) return;
    this.#poll = setTimeout(() => {
      this.#table.setTime(performance.now());
      if (!hasWorker()) this.#table.standIn(freshSeed());
      const sentence = worded(this.#table.playDueMove());
      if (sentence === null) {
        this.#awaitMove();
      } else {
        this.#update();
        this.#announce?.(sentence);
      }
    }, MOVE_POLL);
  }
}
