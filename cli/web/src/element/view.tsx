// What <connect4-board> shows. The npm package bundles this, and holds the game.

import { type JSX, render } from "preact";
import type * as api from "../../../js/ts/board";
import { Board } from "../board/Board";
import board from "../board/board.css?inline";
import drawing from "../board/drawing.css?inline";
import paints from "../board/paints.css?inline";
import { other } from "../board/side";
import element from "./element.css?inline";
import { Root, t } from "./host";

// Unlike a <style>, a sheet needs no permission from the page's security policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(paints + board + drawing + element);

export const draw: typeof api.draw = (root, view) => {
  root.adoptedStyleSheets = [sheet];
  const content =
    typeof view === "string" ? <p role="alert">{view}</p> : view && <Game {...view} />;
  render(<Root.Provider value={root}>{content}</Root.Provider>, root);
};

function Game({ scores, ...view }: api.View): JSX.Element {
  const { lastMove, lastPop, cells, toMove } = view;
  const cell = lastMove && t("cell", { column: lastMove.column + 1, row: lastMove.row + 1 });
  return (
    <>
      <Board {...view} above={scores && ((column) => <Score score={scores[column]} />)} />
      <p class="spoken" role="status">
        {lastPop !== null && t("played-pop", { side: other(toMove), column: lastPop + 1 })}
        {cell && t("played", { side: cells[lastMove.column]![lastMove.row]!, cell })}
      </p>
    </>
  );
}

function Score({ score }: { score: number | null | undefined }): JSX.Element | null {
  if (score === undefined) return null;
  if (score === null) return <b part="score">?</b>;
  const verdict = score > 0 ? "win" : score < 0 ? "loss" : "draw";
  return (
    <b part={`score ${verdict}`}>
      {score > 0 ? `+${score}` : score}
      <small>{t("verdict", { verdict })}</small>
    </b>
  );
}
