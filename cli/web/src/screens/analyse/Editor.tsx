import "./editor.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../app/notices";
import { type Cell, EditorBoard, other, type Rules, type Side } from "../../board";
import { type BoardView, type EditorView, type Outcome, outcomeOf, wasm } from "../../engine";
import { t } from "../../say";
import { callFormats, useReply } from "../../share/formats";
import { summarize } from "../../share/summary";
import { recall, remember } from "../../storage";
import { Button, Choice, Icon, Panel, SizeFields, Stage, type TypedSize, useKeys } from "../../ui";
import { sizeOf, typedSize } from "../play/setup";
import { type Input, useIncoming } from "./input";
import { OpenDialog } from "./OpenDialog";
import { SIDE_OPTIONS } from "./sides";

/** The search for a move order waits until the user pauses. */
const PAUSE_MS = 300;
const DRAFT_VERSION = 1;

const BRUSHES = [
  ...SIDE_OPTIONS,
  { value: null, picture: <Icon name="close" />, label: t("site-editor-erase") },
];

type Disc = Cell & { side: Side };

/** The discs outside the size are kept, so that a board that shrinks and grows loses none. */
interface Draft {
  version: number;
  discs: Disc[];
  size: TypedSize;
  /** The last size that was possible, at which the board is drawn. */
  shape: { width: number; height: number };
  toMove: Side;
  rules?: Rules;
}

interface EditorProps {
  from: BoardView;
  onDone: (saved: string) => void;
  onCancel: () => void;
}

