import { stored } from "./entry";

/** The ids of the lessons that have been taken to their end. */
export const progress = stored<{ finished: string[] }>({
  name: "lessons",
  version: 1,
  initial: { finished: [] },
  read: ({ finished }) =>
    Array.isArray(finished) && finished.every((id) => typeof id === "string")
      ? { finished }
      : undefined,
  merge: (ours, theirs) => ({ finished: [...new Set([...ours.finished, ...theirs.finished])] }),
});

export function markFinished(id: string): void {
  progress.update(({ finished }) => ({ finished: [...new Set([...finished, id])] }));
}
