import type { JSX } from "preact";
import { MiniBoard } from "../../board";
import { t } from "../../say";
import { Panel } from "../../ui";
import type { PartProps } from "./Graph";

/** The few mistakes that are most worth a look. */
export function Lessons({ review, ply, onShow }: PartProps): JSX.Element {
  const { lessons, noLessons } = review;
  return (
    <Panel title={t("site-review-lessons")}>
      {lessons.length === 0 ? (
        <p class="faint">{noLessons ?? t("site-review-seeking-lessons")}</p>
      ) : (
        <ol class="review-lessons">
          {lessons.map((lesson) => (
            <li key={lesson.ply}>
              <button
                type="button"
                aria-current={lesson.ply === ply || undefined}
                onClick={() => onShow(lesson.ply)}
              >
                <MiniBoard {...lesson.board} />
                <span>
                  <strong>{lesson.title}</strong> <span class="faint">{lesson.reason}</span>
                </span>
              </button>
            </li>
          ))}
        </ol>
      )}
    </Panel>
  );
}