/** Sets up any discs, and says whether they are a position. */
export function Editor({ from, onDone, onCancel }: EditorProps): JSX.Element {
  const [drafts, setDrafts] = useState(() => {
    const kept = recall<Draft>("draft");
    return kept?.version === DRAFT_VERSION ? [draftOf(from), kept] : [draftOf(from)];
  });
  const draft = drafts.at(-1)!;
  const { discs, size, shape } = draft;
  const change = (part: Partial<Draft>): void => setDrafts([...drafts, { ...draft, ...part }]);
  const undo = (): void => setDrafts(drafts.slice(0, Math.max(drafts.length - 1, 1)));
  // The position that the editor began from is kept as no draft at all.
  useLayoutEffect(() => remember("draft", drafts.length > 1 ? draft : { version: 0 }), [draft]);
  const [brush, setBrush] = useState<Side | null>("red");
  const [input, setInput] = useState<Input>();
  useIncoming(setInput);
  const takeIn = (saved: string): void => {
    const summary = summarize(saved);
    if (summary.ok) change(draftOf(summary.value.board));
  };

  const judged = judge(draft);
  const view = judged.ok ? judged.value : undefined;
  const saved = view?.saved;
  const origin = useReply(
    () => (saved ? callFormats("unreachableWarning", saved) : undefined),
    [saved],
    PAUSE_MS,
  );
  const doubt = !origin.isStale && origin.reply?.ok ? origin.reply.value : undefined;

  const cells = Array.from({ length: shape.width }, () =>
    Array<Side | null>(shape.height).fill(null),
  );
  const inside = discs.filter(({ column, row }) => column < shape.width && row < shape.height);
  for (const { column, row, side } of inside) cells[column]![row] = side;
  const count = (side: Side): number => inside.filter((disc) => disc.side === side).length;

  const pick = ({ column, row }: Cell): void => {
    const side = cells[column]?.[row] === brush ? null : brush;
    const others = discs.filter((disc) => disc.column !== column || disc.row !== row);
    change({ discs: side ? [...others, { column, row, side }] : others });
    announce(t("site-cell-content", { side: side ?? "none" }));
  };
  const resize = (part: Partial<TypedSize>): void => {
    const next = { ...size, ...part };
    const isPossible = judge({ ...draft, size: next }).ok;
    const typed = { width: Number(next.width), height: Number(next.height) };
    change({ size: next, shape: isPossible ? typed : shape });
  };
  const mirror = (): void =>
    change({ discs: inside.map((disc) => ({ ...disc, column: shape.width - 1 - disc.column })) });
  const swap = (): void =>
    change({
      discs: discs.map((disc) => ({ ...disc, side: other(disc.side) })),
      toMove: other(draft.toMove),
    });
  // A board that was left as it was keeps its moves.
  const done = (): void => void (drafts.length === 1 ? onCancel() : saved && onDone(saved));
  const pickBrush = (side: Side | null) => (): void => {
    setBrush(side);
    announce(t("site-editor-placing", { side: side ?? "none" }));
  };
  useKeys({ r: pickBrush("red"), y: pickBrush("yellow"), x: pickBrush(null), u: undo });

  const floating = view?.floating;
  const status = (
    <div
      class="editor-status"
      role="status"
      data-tone={!saved ? "bad" : doubt ? "caution" : undefined}
    >
      <Icon name={!saved ? "warning" : doubt ? "info" : "edit"} />
      <div>
        <h2 class={saved && !doubt ? undefined : "visually-hidden"}>{t("site-editor")}</h2>
        <p>
          {judged.ok ? (doubt ?? judged.value.text) : judged.refusal}
          {saved &&
            !doubt &&
            ` · ${t("site-editor-counts", { red: count("red"), yellow: count("yellow") })}`}
        </p>
      </div>
    </div>
  );
  const controls = (
    <>
      <Choice legend={t("site-editor-brush")} options={BRUSHES} value={brush} onChange={setBrush} />
      <Button icon="undo" label={t("site-undo")} disabled={drafts.length === 1} onClick={undo} />
      <Button onClick={onCancel}>{t("site-editor-cancel")}</Button>
      <Button variant="primary" icon="analyse" disabled={!saved} onClick={done}>
        {t("site-analyse")}
      </Button>
    </>
  );
  return (
    <div class="editor">
      <Stage
        status={status}
        board={
          <EditorBoard
            cells={cells}
            rules={draft.rules}
            connect={Number(size.connect)}
            winningCells={view?.winningCells}
            marks={
              floating
                ? [
                    {
                      type: "cell",
                      side: other(cells[floating.column]?.[floating.row]),
                      cell: floating,
                    },
                  ]
                : []
            }
            onPick={pick}
          />
        }
        controls={controls}
      >
        <Panel>
          <fieldset class="editor-turn" role="none" disabled={!view?.isTurnFree}>
            <Choice
              legend={view?.isTurnFree ? t("site-editor-turn") : t("site-editor-turn-forced")}
              options={SIDE_OPTIONS}
              value={view?.toMove ?? draft.toMove}
              onChange={(toMove) => change({ toMove })}
            />
          </fieldset>
          <SizeFields size={size} onChange={resize} />
          <div class="analyse-tools">
            <Button variant="quiet" icon="trash" onClick={() => change({ discs: [] })}>
              {t("site-editor-clear")}
            </Button>
            <Button variant="quiet" icon="mirror" onClick={mirror}>
              {t("site-editor-mirror")}
            </Button>
            <Button
              variant="quiet"
              icon="swap"
              aria-label={t("site-editor-swap-colours")}
              onClick={swap}
            >
              {t("site-editor-swap")}
            </Button>
          </div>
        </Panel>
      </Stage>
      {input && (
        <OpenDialog
          input={input}
          onInput={setInput}
          onOpen={takeIn}
          onClose={() => setInput(undefined)}
        />
      )}
    </div>
  );
}

function draftOf(board: BoardView): Draft {
  const discs = board.cells.flatMap((sides, column) =>
    sides.flatMap((side, row) => (side ? [{ column, row, side }] : [])),
  );
  return {
    version: DRAFT_VERSION,
    discs,
    size: typedSize(board),
    shape: { width: board.width, height: board.height },
    // Outside PopOut this counts only while the counts are equal, when the side that began is to move.
    toMove: board.rules === "popout" ? board.toMove : board.starter,
    rules: board.rules,
  };
}

function judge({ discs, size, toMove, rules = "standard" }: Draft): Outcome<EditorView> {
  const numbers = (side: Side): Uint32Array =>
    Uint32Array.from(discs.flatMap((disc) => (disc.side === side ? [disc.column, disc.row] : [])));
  return outcomeOf(() =>
    wasm.judgeDiscs(`${rules}:${sizeOf(size)}`, numbers("red"), numbers("yellow"), toMove),
  );
}
