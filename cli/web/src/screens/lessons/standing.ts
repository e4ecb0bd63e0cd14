// A step on the table, which judges the tries, and the words that go with how it stands.

import type { LiveTable, ExerciseView } from "../../engine";
import { say } from "../../say";
import type { Remark, Step } from "./lesson";

/** Puts the position of `step` on the table, with its exercise if it has one. */
export function setUp(table: LiveTable, { position, exercise }: Step): void {
  const { answers = [], decoy, isPlayedOut = false } = exercise ?? {};
  table.act((game) =>
    game.openLesson(position, Uint32Array.from(answers), decoy?.column, isPlayedOut),
  );
}

/** What the step says now, in words. */
export function remarkOf(step: Step, exercise: ExerciseView): Remark & { title: string } {
  const own = exercise.remark && { task: step, ...step.exercise }[exercise.remark];
  return {
    title: exercise.title ?? say({ id: step.title }),
    text: own ? say({ id: own.text }) : (exercise.comment ?? ""),
    threats: (own ?? (step.exercise ? undefined : step))?.threats,
  };
}
