import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { announce } from "../../app/notices";
import { DiscIcon, moveOf, moveText, other } from "../../board";
import type { AnalysisView, BoardView, ColumnView, TableView } from "../../engine";
import { t } from "../../say";
import { settings } from "../../storage";
import { Button, Panel } from "../../ui";
import { lookOf } from "./ColumnLabel";
import { play, table } from "./study";

export function toggleSolver(): void {
  settings.update((all) => ({ ...all, solver: !all.solver }));
  announce(settings.value.solver ? t("site-solver-on") : t("site-solver-off"));
}

interface SolverProps {
  view: TableView;
  /** Asks for so many moves of the best line to be drawn on the board. */
  onPreview: (count: number) => void;
}

/** Every column's result in words, and the best line. */
export function Solver({ view, onPreview }: SolverProps): JSX.Element {
  const { analysis, result } = view;
  const isOn = settings.value.solver;
  const isThinking = isOn && !result && !analysis?.finished;
  const isOpen = !!analysis?.columns.some((column) => column && !column.exact);
  const body = useRef<HTMLDivElement>(null);
  /** Plays, and keeps the keyboard in this panel although its buttons go. */
  const choose = (columns: number[]): void => {
    body.current?.focus({ preventScroll: true });
    play(...columns);
    // On a phone this panel lies below the board.
    document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  };

  const actions = (
    <>
      {isThinking && <span class="solver-state faint">{t("site-solver-thinking")}</span>}
      <input
        type="checkbox"
        role="switch"
        class="solver-switch"
        aria-label={t("site-solver")}
        checked={isOn}
        onChange={toggleSolver}
      />
    </>
  );
  return (
    <Panel title={t("site-solver")} actions={actions}>
      <div ref={body} class={isOn && !result ? "solver stack" : "stack"} tabIndex={-1}>
        {!isOn && <p class="faint">{t("site-solver-off-advice")}</p>}
        {isOn && result && <p class="faint">{t("site-solver-game-over")}</p>}
        {analysis && <Results board={view.board} analysis={analysis} onChoose={choose} />}
        {analysis && isOpen && <p class="solver-state faint">{t("site-solver-legend")}</p>}
        {analysis?.finished && isOpen && (
          <Button icon="history" onClick={() => table.act((game) => game.thinkLonger())}>
            {t("site-solver-longer")}
          </Button>
        )}
        {analysis && analysis.bestLine.length > 0 && (
          <BestLine
            board={view.board}
            analysis={analysis}
            onChoose={choose}
            onPreview={onPreview}
          />
        )}
      </div>
    </Panel>
  );
}

interface PartProps {
  board: BoardView;
  analysis: AnalysisView;
  onChoose: (columns: number[]) => void;
}

/** The columns from the best to the worst, with those of one result together. */
function Results({ board, analysis, onChoose }: PartProps): JSX.Element {
  const all = analysis.columns.flatMap((view, column) => (view ? [{ view, column }] : []));
  const groups = new Map<string, { view: ColumnView; isGuess: boolean; columns: number[] }>();
  const rank = ({ view, column }: (typeof all)[number]): number =>
    2 * view.rank + Number(column === analysis.guess);
  all.sort((one, two) => rank(two) - rank(one));
  for (const { view, column } of all) {
    const isGuess = column === analysis.guess;
    const key = [view.text, view.exact, view.best, isGuess].join();
    if (!groups.has(key)) groups.set(key, { view, isGuess, columns: [] });
    groups.get(key)!.columns.push(column);
  }
  return (
    <ul class="solver-results" aria-label={t("site-solver-results")}>
      {[...groups].map(([key, { view, isGuess, columns }]) => (
        <li key={key}>
          <p>
            {view.text}
            {view.best && <em> {t("site-solver-best")}</em>}
            {isGuess && <em> {t("site-solver-best-guess")}</em>}
          </p>
          <div>
            {columns
              .sort((one, two) => one - two)
              .map((column) => (
                <button
                  key={column}
                  type="button"
                  class="result-chip"
                  {...lookOf(view, isGuess)}
                  aria-label={t("site-play-move", moveOf(column, board.width))}
                  onClick={() => onChoose([column])}
                >
                  {moveText(column, board.width)}
                </button>
              ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

function BestLine(props: PartProps & Pick<SolverProps, "onPreview">): JSX.Element {
  const { board, analysis, onChoose, onPreview } = props;
  const sides = [board.toMove, other(board.toMove)];
  const line = analysis.bestLine;
  const title = analysis.bestLineProved ? t("site-solver-line") : t("site-solver-expected-line");
  // Tab stops at one move, and the arrow keys walk along the line.
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
    if (by === 0 || event.altKey) return;
    event.preventDefault();
    const { nextElementSibling, previousElementSibling } = event.target as Element;
    const next = by > 0 ? nextElementSibling : previousElementSibling;
    if (next instanceof HTMLButtonElement) next.focus();
  };
  return (
    <div class="best-line">
      <h3>{title}</h3>
      <div
        class="move-line"
        role="toolbar"
        aria-label={title}
        onKeyDown={onKeyDown}
        onPointerLeave={() => onPreview(0)}
      >
        {line.map((column, at) => (
          <button
            key={at}
            type="button"
            class="move-chip"
            tabIndex={at === 0 ? 0 : -1}
            aria-label={t("site-solver-line-step", {
              step: at + 1,
              side: sides[at % 2]!,
              ...moveOf(column, board.width),
            })}
            onPointerMove={() => onPreview(at + 1)}
            onFocus={() => onPreview(at + 1)}
            onBlur={() => onPreview(0)}
            onClick={() => onChoose(line.slice(0, at + 1))}
          >
            <DiscIcon side={sides[at % 2]!} />
            {moveText(column, board.width)}
          </button>
        ))}
        {!analysis.bestLineComplete && <span class="faint">{t("site-solver-line-goes-on")}</span>}
      </div>
    </div>
  );
}
