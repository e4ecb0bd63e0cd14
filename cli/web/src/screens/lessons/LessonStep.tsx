import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { announce } from "../../app/notices";
import { Remarks } from "../../app/Remarks";
import { href, navigate } from "../../app/router";
import { Board, DiscIcon } from "../../board";
import { LiveTable } from "../../engine";
import { say, t } from "../../say";
import { Button, Icon, LinkButton, Panel, Stage, useKeys } from "../../ui";
import { course } from "./course";
import { type Lesson, marksOf, type Step } from "./lesson";
import { markDone } from "../../storage/lessons";
import { remarkOf, setUp } from "./standing";

const TONES = { open: undefined, failed: "bad", done: "good" };

/** The address of a step, whose `index` counts from 0. */
export function stepHref({ id }: Lesson, index = 0): string {
  return href("lessons", index > 0 ? { lesson: id, step: String(index + 1) } : { lesson: id });
}

/** One step of a lesson, on a live board. */
export function LessonStep({ lesson, step }: { lesson: Lesson; step: Step }): JSX.Element {
  const table = useMemo(() => {
    const made = new LiveTable();
    setUp(made, step);
    return made;
  }, [step]);
  useLayoutEffect(() => table.show(announce), [table]);

  const view = table.view.value;
  const exercise = view.exercise!;
  const { state } = exercise;
  const isAsked = !!step.exercise;
  const isDone = !isAsked || state === "done";
  const { title, text, threats = [] } = remarkOf(step, exercise);
  const index = lesson.steps.indexOf(step);
  const isLast = index === lesson.steps.length - 1;
  const nextLesson = course[course.indexOf(lesson) + 1];
  const afterLesson = nextLesson ? stepHref(nextLesson) : href("lessons");
  const next = isLast ? afterLesson : stepHref(lesson, index + 1);

  useEffect(() => announce(`${title}. ${text}`), [title, text]);
  useEffect(() => {
    if (isDone) markDone(lesson.id, index, lesson.steps.length);
  }, [isDone, lesson, index]);
  // On a phone the links to the steps lie below the board.
  useLayoutEffect(() => scrollTo(0, 0), [step]);

  const drop = (column: number): void => {
    const outcome = table.act((game) => game.play(column));
    announce(outcome.ok ? outcome.value : outcome.refusal);
  };
  const tryAgain = (): void => void table.act((game) => game.tryAgain());
  const askForHint = (): void => void table.act((game) => state === "open" && game.hint());
  useKeys({ u: tryAgain, h: askForHint, n: () => navigate(next) });

  const hint = state === "open" && view.hint?.stage !== "waiting" ? view.hint : null;
  // The coach's reason is long, and above the board it would push that off a phone's screen.
  const isRefuted = state === "failed" && !exercise.remark;
  const standing = threats.filter(({ cell: [x, y] }) => !view.board.cells[x - 1]?.[y - 1]);
  const status = (
    <section class="lesson-words" data-tone={TONES[state]} aria-label={t("site-lessons-step")}>
      <h2>
        {state === "open" && <DiscIcon side={exercise.side} />}
        {state !== "open" && <Icon name={state === "done" ? "check" : "close"} />}
        {title}
        {state === "open" && (
          <small class="faint">{t("site-lessons-side", { side: exercise.side })}</small>
        )}
      </h2>
      <p>{hint?.text ?? (isRefuted ? t("site-lessons-refuted") : text)}</p>
    </section>
  );
  const controls = (
    <>
      <Button
        variant={state === "failed" ? "primary" : "plain"}
        icon="again"
        disabled={exercise.remark === "task"}
        onClick={tryAgain}
      >
        {t("site-try-again")}
      </Button>
      {isAsked && (
        <Button
          icon="hint"
          disabled={state !== "open" || view.thinking || hint?.stage === "column"}
          onClick={askForHint}
        >
          {hint?.stage === "idea" ? t("site-show") : t("site-hint")}
        </Button>
      )}
      <LinkButton variant={isDone ? "primary" : "plain"} icon="next" href={next}>
        {!isDone
          ? t("site-skip")
          : !isLast
            ? t("site-lessons-next-step")
            : nextLesson
              ? t("site-lessons-next")
              : t("site-lessons-finish")}
      </LinkButton>
    </>
  );
  useEffect(() => {
    if (hint) announce(hint.text);
  }, [hint?.text]);
  return (
    <div class="lesson">
      <Stage
        status={status}
        board={
          <Board
            {...view.board}
            marks={
              hint || view.retry?.tried ? view.board.marks : view.result ? [] : marksOf(standing)
            }
            hintedColumn={hint?.column}
            playable={state === "open" && !view.retry?.tried ? view.playable : []}
            onDrop={drop}
            takesArrows
          />
        }
        controls={controls}
      >
        {isRefuted && <Remarks sentences={[text]} tone="bad" />}
        <Contents lesson={lesson} current={step} />
      </Stage>
    </div>
  );
}

function Contents({ lesson, current }: { lesson: Lesson; current: Step }): JSX.Element {
  const all = (
    <LinkButton variant="quiet" href={href("lessons")}>
      {t("site-lessons-all")}
    </LinkButton>
  );
  return (
    <Panel title={say({ id: lesson.title })} actions={all}>
      <ol class="lesson-steps">
        {lesson.steps.map((step, index) => (
          <li key={index}>
            <a href={stepHref(lesson, index)} aria-current={step === current ? "step" : undefined}>
              {say({ id: step.title })}
            </a>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
