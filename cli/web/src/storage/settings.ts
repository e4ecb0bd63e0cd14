import { stored } from "./entry";

const THEMES = ["system", "dark", "light"] as const;

export interface Settings {
  theme: (typeof THEMES)[number];
  /** Whether the Analyse screen shows what the solver finds. */
  solver: boolean;
}

const initial: Settings = { theme: "system", solver: true };

export const settings = stored<Settings>({
  name: "settings",
  version: 1,
  initial,
  // A setting that is missing has its default, and an unknown one is kept for the site that set it.
  read: (data) => {
    const all = { ...initial, ...data };
    return THEMES.includes(all.theme) && typeof all.solver === "boolean" ? all : undefined;
  },
  merge: (ours) => ours,
});
