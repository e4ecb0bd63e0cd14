import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DiscIcon } from "../../board";
import { t } from "../../say";
import { Icon, Panel } from "../../ui";
import type { PartProps } from "./Graph";
import { LOOKS } from "./judgements";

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
        {review.moves.map(({ number, side, column, judgement, verdict }, index) => (
          <li key={number}>
            <button
              type="button"
              tabIndex={index + 1 === (ply || 1) ? 0 : -1}
              title={verdict}
              aria-label={verdict}
              aria-current={index + 1 === ply || undefined}
              data-judgement={judgement}
              data-tone={judgement && LOOKS[judgement].tone}
              onClick={() => onShow(index + 1)}
            >
              <small>{number}</small>
              <DiscIcon side={side} />
              {column + 1}
              {judgement && <Icon name={LOOKS[judgement].icon} />}
            </button>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
