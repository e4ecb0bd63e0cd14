import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../app/notices";
import { navigate } from "../../app/router";
import { Board, DiscIcon } from "../../board";
import type { TableView } from "../../engine";
import { ShareDialog } from "../../share";
import { gameHref } from "../../share/address";
import { settings, showPastGames } from "../../storage";
import { Button, Headline, Stage, useKeyHandler, useKeys } from "../../ui";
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
  [["1", "2", "…"], "Drop a disc. On a wide board, type both digits, or one and Enter"],
  [["←", "→"], "Step back and forward. Once the board has the focus, aim"],
  [["Home", "End"], "Go to the start or the end"],
  [["↑", "↓"], "Switch to another variation of this move"],
  [["B"], "Play the best move"],
  [["Delete"], "Delete this move and all that follows it"],
  [["L"], "Turn the solver on or off"],
  [["O"], "Open a position. You can also paste one, or drop a file, anywhere"],
  [["E"], "Edit the board"],
  [["N"], "New board"],
  [["S"], "Share or export"],
  [["P"], "Play on against the computer"],
  [["V"], "Review the game"],
  [["?"], "List the keys"],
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
    if (analysis?.finished) announce(`${analysis.text}.`);
  }, [analysis?.finished, board.position]);
  useIncoming(setDialog);

  const length = moves.lines[moves.line]?.moves.length ?? 0;
  const proved = analysis?.bestLine[0] ?? analysis?.columns.findIndex((column) => column?.best);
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

  const [isAtStart, isAtEnd] = [moves.ply === 0, moves.ply === length];
  const controls = (
    <>
      <Button icon="first" label="Start" disabled={isAtStart} onClick={() => goTo(0)} />
      <Button
        icon="previous"
        label="Back"
        disabled={isAtStart}
        onClick={() => goTo(moves.ply - 1)}
      />
      <Button icon="star" disabled={advised === undefined} onClick={playBest}>
        {best === undefined && advised !== undefined ? "Guess" : "Best"}
      </Button>
      <Button icon="next" label="Forward" disabled={isAtEnd} onClick={() => goTo(moves.ply + 1)} />
      <Button icon="last" label="End" disabled={isAtEnd} onClick={() => goTo(length)} />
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
            Open
          </Button>
          <Button variant="quiet" icon="edit" onClick={onEdit}>
            Edit
          </Button>
          <Button variant="quiet" icon="plus" onClick={() => setDialog("new")}>
            New
          </Button>
          <Button variant="quiet" icon="share" onClick={() => setDialog("share")}>
            Share
          </Button>
        </div>
        <MoveList moves={moves}>
          <Button icon="computer" disabled={!!result} onClick={playOn}>
            Play on
          </Button>
          <Button icon="review" disabled={length === 0} onClick={review}>
            Review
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
            Save
          </Button>
          <Button variant="quiet" icon="history" onClick={showPastGames}>
            Past games
          </Button>
          <Button variant="quiet" icon="keyboard" onClick={() => setDialog("keys")}>
            Keys
          </Button>
        </div>
      </Stage>
      {typeof dialog === "object" && (
        <OpenDialog input={dialog} onInput={setDialog} onClose={close} />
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
  const finding = analysis?.text ?? "Thinking";
  const rule = board.connect === 4 ? "" : ` · ${board.connect} in a row`;
  const detail = result ? undefined : isSolverOn ? finding + rule : view.goal;
  return (
    <Headline picture={side && <DiscIcon side={side} />} detail={detail}>
      {view.headline}
    </Headline>
  );
}
