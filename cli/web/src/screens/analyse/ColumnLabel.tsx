import type { JSX } from "preact";
import type { AnalysisView, ColumnView } from "../../engine";
import { t } from "../../say";

const TONES = { win: "good", draw: "accent", loss: "bad" } as const;

/** A proof is filled in, a bound is outlined with dashes, and an estimate or a guess with dots. */
export function lookOf(
  view: ColumnView,
  isGuess: boolean,
): { "data-tone": string | undefined; "data-kind": string; "data-best": true | undefined } {
  return {
    "data-tone": view.verdict ? TONES[view.verdict] : isGuess ? "caution" : undefined,
    "data-kind": view.exact ? "proof" : isGuess ? "guess" : view.estimated ? "estimate" : "bound",
    "data-best": view.best || undefined,
  };
}

/** What stands over a column. A screen reader gets the whole sentence in its place. */
export function ColumnLabel(props: {
  analysis: AnalysisView | null;
  column: number;
}): JSX.Element | null {
  const view = props.analysis?.columns[props.column];
  if (!view) return null;
  const isGuess = props.analysis?.guess === props.column;
  const advice = view.best ? "best" : isGuess ? "guess" : "none";
  return (
    <span
      class="result-chip column-label"
      {...lookOf(view, isGuess)}
      role="img"
      aria-label={t("site-solver-column", { outlook: view.text, advice })}
    >
      <b>{view.label}</b>
      <b class="narrow">{view.sign}</b>
      {view.movesToWin !== null && (
        <small>
          <span>{t("forecast-in", { moves: view.movesToWin })}</span>
          <span class="narrow">{view.movesToWin}</span>
        </small>
      )}
      {isGuess && !view.estimated && (
        <small>
          <span>{t("site-solver-guess")}</span>
        </small>
      )}
    </span>
  );
}
