import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../app/notices";
import { navigate } from "../../app/router";
import { Board, DiscIcon } from "../../board";
import { hasNetwork, type TableView } from "../../engine";
import { t } from "../../say";
import { ShareDialog } from "../../share";
import { gameHref } from "../../share/address";
import { settings, showPastGames } from "../../storage";
import { Button, Headline, Stage, stepButtons, useKeyHandler, useKeys } from "../../ui";
import { type KeyList, KeysDialog } from "../play/KeysDialog";
import { ColumnLabel } from "./ColumnLabel";
import { type Input, useIncoming } from "./input";
import { MoveList } from "./MoveList";
import { NewBoardDialog } from "./NewBoardDialog";
import { OpenDialog } from "./OpenDialog";
import { PlayOnDialog } from "./PlayOnDialog";
import { Solver, toggleSolver } from "./Solver";
import { deleteMove, goTo, open, play, record, save, table } from "./study";
import { alternative } from "./tree";

const KEYS: KeyList = [
  [["1", "2", "…"], t("site-key-digits")],
  [["←", "→"], t("site-analyse-key-step")],
  [["Home", "End"], t("site-analyse-key-ends")],
  [["↑", "↓"], t("site-analyse-key-variation")],
  [["B"], t("site-analyse-key-best")],
  [["Delete"], t("site-analyse-delete")],
  [["L"], t("site-analyse-key-solver")],
  [["O"], t("site-analyse-key-open")],
  [["E"], t("site-editor")],
  [["N"], t("site-analyse-new-board")],
  [["S"], t("site-analyse-key-share")],
  [["P"], t("site-analyse-key-play")],
  [["V"], t("site-key-review")],
  [["?"], t("site-key-list")],
];

type DialogName = "new" | "share" | "play" | "keys";

