import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../app/notices";
import { Remarks, type Tone } from "../../app/Remarks";
import { href } from "../../app/router";
import { Board, DiscIcon } from "../../board";
import type { TrainerView } from "../../engine";
import type { PuzzleChoice, PuzzleRequest } from "../../engine/protocol";
import { t } from "../../say";
import { gameHref } from "../../share/address";
import { progress } from "../../storage/puzzles";
import { Button, Headline, LinkButton, Stage, useKeys } from "../../ui";
import { useFocusOn } from "../../ui/focus";
import type { KeyList } from "../play/KeysDialog";
import { More } from "../play/More";
import { ChoiceDialog, describeChoice } from "./ChoiceDialog";
import { ProgressPanel } from "./ProgressPanel";
import { Reason } from "./Reason";
import type { LiveTrainer } from "./trainer";

/** After so long a search, in milliseconds, the user is told how to shorten it. */
const LONG_SEARCH_MS = 4000;
const EMPTY = { cells: Array.from({ length: 7 }, () => Array<null>(6).fill(null)) };

const KEYS: KeyList = [
  [["1", "2", "…"], t("site-key-try")],
  [["←", "→"], t("site-puzzle-key-arrows")],
  [["Enter"], t("site-key-drop")],
  [["U"], t("site-try-again")],
  [["H"], t("site-key-hint")],
  [["N"], t("site-puzzle-next")],
  [["C"], t("site-puzzle-choose")],
];

/** The puzzle in hand, and the progress so far. */
export function Puzzle({ trainer }: { trainer: LiveTrainer }): JSX.Element {
  const view = trainer.view.value;
  const { phase = "seeking", puzzle } = view ?? {};
  const { choice } = progress.value;
  const [isChoosing, setChoosing] = useState(false);
  const isSlow = useLasts(phase === "seeking" && !trainer.address.value, LONG_SEARCH_MS);

  useFocusOn(phase === "toMove" ? "board" : isWaiting(phase) ? undefined : "primary");
  useEffect(() => {
    if (puzzle) announce(t("full-stop", { clause: puzzle.goal }));
  }, [puzzle?.start]);

  const ask = (type: "hint" | "forward" | "back" | "retry", isPossible: unknown) =>
    isPossible ? () => trainer.ask({ type }) : undefined;
  const hint = ask("hint", view?.nextHint);
  const back = ask("back", view?.canGoBack);
  const forward = ask("forward", view?.canGoForward);
  const retry = ask("retry", phase === "refuted");
  const next = phase === "seeking" ? undefined : () => trainer.seek(choice);
  const choose = (chosen: PuzzleChoice): void => {
    progress.update((all) => ({ ...all, choice: chosen }));
    setChoosing(false);
    trainer.seek(chosen);
    scrollTo(0, 0);
  };
  useKeys({
    h: hint,
    u: retry,
    n: next,
    c: () => setChoosing(true),
    ArrowLeft: back,
    ArrowRight: forward,
  });

  // A puzzle that a link names is none of the user's choosing.
  const isChosen = trainer.address.value === undefined;
  const isExhausted = phase === "ended" && isChosen;
  const isOver = phase === "solved" || phase === "ended";
  const controls = (
    <>
      {phase === "refuted" && (
        <>
          <Button icon="previous" label={t("site-puzzle-back")} disabled={!back} onClick={back} />
          <Button
            icon="next"
            label={t("site-puzzle-forward")}
            disabled={!forward}
            onClick={forward}
          />
          <Button variant="primary" icon="undo" onClick={retry}>
            {t("site-try-again")}
          </Button>
        </>
      )}
      {phase === "solved" && puzzle && (
        <LinkButton icon="analyse" href={gameHref("analyse", puzzle.saved)}>
          {t("site-analyse")}
        </LinkButton>
      )}
      {!isOver && phase !== "refuted" && (
        <Button icon="hint" disabled={!hint} onClick={hint}>
          {view?.nextHint === "idea" || !puzzle ? t("site-hint") : t("site-puzzle-show-move")}
        </Button>
      )}
      <Button
        variant={isOver ? "primary" : "plain"}
        icon={phase === "refuted" ? undefined : "next"}
        disabled={!next}
        onClick={({ detail }) => detail > 1 || (isExhausted ? setChoosing(true) : next?.())}
      >
        {isExhausted
          ? t("site-puzzle-another-kind")
          : isOver
            ? t("site-puzzle-next")
            : t("site-skip")}
      </Button>
    </>
  );
  const board = (
    <Board
      {...(view?.board ?? EMPTY)}
      playable={view?.playable}
      hintedColumn={view?.hintedColumn}
      onDrop={(column) => trainer.ask({ type: "play", column })}
      takesArrows={phase === "toMove"}
    />
  );
  const status = (
    <div class="puzzle-status">
      <Status view={view} choice={choice} isChosen={isChosen} />
      <Button icon="settings" label={t("site-puzzle-choose")} onClick={() => setChoosing(true)} />
    </div>
  );
  return (
    <div class="puzzle" data-phase={phase}>
      <Stage status={status} board={board} controls={controls}>
        {view && view.remarks.length > 0 ? (
          <Remarks sentences={view.remarks} tone={toneOf(view, trainer.answered.value)} />
        ) : isSlow ? (
          <Remarks sentences={[t("site-puzzle-rare")]} />
        ) : (
          <p class="panel puzzle-waiting faint">{view?.headline ?? t("site-puzzle-starting")}…</p>
        )}
        {phase === "solved" && puzzle && (
          <Reason puzzle={puzzle} onAgain={() => trainer.open(puzzle.start, { afresh: true })} />
        )}
        <ProgressPanel current={trainer.address.value} />
        <div class="panel puzzle-choice">
          <p>
            <span class="faint">{t("site-puzzle-next-up")}</span> {describeChoice(choice)}
          </p>
          <Button onClick={() => setChoosing(true)}>{t("site-puzzle-change")}</Button>
        </div>
        <More keys={KEYS}>
          <LinkButton variant="quiet" icon="star" href={href("puzzles", { daily: "" })}>
            {t("site-daily")}
          </LinkButton>
        </More>
      </Stage>
      {isChoosing && (
        <ChoiceDialog choice={choice} onChoose={choose} onClose={() => setChoosing(false)} />
      )}
    </div>
  );
}

