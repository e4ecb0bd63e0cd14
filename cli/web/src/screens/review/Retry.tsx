import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { announce, notify } from "../../app/notices";
import { Remarks, type Tone } from "../../app/Remarks";
import { Board, DiscIcon } from "../../board";
import type { Judgement, LiveTable } from "../../engine";
import { Button, Headline, Stage, useKeys } from "../../ui";
import { useFocusOn } from "../../ui/focus";
import type { KeyList } from "../play/KeysDialog";
import { More } from "../play/More";
import { retryTable } from "./tables";

const VERDICTS: Record<Judgement | "holds", { title: string; tone: Tone }> = {
  best: { title: "The best move!", tone: "good" },
  holds: { title: "That holds", tone: "good" },
  slower: { title: "There is a better move", tone: "caution" },
  blunder: { title: "Not that one", tone: "bad" },
  unknown: { title: "Not proved", tone: "caution" },
};

const KEYS: KeyList = [
  [["1", "2", "…"], "Try a column"],
  [["←", "→", "Enter"], "Aim, and drop"],
  [["U"], "Undo"],
  [["H"], "Hint: first the idea, then the column"],
  [["N"], "Next mistake"],
  [["Esc"], "Back to the review"],
];

interface RetryProps {
  /** The table with the review. */
  reviewed: LiveTable;
  saved: string;
  ply: number;
  onTry: (ply: number) => void;
  /** Goes back to the review, at a move or at its summary. */
  onLeave: (ply?: number) => void;
}

/** Another try at a move, which leads on to the next mistake. */
export function Retry({ reviewed, saved, ply, onTry, onLeave }: RetryProps): JSX.Element {
  const table = useMemo(() => retryTable(saved, ply), [saved, ply]);
  const { board, hint, playable, retry } = table.view.value;
  const { text, tried, judgement } = retry!;
  const { moves, practice, progress } = reviewed.view.value.review!;
  const move = moves[ply - 1]!;

  // The review goes on whenever the try needs no thought.
  const thinker = (tried && !judgement) || hint?.stage === "waiting" ? table : reviewed;
  useLayoutEffect(() => thinker.show(announce), [thinker]);

  const holds = judgement === "slower" && move.judgement === "blunder";
  const verdict = judgement && VERDICTS[holds ? "holds" : judgement];
  const isDone = verdict?.tone === "good";
  useFocusOn(tried ? (verdict ? "primary" : undefined) : "board");

  const nextPly = practice.find((other) => other > ply);
  const goOn = (): void => (nextPly ? onTry(nextPly) : onLeave());
  const takeBack = (): void => void (tried && table.act((game) => game.undo()));
  const askForHint = (): void => void (tried || table.act((game) => game.hint()));
  const drop = (column: number): void => {
    const outcome = table.act((game) => game.play(column));
    if (!outcome.ok) notify(outcome.refusal);
  };
  useKeys({ u: takeBack, h: askForHint, n: goOn, Escape: () => onLeave(ply) });

  const place = practice.indexOf(ply) + 1;
  const detail = place > 0 && !progress && ` · Mistake ${place} of ${practice.length}`;
  const status = (
    <Headline picture={<DiscIcon side={move.side} />} detail={`Move ${move.number}${detail || ""}`}>
      {verdict?.title ?? (move.better === null ? "Try another move" : "Find a better move")}
    </Headline>
  );
  const controls = (
    <>
      <Button icon="review" onClick={() => onLeave(ply)}>
        Review
      </Button>
      {tried ? (
        <Button key="back" variant={isDone ? "plain" : "primary"} icon="undo" onClick={takeBack}>
          Undo
        </Button>
      ) : (
        <Button key="hint" icon="hint" disabled={hint?.stage === "column"} onClick={askForHint}>
          {hint?.stage === "idea" ? "Show" : "Hint"}
        </Button>
      )}
      <Button
        variant={isDone ? "primary" : "plain"}
        icon={nextPly ? "next" : "check"}
        onClick={({ detail }) => detail > 1 || goOn()}
      >
        {!nextPly ? "Done" : isDone ? "Next" : "Skip"}
      </Button>
    </>
  );
  return (
    <div class="retry">
      <Stage
        status={status}
        board={
          <Board
            {...board}
            playable={tried ? [] : playable}
            hintedColumn={hint?.column}
            onDrop={drop}
            takesArrows
          />
        }
        controls={controls}
      >
        <Remarks sentences={[hint?.text ?? text]} tone={hint ? "accent" : verdict?.tone}>
          {!tried && !hint && <p class="faint">Played in the game: column {move.column + 1}</p>}
        </Remarks>
        <More keys={KEYS} />
      </Stage>
    </div>
  );
}