export function AnalysisBoard({ onEdit }: { onEdit: () => void }): JSX.Element {
  const view = table.view.value;
  const { board, analysis, moves, result } = view;
  const isSolverOn = settings.value.solver;
  /** A dialog by its name, or the one that opens this input. */
  const [dialog, setDialog] = useState<DialogName | Input>();
  const close = (): void => setDialog(undefined);
  /** How many moves of the best line are drawn on the board. */
  const [preview, setPreview] = useState(0);

  useLayoutEffect(() => table.show(announce), []);
  useLayoutEffect(() => void table.act((game) => game.setAnalysisOn(isSolverOn)), [isSolverOn]);
  useLayoutEffect(() => setPreview(0), [board.position]);
  // Back and Forward can change the game under a dialog.
  useLayoutEffect(close, [view.round]);
  useEffect(() => {
    if (analysis?.finished) announce(t("full-stop", { clause: analysis.text }));
  }, [analysis?.finished, board.position]);
  // On a slow line the analysis may end before the network comes.
  useEffect(() => {
    if (hasNetwork.value && analysis?.finished) table.act((game) => game.thinkLonger());
  }, [hasNetwork.value]);
  useIncoming(setDialog);

  const length = moves.lines[moves.line]?.moves.length ?? 0;
  const proved = analysis?.bestLineProved
    ? analysis.bestLine[0]
    : analysis?.columns.findIndex((column) => column?.best);
  const best = proved === -1 ? undefined : proved;
  const advised = best ?? analysis?.guess ?? undefined;
  const playBest = (): void => void (advised !== undefined && play(advised));
  const playOn = (): void => void (result ?? setDialog("play"));
  const review = (): void => {
    const line = table.act((game) => game.savedLine());
    if (!line.ok || length === 0) return;
    record();
    navigate(gameHref("review", line.value));
  };
  useKeys({
    ArrowLeft: () => goTo(moves.ply - 1),
    ArrowRight: () => goTo(moves.ply + 1),
    Home: () => goTo(0),
    End: () => goTo(length),
    Delete: () => moves.ply > 0 && deleteMove(),
    b: playBest,
    l: toggleSolver,
    o: () => setDialog({ text: "" }),
    e: onEdit,
    n: () => setDialog("new"),
    s: () => setDialog("share"),
    p: playOn,
    v: review,
    "?": () => setDialog("keys"),
  });
  // Where a move has no alternative, these keys scroll as usual.
  useKeyHandler(({ key }) => {
    const by = Number(key === "ArrowDown") - Number(key === "ArrowUp");
    const line = by === 0 ? undefined : alternative(moves, by);
    if (line !== undefined) goTo(moves.ply, line);
    return line !== undefined;
  });

  const stepper = stepButtons(moves.ply, length, goTo);
  const controls = (
    <>
      {stepper("first", t("site-analyse-to-start"))}
      {stepper("previous", t("site-analyse-back"))}
      <Button icon="star" disabled={advised === undefined} onClick={playBest}>
        {best === undefined && advised !== undefined
          ? t("site-analyse-guess")
          : t("site-analyse-best")}
      </Button>
      {stepper("next", t("site-analyse-forward"))}
      {stepper("last", t("site-analyse-to-end"))}
    </>
  );
  return (
    <div class="analyse">
      <Stage
        status={<Status view={view} isSolverOn={isSolverOn} />}
        board={
          <Board
            {...board}
            marks={analysis?.bestLineMarks.slice(0, preview)}
            playable={view.playable}
            onDrop={play}
            above={(column) => <ColumnLabel analysis={analysis} column={column} />}
          />
        }
        controls={controls}
      >
        <div class="analyse-tools">
          <Button variant="quiet" icon="paste" onClick={() => setDialog({ text: "" })}>
            {t("site-analyse-open")}
          </Button>
          <Button variant="quiet" icon="edit" onClick={onEdit}>
            {t("site-analyse-edit")}
          </Button>
          <Button variant="quiet" icon="plus" onClick={() => setDialog("new")}>
            {t("site-analyse-new")}
          </Button>
          <Button variant="quiet" icon="share" onClick={() => setDialog("share")}>
            {t("site-share")}
          </Button>
        </div>
        <MoveList moves={moves} width={board.width}>
          <Button icon="computer" disabled={!!result} onClick={playOn}>
            {t("site-play-on")}
          </Button>
          <Button icon="review" disabled={length === 0} onClick={review}>
            {t("site-review")}
          </Button>
        </MoveList>
        <Solver view={view} onPreview={setPreview} />
        <div class="play-more row">
          <Button
            variant="quiet"
            icon="check"
            disabled={moves.firstNumber + length === 1}
            onClick={save}
          >
            {t("site-analyse-save")}
          </Button>
          <Button variant="quiet" icon="history" onClick={showPastGames}>
            {t("site-past-games")}
          </Button>
          <Button variant="quiet" icon="keyboard" onClick={() => setDialog("keys")}>
            {t("window-help")}
          </Button>
        </div>
      </Stage>
      {typeof dialog === "object" && (
        <OpenDialog input={dialog} onInput={setDialog} onOpen={open} onClose={close} />
      )}
      {dialog === "new" && <NewBoardDialog from={board} onStart={open} onClose={close} />}
      {dialog === "play" && <PlayOnDialog toMove={board.toMove} onClose={close} />}
      {dialog === "share" && <ShareDialog screen="analyse" saved={table.saved} onClose={close} />}
      {dialog === "keys" && <KeysDialog list={KEYS} onClose={close} />}
    </div>
  );
}

function Status({ view, isSolverOn }: { view: TableView; isSolverOn: boolean }): JSX.Element {
  const { result, board, analysis } = view;
  const side = result === "draw" ? undefined : (result ?? board.toMove);
  const finding = analysis?.text ?? t("site-solver-thinking");
  const { rules, connect } = board;
  const facts = [
    finding,
    rules !== "standard" && t("rules-name", { rules }),
    connect !== 4 && t("site-in-a-row", { connect }),
  ];
  const detail = result ? undefined : isSolverOn ? facts.filter(Boolean).join(" · ") : view.goal;
  return (
    <Headline picture={side && <DiscIcon side={side} />} detail={detail}>
      {view.headline}
    </Headline>
  );
}
