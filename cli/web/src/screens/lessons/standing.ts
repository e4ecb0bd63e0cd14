// How the user is doing in a step. The table's own solver judges all but the first move.

import type { LiveTable, Side, TableView } from "../../engine";
import type { Remark, Step } from "./lesson";

export interface Standing extends Remark {
  title: string;
  /** Whether it waits for a move, needs another try, or is done. */
  state: "open" | "failed" | "done";
}

/** Puts the position of `step` on the table, with nobody to reply yet. */
export function setUp(table: LiveTable, { position }: Pick<Step, "position">): void {
  table.act((game) => {
    game.newGame("human", "human", "7x6");
    for (const digit of position) game.play(Number(digit) - 1);
  });
}

/** The side that the user plays in `step`. */
export function sideOf({ position }: Step): Side {
  return position.length % 2 === 0 ? "red" : "yellow";
}

export function standingOf(step: Step, { board, result, analysis }: TableView): Standing {
  const { exercise } = step;
  if (!exercise) return { ...step, state: "done" };
  const played = board.position.slice(step.position.length);
  if (!played) return { ...step, state: "open" };

  const first = Number(played[0]);
  if (first === exercise.decoy?.column) {
    return { ...exercise.decoy, title: "Tempting, but no", state: "failed" };
  }
  const proved = analysis?.finished ? `${analysis.text}.` : "";
  if (!exercise.answers.includes(first)) {
    return { title: "There is a better move", text: proved, state: "failed" };
  }
  if (!exercise.isPlayedOut) return { ...exercise.praise, title: "Well played", state: "done" };

  if (result === sideOf(step)) {
    return { title: "You win", text: "Not even the best defence could stop that.", state: "done" };
  }
  const isWinGone = analysis?.finished && !analysis.columns.some((one) => one?.verdict === "win");
  if (result || isWinGone) return { title: "The win has slipped", text: proved, state: "failed" };
  return { ...exercise.praise, title: "Right. Now finish it", state: "open" };
}
