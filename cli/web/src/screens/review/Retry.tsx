import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { announce, notify } from "../../app/notices";
import { Remarks, type Tone } from "../../app/Remarks";
import { Board, DiscIcon, moveOf } from "../../board";
import type { LiveTable, RetryView } from "../../engine";
import { t } from "../../say";
import { Button, Headline, Stage, useKeys } from "../../ui";
import { useFocusOn } from "../../ui/focus";
import type { KeyList } from "../play/KeysDialog";
import { More } from "../play/More";
import { retryTable } from "./tables";

const VERDICTS: Record<
  NonNullable<RetryView["judgement"]> | "holds",
  { title: string; tone: Tone }
> = {
  best: { title: t("site-retry-best"), tone: "good" },
  holds: { title: t("site-retry-holds"), tone: "good" },
  slower: { title: t("site-retry-slower"), tone: "caution" },
  blunder: { title: t("puzzle-refuted"), tone: "bad" },
  "looks-good": { title: t("site-retry-looks-good"), tone: "good" },
  "looks-worse": { title: t("site-retry-looks-worse"), tone: "caution" },
  "beats-played": { title: t("site-retry-beats-played"), tone: "good" },
  unknown: { title: t("site-retry-unknown"), tone: "caution" },
};

const KEYS: KeyList = [
  [["1", "2", "…"], t("site-key-try")],
  [["←", "→", "Enter"], t("site-key-aim-and-drop")],
  [["U"], t("site-undo")],
  [["H"], t("site-key-hint")],
  [["N"], t("site-review-next-mistake")],
  [["Esc"], t("site-review-key-leave")],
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
  const count = place > 0 && !progress && t("site-retry-place", { place, count: practice.length });
  const detail = [t("site-review-move", { number: move.number }), count]
    .filter(Boolean)
    .join(" · ");
  const status = (
    <Headline picture={<DiscIcon side={move.side} />} detail={detail}>
      {verdict?.title ?? (move.better === null ? t("site-retry-another") : t("site-retry-better"))}
    </Headline>
  );
  const controls = (
    <>
      <Button icon="review" onClick={() => onLeave(ply)}>
        {t("site-review")}
      </Button>
      {tried ? (
        <Button key="back" variant={isDone ? "plain" : "primary"} icon="undo" onClick={takeBack}>
          {t("site-undo")}
        </Button>
      ) : (
        <Button key="hint" icon="hint" disabled={hint?.stage === "column"} onClick={askForHint}>
          {hint?.stage === "idea" ? t("site-show") : t("site-hint")}
        </Button>
      )}
      <Button
        variant={isDone ? "primary" : "plain"}
        icon={nextPly ? "next" : "check"}
        onClick={({ detail }) => detail > 1 || goOn()}
      >
        {!nextPly ? t("site-retry-done") : isDone ? t("site-retry-next") : t("site-skip")}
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
          {!tried && !hint && (
            <p class="faint">{t("site-retry-played", moveOf(move.column, board.width))}</p>
          )}
        </Remarks>
        <More keys={KEYS} />
      </Stage>
    </div>
  );
}
