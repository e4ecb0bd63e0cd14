import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../app/notices";
import { Board, DiscIcon } from "../../board";
import {
  hasNetwork,
  isBookKept,
  type JudgedMoveView,
  type LiveTable,
  type ReviewView,
} from "../../engine";
import { t } from "../../say";
import { ShareDialog } from "../../share";
import { gameHref } from "../../share/address";
import { Button, Headline, Icon, LinkButton, Stage, useKeys } from "../../ui";
import type { KeyList } from "../play/KeysDialog";
import { More } from "../play/More";
import { Graph } from "./Graph";
import { Badge } from "./judgements";
import { Lessons } from "./Lessons";
import { Mistake } from "./Mistake";
import { MoveList } from "./MoveList";
import { Summary } from "./Summary";

const BOOK_SIZE = "7x6";
const NETWORK_LINE = 4;

const KEYS: KeyList = [
  [["←", "→"], t("site-review-key-moves")],
  [["Home", "End"], t("site-review-key-ends")],
  [["↑", "↓"], t("site-review-key-mistakes")],
  [["[", "]"], t("site-review-key-line")],
  [["{", "}"], t("site-review-key-line-ends")],
  [["T"], t("site-review-key-retry")],
  [["Esc"], t("site-review-key-result")],
];

interface OverviewProps {
  table: LiveTable;
  saved: string;
  /** The number of moves on the board. Until one is chosen, the board shows how the game ended. */
  ply: number | undefined;
  onShow: (ply: number | undefined) => void;
  onTry: (ply: number) => void;
}

/** The board, the graph and all that the review has found. */
export function Overview({ table, saved, ply, onShow, onTry }: OverviewProps): JSX.Element {
  const view = table.view.value;
  const review = view.review!;
  const { moves, mistakes, practice, progress } = review;
  const move = ply ? moves[ply - 1] : undefined;
  const line = move && review.line;
  const [isSharing, setSharing] = useState(false);

  useLayoutEffect(() => table.show(announce), [table]);
  useEffect(() => {
    announce(progress ? t("site-review-begun") : `${t("site-review-ready")} ${review.turningText}`);
  }, [!progress]);

  const lookAgain = (): void => void table.act((game) => game.reviewAgain());
  // On a slow line the review may end before the book comes, which has the answers that it lacked.
  useEffect(() => {
    if (isBookKept.value && review.shortfall && review.end.size === BOOK_SIZE) lookAgain();
  }, [isBookKept.value]);
  useEffect(() => {
    const hasGaps = review.shortfall && moves.some(({ bar }) => bar === null);
    if (hasNetwork.value && hasGaps && review.end.connect === NETWORK_LINE) lookAgain();
  }, [hasNetwork.value]);

  const go = (target: number | undefined): (() => void) | undefined =>
    target === undefined || target < 0 || target > moves.length ? undefined : () => onShow(target);
  const previous = go((ply ?? moves.length + 1) - 1);
  const next = go((ply ?? 0) + 1);
  const previousMistake = go(mistakes.findLast((mistake) => mistake < (ply ?? Infinity)));
  const nextMistake = go(mistakes.find((mistake) => mistake > (ply ?? 0)));
  const tried = move ? ply : practice[0];
  const retry = tried === undefined ? undefined : () => onTry(tried);
  const showLine = (step: number): void => {
    if (!line) return;
    table.act((game) => game.showLine(Math.max(step, 0)));
    announce(table.view.peek().review?.line?.caption ?? "");
  };
  /** Shows a move that was picked further down the page, and brings what there is to see into view. */
  const pick = (target: number): void => {
    onShow(target);
    const top = document.querySelector(".board")?.getBoundingClientRect().top ?? 0;
    if (top < 0 || moves[target - 1]?.explanation.length) scrollTo(0, 0);
  };
  useKeys({
    ArrowLeft: previous,
    ArrowRight: next,
    ArrowUp: previousMistake,
    ArrowDown: nextMistake,
    Home: go(0),
    End: go(moves.length),
    "[": () => line && showLine(line.step - 1),
    "]": () => line && showLine(line.step + 1),
    "{": () => showLine(0),
    "}": () => line && showLine(line.length),
    t: retry,
    Escape: () => onShow(undefined),
  });

  const controls = (
    <>
      <Graph review={review} ply={ply} onShow={onShow} />
      <Button
        icon="previous"
        label={t("site-review-previous")}
        disabled={!previous}
        onClick={previous}
      />
      <Button icon="next" label={t("site-review-next")} disabled={!next} onClick={next} />
      <Button disabled={!nextMistake} onClick={nextMistake}>
        {t("site-review-next-mistake")}
      </Button>
      <Button variant={!move || line ? "primary" : "plain"} disabled={!retry} onClick={retry}>
        {move ? t("site-try-again") : t("site-review-practise")}
      </Button>
    </>
  );
  const board = (
    <Board
      {...(ply === undefined ? review.end : view.board)}
      above={(column) => move && line && line.step <= 1 && <Pointer move={move} column={column} />}
    />
  );
  return (
    <div class="review">
      <Stage
        status={<Status review={review} move={move} isAtStart={ply === 0} />}
        board={board}
        controls={controls}
      >
        {move && line && <Mistake move={move} line={line} onStep={showLine} />}
        <Summary
          review={review}
          players={view.players}
          onShow={pick}
          onLookAgain={() => {
            lookAgain();
            document.querySelector<HTMLElement>(".review-graph")?.focus();
          }}
        />
        <Lessons review={review} ply={ply} onShow={pick} />
        <MoveList review={review} ply={ply} onShow={pick} />
        <More keys={KEYS}>
          <LinkButton
            variant="quiet"
            icon="analyse"
            href={gameHref("analyse", ply === undefined ? saved : table.saved)}
          >
            {t("site-analyse")}
          </LinkButton>
          <Button variant="quiet" icon="share" onClick={() => setSharing(true)}>
            {t("site-share")}
          </Button>
        </More>
      </Stage>
      {isSharing && <ShareDialog screen="review" saved={saved} onClose={() => setSharing(false)} />}
    </div>
  );
}

interface StatusProps {
  review: ReviewView;
  move: JudgedMoveView | undefined;
  isAtStart: boolean;
}

function Status({ review, move, isAtStart }: StatusProps): JSX.Element {
  if (!move) {
    return (
      <Headline detail={review.progress?.text ?? review.game}>
        {isAtStart ? t("site-review-at-start") : t("site-review-title")}
      </Headline>
    );
  }
  return (
    <Headline picture={<DiscIcon side={move.side} />} detail={move.outlook}>
      {t("site-review-move", { number: move.number })} <Badge move={move} />
    </Headline>
  );
}

/** Points at the column of a mistake, and at the one that was better. */
function Pointer({ move, column }: { move: JudgedMoveView; column: number }): JSX.Element | null {
  const isPlayed = column === move.column;
  if (!isPlayed && column !== move.better) return null;
  const other = isPlayed ? move.better : move.column;
  const leans = other === null ? undefined : other > column ? "left" : "right";
  return (
    <span class="review-pointer" data-tone={isPlayed ? "bad" : "good"} data-leans={leans}>
      <Icon name={isPlayed ? "close" : "check"} />
      <span>{isPlayed ? t("site-review-played") : t("site-review-better")}</span>
    </span>
  );
}
