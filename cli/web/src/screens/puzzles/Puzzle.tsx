import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { announce } from "../../app/notices";
import { Remarks, type Tone } from "../../app/Remarks";
import { Board, DiscIcon } from "../../board";
import type { TrainerView } from "../../engine";
import type { PuzzleChoice, PuzzleRequest } from "../../engine/protocol";
import { gameHref } from "../../share/address";
import { progress } from "../../storage/puzzles";
import { Button, Headline, LinkButton, Stage, useKeys } from "../../ui";
import { useFocusOn } from "../../ui/focus";
import type { KeyList } from "../play/KeysDialog";
import { More } from "../play/More";
import { ChoiceDialog, DIFFICULTIES, describeChoice } from "./ChoiceDialog";
import { ProgressPanel } from "./ProgressPanel";
import { Reason } from "./Reason";
import type { LiveTrainer } from "./trainer";

/** After so long a search, in milliseconds, the user is told how to shorten it. */
const LONG_SEARCH_MS = 4000;
const EMPTY = { cells: Array.from({ length: 7 }, () => Array<null>(6).fill(null)) };

const KEYS: KeyList = [
  [["1", "2", "…"], "Try a column"],
  [["←", "→"], "Aim, or step through a refutation"],
  [["Enter"], "Drop where you aim"],
  [["U"], "Try again"],
  [["H"], "Hint: first the idea, then the column"],
  [["N"], "Next puzzle"],
  [["C"], "Choose puzzles"],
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
    if (puzzle) announce(`${puzzle.goal}.`);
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
          <Button icon="previous" label="Back in the refutation" disabled={!back} onClick={back} />
          <Button icon="next" label="On in the refutation" disabled={!forward} onClick={forward} />
          <Button variant="primary" icon="undo" onClick={retry}>
            Try again
          </Button>
        </>
      )}
      {phase === "solved" && puzzle && (
        <LinkButton icon="analyse" href={gameHref("analyse", puzzle.saved)}>
          Analyse
        </LinkButton>
      )}
      {!isOver && phase !== "refuted" && (
        <Button icon="hint" disabled={!hint} onClick={hint}>
          {view?.nextHint === "idea" || !puzzle ? "Hint" : "Show move"}
        </Button>
      )}
      <Button
        variant={isOver ? "primary" : "plain"}
        icon={phase === "refuted" ? undefined : "next"}
        disabled={!next}
        onClick={({ detail }) => detail > 1 || (isExhausted ? setChoosing(true) : next?.())}
      >
        {isExhausted ? "Choose another kind" : isOver ? "Next puzzle" : "Skip"}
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
      <Button icon="settings" label="Choose puzzles" onClick={() => setChoosing(true)} />
    </div>
  );
  return (
    <div class="puzzle" data-phase={phase}>
      <Stage status={status} board={board} controls={controls}>
        {view && view.remarks.length > 0 ? (
          <Remarks sentences={view.remarks} tone={toneOf(view, trainer.answered.value)} />
        ) : isSlow ? (
          <Remarks sentences={["Puzzles of this kind are rare. Wait, or choose another kind."]}>
            {choice.difficulty && choice.theme && (
              <div class="row">
                <Button onClick={() => choose({ ...choice, difficulty: "" })}>
                  Allow any difficulty
                </Button>
              </div>
            )}
          </Remarks>
        ) : (
          <p class="panel puzzle-waiting faint">{view?.headline ?? "Starting the solver"}…</p>
        )}
        {phase === "solved" && puzzle && (
          <Reason puzzle={puzzle} onAgain={() => trainer.open(puzzle.start, { afresh: true })} />
        )}
        <ProgressPanel current={trainer.address.value} />
        <div class="panel puzzle-choice">
          <p>
            <span class="faint">Next up</span> {describeChoice(choice)}
          </p>
          <Button onClick={() => setChoosing(true)}>Change</Button>
        </div>
        <More keys={KEYS} />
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
      <Headline detail={isChosen && describeChoice(choice)}>{view?.headline ?? "Puzzles"}</Headline>
    );
  }
  const { puzzle, phase, headline, board } = view;
  const isOpen = phase === "toMove" || phase === "judging";
  // The theme would give the move away, unless it is the one that the user asked for.
  const facts = [
    DIFFICULTIES[puzzle.difficulty],
    puzzle.theme.name === choice.theme && puzzle.theme.title,
    board.connect !== 4 && `${board.connect} in a row`,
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
