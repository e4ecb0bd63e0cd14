import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../../app/notices";
import { Board, other, type Side } from "../../board";
import { type ClockAnswer, LiveTable, type TableView } from "../../engine";
import { t } from "../../say";
import { gameHref } from "../../share/address";
import { keepGame } from "../../storage/games";
import { Button, Dialog, LinkButton, Stage } from "../../ui";
import { Status } from "../play/Status";

/** It knows the rules and the words. It is never shown, so it never thinks, and gives no hint. */
export const rules = new LiveTable();

export function viewOf(saved: string): TableView {
  rules.act((game) => game.load(saved));
  return rules.view.peek();
}

interface TableProps {
  saved: string;
  view: TableView;
  /** A spectator has no side. */
  you: Side | undefined;
  names: Record<Side, string>;
  canAct: boolean;
  clock?: ClockAnswer | null;
  /** These take the place of what is usually said. */
  headline?: string | false;
  detail?: string | false;
  onDrop: (column: number) => void;
  onSwap: () => void;
  onResign?: () => void;
  /** The buttons before Resign, or those after Review once the game is over. */
  controls: ComponentChildren;
  /** It takes the place of all the buttons. */
  prompt?: ComponentChildren;
  children: ComponentChildren;
}

/** The board of a game with a distant friend, as one of them or a spectator sees it. */
export function Table(props: TableProps): JSX.Element {
  const { saved, view, you, names, canAct } = props;
  const { board, result, opening, seat } = view;
  const [isResigning, setResigning] = useState(false);
  const headline = props.headline || headlineOf(props);

  const before = useRef(view.moves.ply);
  useEffect(() => {
    const isNew = view.moves.ply > before.current;
    const last = isNew && board.lastMove;
    before.current = view.moves.ply;
    if (isNew && board.lastPop !== null) {
      announce(t("played-pop", { side: other(board.toMove), column: board.lastPop + 1 }));
    }
    if (last) {
      const cell = t("cell", { column: last.column + 1, row: last.row + 1 });
      announce(t("played", { side: board.cells[last.column]![last.row]!, cell }));
    }
    if (!result) announce(headline);
    else if (you) keepGame(saved);
  }, [saved, headline]);

  const resign = (): void => {
    setResigning(false);
    props.onResign?.();
  };
  const controls = (
    <>
      {result && (
        <LinkButton variant="primary" icon="review" href={gameHref("review", saved)}>
          {t("site-review")}
        </LinkButton>
      )}
      {canAct && opening?.canSwap && (
        <Button variant="primary" icon="swap" onClick={props.onSwap}>
          {t("site-swap")}
        </Button>
      )}
      {props.prompt || props.controls}
      {!props.prompt && !result && props.onResign && (
        <Button icon="flag" onClick={() => setResigning(true)}>
          {t("site-resign")}
        </Button>
      )}
    </>
  );
  const advice = (seat === you || !opening?.isUnderWay) && opening?.advice;
  const side = you && t("site-you-play", { side: you, name: names[other(you)] });
  const detail = props.detail || view.ending || (!result && (advice || side || view.goal));
  return (
    <>
      <Stage
        status={<Status view={view} headline={headline} detail={detail} clock={props.clock} />}
        board={
          <Board
            {...board}
            playable={canAct ? view.playable : []}
            onDrop={props.onDrop}
            takesArrows
          />
        }
        controls={controls}
      >
        {props.children}
      </Stage>
      {isResigning && !result && (
        <Dialog
          title={t("site-resign")}
          onClose={() => setResigning(false)}
          actions={<Button onClick={resign}>{t("site-resign-yes")}</Button>}
        >
          <p>{t("site-resign-question")}</p>
        </Dialog>
      )}
    </>
  );
}

function headlineOf({ view, you, names }: TableProps): string {
  const { result, seat } = view;
  if (result === "draw") return view.headline;
  if (result && !you) return t("site-name-has-won", { name: names[result] });
  if (result) return result === you ? t("you-have-won") : t("you-have-lost");
  if (seat !== you) return t("site-name-to-move", { name: names[seat] });
  return view.opening?.isUnderWay ? view.headline : t("your-move");
}

/** Each player's name, or else their colour. */
export function namesOf(name: (side: Side) => string | undefined): Record<Side, string> {
  const named = (side: Side): string => name(side) || t("side", { side });
  return { red: named("red"), yellow: named("yellow") };
}
