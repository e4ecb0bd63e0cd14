import type { ComponentType } from "preact";
import Play from "../screens/play/Play";

interface Screen {
  title: string;
  load: () => Promise<{ default: ComponentType }>;
}

/** The screens, in the order of the navigation. All but Play are downloaded when first shown. */
export const screens = {
  play: { title: "Play", load: () => Promise.resolve({ default: Play }) },
  analyse: { title: "Analyse", load: () => import("../screens/analyse/Analyse") },
  review: { title: "Review", load: () => import("../screens/review/Review") },
  puzzles: { title: "Puzzles", load: () => import("../screens/puzzles/Puzzles") },
  lessons: { title: "Lessons", load: () => import("../screens/lessons/Lessons") },
} satisfies Record<string, Screen>;

export type ScreenName = keyof typeof screens;
