// A step on the table, which judges the tries, and the words that go with how it stands.

import type { LiveTable, TableView } from "../../engine";
import type { Remark, Step } from "./lesson";

/** Puts the position of `step` on the table, with its exercise if it has one. */
export function setUp(table: LiveTable, { position, exercise }: Step): void {
  const { answers = [], decoy, isPlayedOut = false } = exercise ?? {};
  table.act((game) =>
    game.openLesson(position, Uint32Array.from(answers), decoy?.column, isPlayedOut),
  );
}

export function remarkOf(step: Step, { exercise }: TableView): Remark & { title: string } {
  if (!exercise) return step;
  const own = exercise.remark && { task: step, ...step.exercise }[exercise.remark];
  return { ...(own ?? { text: exercise.comment ?? "" }), title: exercise.title ?? step.title };
}
