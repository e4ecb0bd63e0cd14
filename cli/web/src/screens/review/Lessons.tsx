import type { JSX } from "preact";
import { MiniBoard } from "../../board";
import type { ReviewView } from "../../engine";
import { t } from "../../say";
import { Panel } from "../../ui";

interface LessonsProps {
  review: ReviewView;
  ply: number | undefined;
  onShow: (ply: number) => void;
}

/** The few mistakes that are most worth a look. */
export function Lessons({ review, ply, onShow }: LessonsProps): JSX.Element {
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
