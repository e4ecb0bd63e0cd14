import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DiscIcon, moveText } from "../../board";
import { t } from "../../say";
import { Icon, Panel } from "../../ui";
import type { PartProps } from "./Graph";
import { lookOf } from "./judgements";

/** Every move with its judgement. Tab stops at one of them, and the arrow keys reach the others. */
export function MoveList({ review, ply, onShow }: PartProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (!list.current?.contains(document.activeElement)) return;
    list.current.querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
  }, [ply]);
  return (
    <Panel title={t("panel-moves")}>
      <ol ref={list} class="review-moves">
        {review.moves.map((move, index) => (
          <li key={move.number}>
            <button
              type="button"
              tabIndex={index + 1 === (ply || 1) ? 0 : -1}
              title={move.verdict}
              aria-label={move.verdict}
              aria-current={index + 1 === ply || undefined}
              data-judgement={move.swing ? "swing" : move.judgement}
              data-tone={lookOf(move)?.tone}
              onClick={() => onShow(index + 1)}
            >
              <small>{move.number}</small>
              <DiscIcon side={move.side} />
              {moveText(move.column, review.end.width)}
              {move.judgement && <Icon name={lookOf(move)!.icon} />}
            </button>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
