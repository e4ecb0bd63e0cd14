// The custom element <connect4-board>. Importing this defines it.

import type { Rules } from "./answers.js";
import { draw } from "./board.js";
import { messageOf } from "./errors.js";
import { ownFile } from "./files.js";
import { Game, type Position } from "./game.js";
import { init } from "./load.js";
import type { Analysis, Searcher } from "./searcher.js";
import { Solver } from "./solver.js";

/** The milliseconds after which a score that is not proved stays a question mark. */
const SCORE_TIME = 10_000;

/** The `detail` of a `move` event. */
export interface BoardMove {
  /** The column that the user played, from 0, or in PopOut the number of any move. */
  column: number;
  /** A copy of the game after it. */
  game: Game;
}

let shared: Promise<Solver> | undefined;

/** The solver of all the boards of a page. Nothing is downloaded for it until one shows scores. */
function sharedSolver(): Promise<Solver> {
  const book = ownFile(new URL("../wasm/7x6-small.book", import.meta.url));
  return (shared ??= Solver.create({ book }).catch((error: unknown) => {
    shared = undefined;
    throw error;
  }));
}

/**
 * A board to play on, by pointer, keyboard or screen reader.
 *
 * Its attributes are `position`, `size`, `rules`, `scores` and `readonly`. It fires `move` after the user's move,
 * and `error` if a position cannot be shown or scored.
 */
export class Connect4Board extends HTMLElement {
  static readonly observedAttributes = ["position", "size", "rules", "scores", "readonly"];

  /** A `Solver` or a `Pool` of your own, for the scores. */
  declare solver: Searcher | undefined;
  readonly #root = this.attachShadow({ mode: "open" });
  /** What is to be shown, until it has been read. */
  #given: Position | undefined = "";
  #game: Game | undefined;
  #updating = new AbortController();
  #updated = Promise.resolve();

  /** A copy of the game that is shown. There is none until it is `ready`, or if its position was refused. */
  get game(): Game | undefined {
    return this.#game && new Game(this.#game);
  }

  /** The game as text. Set it to anything that `new Game` takes. */
  get position(): Position {
    return this.#given ?? String(this.#game);
  }

  set position(position: Position) {
    this.#given = position instanceof Game ? new Game(position) : position;
    this.#game = undefined;
    this.#update();
  }

  /** Resolves once the latest change has been drawn. The scores may follow. */
  get ready(): Promise<void> {
    return this.#updated;
  }

  connectedCallback(): void {
    // A page may set the property before the element is defined, which would hide ours.
    if (Object.hasOwn(this, "position")) {
      const { position } = this;
      Reflect.deleteProperty(this, "position");
      this.position = position;
    }
    this.#update();
  }

  disconnectedCallback(): void {
    this.#updating.abort();
    draw(this.#root, null);
  }

  attributeChangedCallback(name: string): void {
    if (["position", "size", "rules"].includes(name))
      this.position = this.getAttribute("position") ?? "";
    else this.#update();
  }

  #update(): void {
    this.#updating.abort();
    const { signal } = (this.#updating = new AbortController());
    if (!this.isConnected) return;
    const report = (error: unknown): void => {
      if (signal.aborted) return;
      if (!this.#game) draw(this.#root, messageOf(error));
      this.dispatchEvent(new ErrorEvent("error", { error, message: messageOf(error) }));
    };
    const show = (): void => {
      signal.throwIfAborted();
      const size = this.getAttribute("size") ?? undefined;
      const rules = (this.getAttribute("rules") ?? undefined) as Rules | undefined;
      const game = (this.#game ??= new Game(this.#given, { size, rules }));
      this.#given = undefined;
      this.#draw(game);
      if (this.hasAttribute("scores") && !game.result) this.#score(game, signal).catch(report);
    };
    this.#updated = init().then(show).catch(report);
  }

  async #score(game: Game, signal: AbortSignal): Promise<void> {
    const show = ({ scores }: Analysis): void => {
      if (!signal.aborted) this.#draw(game, scores);
    };
    const solver = this.solver ?? (await sharedSolver());
    show(await solver.analyze(game, { time: SCORE_TIME, signal, onProgress: show }));
  }

  #draw(game: Game, scores: (number | null)[] = []): void {
    const { width, height, legalMoves, lastMove, winningCells, toMove, rules, connect } = game;
    const popped = (game.moves.at(-1) ?? 0) - width;
    const columns = [...Array(width).keys()];
    const score = (column: number): number | null | undefined =>
      legalMoves.includes(column) ? (scores[column] ?? null) : undefined;
    draw(this.#root, {
      cells: columns.map((column) =>
        Array.from({ length: height }, (_, row) => game.at(column, row)),
      ),
      lastMove,
      winningCells,
      toMove,
      rules,
      connect,
      lastPop: popped >= 0 && popped < width ? popped : null,
      playable: this.hasAttribute("readonly") ? [] : legalMoves,
      scores: this.hasAttribute("scores")
        ? Array.from({ length: 2 * width + 1 }, (_, move) => score(move))
        : undefined,
      onDrop: (column) => {
        // A position that has just been set is not drawn yet, and this move was not meant for it.
        if (game !== this.#game) return;
        this.#game = new Game(game);
        this.#game.play(column);
        this.#update();
        const detail: BoardMove = { column, game: new Game(this.#game) };
        this.dispatchEvent(new CustomEvent("move", { detail, bubbles: true }));
      },
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "connect4-board": Connect4Board;
  }
}

if (!customElements.get("connect4-board")) customElements.define("connect4-board", Connect4Board);
