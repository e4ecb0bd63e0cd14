import type { Lesson } from "./lesson";
import { longGame } from "./long-game";
import { tactics } from "./tactics";

/** The lessons, in the order in which to take them. */
export const course: Lesson[] = [...tactics, ...longGame];
