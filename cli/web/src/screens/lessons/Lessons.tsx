import "./lessons.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { href, route } from "../../app/router";
import { Trouble } from "../../app/Trouble";
import { MiniBoard } from "../../board";
import { LiveTable } from "../../engine";
import { say, t } from "../../say";
import { Icon, LinkButton, Page } from "../../ui";
import { course } from "./course";
import { type Lesson, marksOf } from "./lesson";
import { LessonStep, stepHref } from "./LessonStep";
import { progress } from "../../storage/lessons";
import { setUp } from "./standing";

/** A first disc in the centre. */
const OPENING = Array.from({ length: 7 }, (_, column) =>
  Array.from({ length: 6 }, (_, row) => (column === 3 && row === 0 ? ("red" as const) : null)),
);

/** The list of lessons, or the step that the address names. */
export default function Lessons(): JSX.Element {
  const { params } = route.value;
  if (!params.has("lesson")) return <Course />;
  const lesson = course.find(({ id }) => id === params.get("lesson"));
  const step = lesson?.steps[Number(params.get("step") ?? 1) - 1];
  if (lesson && step) return <LessonStep key={step.position} lesson={lesson} step={step} />;
  const all = (
    <LinkButton variant="primary" icon="lessons" href={href("lessons")}>
      {t("site-lessons-all")}
    </LinkButton>
  );
  return (
    <Trouble title={lesson ? t("site-lessons-no-step") : t("site-lessons-no-lesson")} action={all}>
      {t("site-no-page-advice")}
    </Trouble>
  );
}

function Course(): JSX.Element {
  return (
    <Page>
      <header class="course-heading">
        <h2>{t("site-lessons")}</h2>
        <p class="faint">{t("site-lessons-advice")}</p>
      </header>
      <ol class="course">
        {course.map((lesson) => (
          <li key={lesson.id}>
            <Card lesson={lesson} />
          </li>
        ))}
        <li>
          <a class="panel course-card" href={href("openings")}>
            <MiniBoard cells={OPENING} />
            <div>
              <h3>{t("site-screen", { screen: "openings" })}</h3>
              <p class="faint">{t("site-lessons-openings")}</p>
            </div>
          </a>
        </li>
      </ol>
    </Page>
  );
}

function Card({ lesson }: { lesson: Lesson }): JSX.Element {
  const [first] = lesson.steps;
  const board = useMemo(() => {
    const table = new LiveTable();
    setUp(table, first);
    return table.view.peek().board;
  }, [first]);
  return (
    <a class="panel course-card" href={stepHref(lesson)}>
      <MiniBoard cells={board.cells} marks={marksOf(first.threats)} />
      <div>
        <h3>{say({ id: lesson.title })}</h3>
        <p class="faint">{say({ id: lesson.summary })}</p>
        {progress.value.finished.includes(lesson.id) && (
          <p class="course-done">
            <Icon name="check" /> {t("site-lessons-done")}
          </p>
        )}
      </div>
    </a>
  );
}
