import type { JSX } from "preact";
import { DiscIcon } from "../../board";
import type { JudgedMoveView, ReviewView } from "../../engine";
import { t } from "../../say";

/** What the parts that lead to a move of the review take. */
export interface PartProps {
  review: ReviewView;
  ply: number | undefined;
  onShow: (ply: number) => void;
}

/** A bar for each move: red's wins and chances rise, and yellow's hang. It is a slider over the game. */
export function Graph({ review, ply, onShow }: PartProps): JSX.Element {
  const { moves, progress } = review;
  const current = ply ?? moves.length;
  const show = (target: number): void => {
    if (target !== ply && target >= 0 && target <= moves.length) onShow(target);
  };
  const point = ({ currentTarget, clientX }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const target = Math.ceil(((clientX - left) / width) * moves.length);
    show(Math.min(Math.max(target, 1), moves.length));
  };
  return (
    <div class="review-chart">
      <div class="review-sides" aria-hidden="true">
        <DiscIcon side="red" />
        <DiscIcon side="yellow" />
      </div>
      <div
        class="review-graph"
        role="slider"
        tabIndex={0}
        aria-label={t("site-review-graph")}
        aria-valuemin={0}
        aria-valuemax={moves.length}
        aria-valuenow={current}
        aria-valuetext={t("part-of", { part: current, whole: moves.length })}
        // A finger that lands here may be about to scroll the page, so it counts once it lifts or slides.
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          if (event.pointerType === "mouse") point(event);
        }}
        onPointerMove={(event) => {
          const isSliding = Math.abs(event.movementX) > Math.abs(event.movementY);
          if (isSliding && event.currentTarget.hasPointerCapture(event.pointerId)) point(event);
        }}
        onPointerUp={(event) => event.button === 0 && point(event)}
        // A click leaves the focus alone, so that Up and Down keep the job that they had.
        onMouseDown={(event) => event.preventDefault()}
        // Screen readers move a slider with these keys too. The page handles Left and Right.
        onKeyDown={(event) => {
          const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
          if (!step) return;
          event.preventDefault();
          show(current + step);
        }}
      >
        {moves.map((move, index) => (
          <Bar key={index} move={move} isCurrent={index + 1 === ply} />
        ))}
      </div>
      {progress && <progress max={100} value={progress.percent} aria-label={progress.text} />}
    </div>
  );
}

function Bar({ move, isCurrent }: { move: JudgedMoveView; isCurrent: boolean }): JSX.Element {
  const { bar, judgement } = move;
  const open = judgement ? "unknown" : "waiting";
  const even = move.estimated ? "red" : "draw";
  const state = bar === null ? open : bar > 0 ? "red" : bar < 0 ? "yellow" : even;
  return (
    <div
      class={isCurrent ? "review-bar is-current" : "review-bar"}
      data-state={state}
      data-estimated={move.estimated || undefined}
      style={{ "--height": `${Math.abs(bar ?? 0) / 2}%` }}
      title={move.verdict}
    >
      {judgement === "blunder" && <span class="review-flag" data-side={move.side} />}
      {move.swing && <span class="review-flag" data-side={move.side} data-estimated />}
    </div>
  );
}
