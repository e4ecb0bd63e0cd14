import "./lessons.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { href, route } from "../../app/router";
import { Trouble } from "../../app/Trouble";
import { MiniBoard } from "../../board";
import { LiveTable } from "../../engine";
import { Icon, LinkButton, Page } from "../../ui";
import { course } from "./course";
import { type Lesson, marksOf } from "./lesson";
import { LessonStep, stepHref } from "./LessonStep";
import { progress } from "../../storage/lessons";
import { setUp } from "./standing";

/** The list of lessons, or the step that the address names. */
export default function Lessons(): JSX.Element {
  const { params } = route.value;
  if (!params.has("lesson")) return <Course />;
  const lesson = course.find(({ id }) => id === params.get("lesson"));
  const step = lesson?.steps[Number(params.get("step") ?? 1) - 1];
  if (lesson && step) return <LessonStep key={step.position} lesson={lesson} step={step} />;
  const all = (
    <LinkButton variant="primary" icon="lessons" href={href("lessons")}>
      All lessons
    </LinkButton>
  );
  return (
    <Trouble
      title={lesson ? "This lesson has no such step" : "There is no such lesson"}
      action={all}
    >
      The address may have been cut short or mistyped.
    </Trouble>
  );
}

function Course(): JSX.Element {
  return (
    <Page>
      <header class="course-heading">
        <h2>Learn to win</h2>
        <p class="faint">Each lesson takes a minute or two, and the solver plays against you.</p>
      </header>
      <ol class="course">
        {course.map((lesson) => (
          <li key={lesson.id}>
            <Card lesson={lesson} />
          </li>
        ))}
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
        <h3>{lesson.title}</h3>
        <p class="faint">{lesson.summary}</p>
        {progress.value.finished.includes(lesson.id) && (
          <p class="course-done">
            <Icon name="check" /> Done
          </p>
        )}
      </div>
    </a>
  );
}
