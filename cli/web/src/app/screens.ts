import type { ComponentType } from "preact";
import Play from "../screens/play/Play";

type Load = () => Promise<{ default: ComponentType }>;

/** The screens. All but Play are downloaded when first shown. */
export const screens = {
  play: () => Promise.resolve({ default: Play }),
  friend: () => import("../screens/friend/Friend"),
  analyse: () => import("../screens/analyse/Analyse"),
  review: () => import("../screens/review/Review"),
  puzzles: () => import("../screens/puzzles/Puzzles"),
  lessons: () => import("../screens/lessons/Lessons"),
  openings: () => import("../screens/openings/Openings"),
  progress: () => import("../screens/progress/Progress"),
} satisfies Record<string, Load>;

export type ScreenName = keyof typeof screens;
