import { stored } from "./entry";

const union = (...lists: string[][]): string[] => [...new Set(lists.flat())];
const isList = (list: unknown): list is string[] =>
  Array.isArray(list) && list.every((id) => typeof id === "string");

/** The ids of the lessons whose steps are all done, and each step that is done in another. */
export const progress = stored<{ finished: string[]; steps?: string[] }>({
  name: "lessons",
  version: 1,
  initial: { finished: [] },
  read: ({ finished, steps }) => {
    if (!isList(finished)) return undefined;
    return isList(steps) ? { finished, steps } : { finished };
  },
  merge: (ours, theirs) => ({
    finished: union(ours.finished, theirs.finished),
    ...((ours.steps ?? theirs.steps) && { steps: union(ours.steps ?? [], theirs.steps ?? []) }),
  }),
});

/** Notes the step of this `index` as done, in a lesson of `count` steps. */
export function markDone(id: string, index: number, count: number): void {
  if (progress.value.finished.includes(id)) return;
  const isOwn = (step: string): boolean => step.startsWith(`${id}:`);
  progress.update(({ finished, steps: earlier = [] }) => {
    const steps = union(earlier, [`${id}:${index + 1}`]);
    if (steps.filter(isOwn).length < count) return { finished, steps };
    return { finished: union(finished, [id]), steps: steps.filter((step) => !isOwn(step)) };
  });
}