interface StatusProps {
  view: TrainerView | undefined;
  choice: PuzzleChoice;
  isChosen: boolean;
}

function Status({ view, choice, isChosen }: StatusProps): JSX.Element {
  if (!view?.puzzle) {
    return (
      <Headline detail={isChosen && describeChoice(choice)}>
        {view?.headline ?? t("site-screen", { screen: "puzzles" })}
      </Headline>
    );
  }
  const { puzzle, phase, headline, board } = view;
  const isOpen = phase === "toMove" || phase === "judging";
  // The theme would give the move away, unless it is the one that the user asked for.
  const facts = [
    t("site-puzzle-level", { difficulty: puzzle.difficulty }),
    puzzle.theme.name === choice.theme && puzzle.theme.title,
    board.connect !== 4 && t("site-in-a-row", { connect: board.connect }),
    puzzle.rating,
  ];
  return (
    <Headline
      picture={<DiscIcon side={puzzle.side} />}
      detail={isOpen ? facts.filter(Boolean).join(" · ") : puzzle.goal}
    >
      {isOpen ? puzzle.goal : headline}
    </Headline>
  );
}

function isWaiting(phase: TrainerView["phase"]): boolean {
  return phase === "seeking" || phase === "judging";
}

function toneOf({ phase, puzzle }: TrainerView, answered: PuzzleRequest["type"]): Tone | undefined {
  if (phase === "refuted") return "bad";
  if (phase === "ended") return "caution";
  if (answered === "hint") return "accent";
  return answered !== "retry" && puzzle?.moves.length ? "good" : undefined;
}

/** Whether a condition has held for so many milliseconds. */
function useLasts(holds: boolean, milliseconds: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = holds ? setTimeout(() => setLasted(true), milliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [holds, milliseconds]);
  return holds && hasLasted;
}
