// One live game as the server has it, through lost connections and sleep.

import { signal } from "@preact/signals";
import { notify } from "../../app/notices";
import { keepSeat, seatIn } from "../../storage/seats";
import type { Deed, Joining, LiveGame, Seated } from "./api";
import { call, gamePath, type Reply } from "./server";

/** The server sends the game every 15 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 35_000;
const LONGEST_PAUSE_MS = 4000;
const TRIES = 3;

export class Connection {
  readonly game = signal<LiveGame | undefined>();
  /** Why the game is not being followed just now. */
  readonly trouble = signal<(Reply<never> & { ok: false }) | undefined>();
  /** Whether a request of the user's waits for its answer. */
  readonly isBusy = signal(false);

  readonly #id: string;
  /** It ends the present attempt to follow the game. */
  #attempt = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(id: string) {
    this.#id = id;
  }

  /** Follows the game, until the returned function is called. */
  open(): () => void {
    const listening = new AbortController();
    // A phone that wakes cannot tell whether its socket still works.
    const wake = (): void => void (document.hidden || this.#connect());
    addEventListener("online", wake, { signal: listening.signal });
    document.addEventListener("visibilitychange", wake, { signal: listening.signal });
    void this.#connect();
    return () => {
      listening.abort();
      this.#stop();
    };
  }

  async join(invitation: string, name: string): Promise<void> {
    const id = this.#id;
    const retryKey = seatIn(id)?.retryKey ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    keepSeat({ id, seat: "guest", retryKey });
    const joining: Joining = { invitation, name, retry_key: retryKey };
    const reply = await this.#post<Seated>("seats", joining);
    if (!reply.ok) return notify(reply.refusal);
    keepSeat({ id, seat: "guest", token: reply.value.token });
    this.#take(reply.value.game);
  }

  async act(deed: Deed): Promise<void> {
    const turn = this.game.peek()?.turn;
    if (this.isBusy.peek()) return;
    const reply = await this.#post<LiveGame>("actions", { ...deed, turn });
    if (reply.ok) return this.#take(reply.value);
    // A repeat of a request that did arrive is stale. Either way, the game will show what happened.
    if (reply.code !== "stale") notify(reply.refusal);
    if (this.game.peek()?.turn === turn && !this.#attempt.signal.aborted) void this.#connect();
  }

  /** The server carries out no request twice, so one that got no answer is sent again. */
  async #post<T>(part: string, body: object): Promise<Reply<T>> {
    this.isBusy.value = true;
    for (let tries = 1; ; tries += 1) {
      const reply = await call<T>(`${gamePath(this.#id)}/${part}`, body, seatIn(this.#id)?.token);
      if (reply.ok || reply.code || tries === TRIES) {
        this.isBusy.value = false;
        return reply;
      }
      await new Promise((resume) => setTimeout(resume, 500 * tries));
    }
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#attempt.abort();
  }

  #connectAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#connect(), milliseconds);
  }

  #fail(trouble: Reply<never> & { ok: false }): void {
    this.trouble.value = trouble;
    const pause = Math.min(250 * 2 ** this.#failures++, LONGEST_PAUSE_MS);
    // After a restart, the players of all games should not come back at one moment.
    if (trouble.code !== "no_such_game") this.#connectAfter(pause * (1 + Math.random() / 2));
  }

  async #connect(): Promise<void> {
    this.#stop();
    const { signal } = (this.#attempt = new AbortController());
    // A WebSocket does not tell why it was refused, and a request does.
    const reply = await call<LiveGame>(gamePath(this.#id));
    if (signal.aborted) return;
    if (!reply.ok) return this.#fail(reply);
    this.game.value = reply.value;

    const address = new URL(`${gamePath(this.#id)}/live`, location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    const token = seatIn(this.#id)?.token;
    const hear = ({ data }: MessageEvent<string>): void => {
      [this.trouble.value, this.#failures] = [undefined, 0];
      this.#take(JSON.parse(data) as LiveGame);
      this.#connectAfter(SILENCE_MS);
    };
    socket.addEventListener("open", () => token && socket.send(token), { signal });
    socket.addEventListener("message", hear, { signal });
    socket.addEventListener("close", () => this.#fail({ ok: false, refusal: "" }), { signal });
    signal.addEventListener("abort", () => socket.close());
    this.#connectAfter(SILENCE_MS);
  }

  /** An answer and a message of the socket can overtake each other. */
  #take(game: LiveGame): void {
    if (game.revision >= (this.game.peek()?.revision ?? 0)) this.game.value = game;
  }
}
