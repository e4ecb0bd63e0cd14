// The user's progress in the puzzles.

import type { PuzzleChoice } from "../engine/protocol";
import { stored } from "./entry";

/** So many puzzles are remembered one by one. The counts cover all. */
const ATTEMPTS_KEPT = 100;

/** What the user has made of one puzzle. */
export interface Attempt {
  /** The query of the puzzle's address, which has a version of its own. */
  address: string;
  /** The user's columns that were accepted, counted from 0. */
  moves: number[];
  /** Whether there was a hint or a wrong try before it was first solved. */
  aided: boolean;
  solved: boolean;
}

export interface Progress {
  choice: PuzzleChoice;
  /** The latest last. */
  attempts: Attempt[];
  solved: number;
  unaided: number;
  /** The puzzles that were solved since the last hint or wrong try, and the most there have been. */
  streak: number;
  bestStreak: number;
  /** The number solved of each theme. */
  themes: Record<string, number>;
}

export const FIRST_CHOICE: PuzzleChoice = { size: "7x6", difficulty: "easy", theme: "" };

export const progress = stored<Progress>({
  name: "puzzles",
  version: 1,
  initial: {
    choice: FIRST_CHOICE,
    attempts: [],
    solved: 0,
    unaided: 0,
    streak: 0,
    bestStreak: 0,
    themes: {},
  },
  read: (data) => (isProgress(data) ? data : undefined),
  merge,
});

/** Notes how a puzzle of a `theme` stands. It counts once, as it was first solved. */
export function record(now: Attempt, theme: string): void {
  progress.update((all) => {
    const before = all.attempts.find(({ address }) => address === now.address);
    const attempt = before?.solved
      ? { ...before, moves: now.moves }
      : { ...now, aided: now.aided || !!before?.aided };
    const attempts = before
      ? all.attempts.map((other) => (other === before ? attempt : other))
      : [...all.attempts, attempt].slice(-ATTEMPTS_KEPT);
    let { solved, unaided, streak, themes } = all;
    if (attempt.aided && !before?.aided) streak = 0;
    if (attempt.solved && !before?.solved) {
      solved += 1;
      unaided += Number(!attempt.aided);
      streak += Number(!attempt.aided);
      themes = { ...themes, [theme]: (themes[theme] ?? 0) + 1 };
    }
    const bestStreak = Math.max(all.bestStreak, streak);
    return { ...all, attempts, solved, unaided, streak, bestStreak, themes };
  });
}

/** The two may share any part of their past, so each count is the greater one, and not the sum. */
function merge(ours: Progress, theirs: Progress): Progress {
  const find = ({ attempts }: Progress, { address }: Attempt): Attempt | undefined =>
    attempts.find((other) => other.address === address);
  const attempts = [
    ...theirs.attempts.filter((attempt) => !find(ours, attempt)),
    ...ours.attempts.map((attempt) => {
      const other = find(theirs, attempt);
      return other?.solved && !attempt.solved ? other : attempt;
    }),
  ];
  const themes = new Map(Object.entries(ours.themes));
  for (const [theme, count] of Object.entries(theirs.themes)) {
    themes.set(theme, Math.max(count, themes.get(theme) ?? 0));
  }
  const ofThemes = [...themes.values()].reduce((sum, count) => sum + count, 0);
  return {
    choice: ours.choice,
    attempts: attempts.slice(-ATTEMPTS_KEPT),
    solved: Math.max(ours.solved, theirs.solved, ofThemes),
    unaided: Math.max(ours.unaided, theirs.unaided),
    streak: ours.solved > 0 ? ours.streak : theirs.streak,
    bestStreak: Math.max(ours.bestStreak, theirs.bestStreak),
    themes: Object.fromEntries(themes),
  };
}

function isProgress(data: Partial<Progress>): data is Progress {
  const { choice, attempts, solved, unaided, streak, bestStreak, themes } = data;
  return (
    [choice?.size, choice?.difficulty, choice?.theme].every((text) => typeof text === "string") &&
    themes instanceof Object &&
    [solved, unaided, streak, bestStreak, ...Object.values(themes)].every(isCount) &&
    Array.isArray(attempts) &&
    attempts.every(
      ({ address, moves, aided, solved }) =>
        typeof address === "string" &&
        Array.isArray(moves) &&
        moves.every(isCount) &&
        [aided, solved].every((flag) => typeof flag === "boolean"),
    )
  );
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
