// The form of a lesson. All that its words claim is also given as data, which a test proves.
// A `title`, a `summary` and a `text` are ids of site-screen-lessons.ftl.

import type { Mark, Side } from "../../board/types";

/** A cell as the words name it: its column and its row, each counted from 1. */
export type Place = [column: number, row: number];

/** An empty cell that would complete the line between two ends. */
export interface Threat {
  side: Side;
  cell: Place;
  line: [Place, Place];
}

/** What best play comes to, for the side that the user plays. */
export type Verdict = "win" | "draw" | "loss";

/** Words, and the threats that they point at on the board. */
export interface Remark {
  text: string;
  threats?: Threat[];
}

/** A move for the user to find. Columns count from 1. */
export interface Exercise {
  /** All of the best columns. Each of them wins. */
  answers: number[];
  /** The best that any other column does. */
  otherwise: Verdict;
  /** What is said after an answer. */
  praise: Remark;
  /** A tempting mistake, and what is said after it. */
  decoy?: Remark & { column: number; verdict: Verdict };
  /** Whether the user goes on to win against the best defence. */
  isPlayedOut?: boolean;
  /** Whether always playing on top of the opponent's disc wins, whatever the opponent does. */
  isWonByFollowingUp?: boolean;
}

/** A position, with something to see in it or to do. */
export interface Step extends Remark {
  title: string;
  /** The moves that lead to it, on the standard board. */
  position: string;
  /** The side that the words say wins. */
  winner?: Side;
  exercise?: Exercise;
}

export interface Lesson {
  /** Its name in an address and in the stored progress, so it never changes. */
  id: string;
  title: string;
  summary: string;
  steps: [Step, ...Step[]];
}

export function threat(side: Side, cell: Place, ...line: [Place, Place]): Threat {
  return { side, cell, line };
}

/** The marks that draw `threats`. */
export function marksOf(threats: Threat[] = []): Mark[] {
  const cellAt = ([column, row]: Place): { column: number; row: number } => ({
    column: column - 1,
    row: row - 1,
  });
  return threats.flatMap(({ side, cell, line: [from, to] }) => [
    { type: "line", side, from: cellAt(from), to: cellAt(to) },
    { type: "cell", side, cell: cellAt(cell) },
  ]);
}
