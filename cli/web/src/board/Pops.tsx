import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "./host";

interface PopsProps {
  width: number;
  playable: readonly number[];
  hinted: number | null | undefined;
  /** What to say of a move, in place of its arrow. */
  label: ((move: number) => ComponentChildren) | undefined;
  onPlay: (move: number) => void;
}

/** The buttons of PopOut: one under each disc that can be popped, and on a full board one for the draw. */
export function Pops({ width, playable, hinted, label, onPlay }: PopsProps): JSX.Element {
  const id = useId();
  const button = (move: number, face: ComponentChildren): JSX.Element => (
    <button
      key={move}
      type="button"
      class={move < 2 * width ? "board-pop" : "board-draw"}
      aria-label={
        move < 2 * width ? t("site-pop", { column: move - width + 1 }) : t("site-take-draw")
      }
      aria-describedby={`${id}-${move}`}
      disabled={!playable.includes(move)}
      data-hinted={move === hinted || undefined}
      // The second click of two would pop the disc that has just fallen into its place.
      onClick={({ detail }) => detail <= 1 && onPlay(move)}
    >
      <span class="face">{face}</span>
      <span id={`${id}-${move}`} class="said">
        {label?.(move)}
      </span>
    </button>
  );
  const arrow = (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 4v15m-7-7 7 7 7-7" />
    </svg>
  );
  return (
    <>
      <div class="board-pops">
        {Array.from({ length: width }, (_, column) => button(width + column, arrow))}
      </div>
      {playable.includes(2 * width) && button(2 * width, t("site-take-draw"))}
    </>
  );
}
