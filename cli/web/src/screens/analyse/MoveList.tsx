import "./moves.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { DiscIcon, moveOf, moveText } from "../../board";
import type { MovesView } from "../../engine";
import { t } from "../../say";
import { Button, Panel } from "../../ui";
import { deleteMove, goTo, promote } from "./study";
import { ownerOfPlace } from "./tree";

/** Deeper variations are indented no further, so that they keep some room. */
const DEEPEST_INDENT = 4;

/** The main line, with each variation under the move that it replaces. `children` are buttons. */
export function MoveList(props: {
  moves: MovesView;
  width: number;
  children: ComponentChildren;
}): JSX.Element {
  const { moves, width, children } = props;
  const list = useRef<HTMLDivElement>(null);
  // The view is made anew for each result of the solver, which changes nothing here.
  const content = JSON.stringify(moves);
  const tree = useMemo(
    () => <Line moves={moves} width={width} index={0} depth={0} />,
    [content, width],
  );

  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!box || !current) return;
    // Only the list scrolls, because the board must stay in view.
    box.scrollTop = current.offsetTop - (box.clientHeight - current.offsetHeight) / 2;
    if (box.contains(document.activeElement)) current.focus({ preventScroll: true });
  }, [content]);

  const actions = (
    <>
      <Button
        variant="quiet"
        icon="up"
        label={t("site-analyse-promote")}
        disabled={moves.line === 0}
        onClick={promote}
      />
      <Button
        variant="quiet"
        icon="trash"
        label={t("site-analyse-delete")}
        disabled={moves.ply === 0}
        onClick={({ detail }) => detail <= 1 && deleteMove()}
      />
    </>
  );
  return (
    <Panel title={t("panel-moves")} actions={actions}>
      <div ref={list} class="move-list">
        {tree}
        {moves.lines.every((line) => line.moves.length === 0) && (
          <p class="faint">{t("site-analyse-no-moves")}</p>
        )}
      </div>
      <div class="analyse-onward row">{children}</div>
    </Panel>
  );
}

function Line(props: {
  moves: MovesView;
  width: number;
  index: number;
  depth: number;
}): JSX.Element {
  const { moves, width, index, depth } = props;
  const line = moves.lines[index]!;
  const isOwner = ownerOfPlace(moves) === index;
  const branches = [...moves.lines.entries()].filter(
    ([, other]) => other.parent === index && other.moves.length > other.shared,
  );
  const variationsAt = (at: number): JSX.Element[] =>
    branches
      .filter(([, other]) => other.shared === at)
      .map(([other]) => (
        <Line key={`line ${other}`} moves={moves} width={width} index={other} depth={depth + 1} />
      ));

  const items = line.moves.flatMap((column, at) => {
    if (at < line.shared) return [];
    const [number, side] = [moves.firstNumber + at, moves.sides[at]!];
    const isCurrent = isOwner && at + 1 === moves.ply;
    // Tab stops at one move, and the arrow keys lead to the others.
    const isStop = isCurrent || (moves.ply === 0 && index === 0 && at === 0);
    const move = (
      <button
        key={at}
        type="button"
        class="move-chip"
        tabIndex={isStop ? 0 : -1}
        aria-label={t("site-analyse-move", { number, side, ...moveOf(column, width) })}
        aria-current={isCurrent ? "step" : undefined}
        onClick={() => goTo(at + 1, index)}
      >
        <small>{number}.</small>
        <DiscIcon side={side} />
        {moveText(column, width)}
      </button>
    );
    return [move, ...variationsAt(at)];
  });
  const isIndented = depth > 0 && depth <= DEEPEST_INDENT;
  return (
    <div
      class={isIndented ? "move-line is-indented" : "move-line"}
      role="group"
      aria-label={line.name}
    >
      {items}
      {variationsAt(line.moves.length)}
    </div>
  );
}
