import type { JSX } from "preact";
import { DiscIcon, type Side } from "../../board";
import { t } from "../../say";

interface ScoreboardProps {
  names: Record<Side, string>;
  tally: Record<Side | "draws", number>;
  toAct: Side | null;
}

/** The two players, and the games that each has won. */
export function Scoreboard({ names, tally, toAct }: ScoreboardProps): JSX.Element {
  const player = (side: Side): JSX.Element => (
    <div class={toAct === side ? "is-to-move" : undefined}>
      <dt>
        <DiscIcon side={side} /> <bdi>{names[side]}</bdi>
        <span class="visually-hidden">{t("site-score-wins", { side })}</span>
      </dt>
      <dd>{tally[side]}</dd>
    </div>
  );
  return (
    <section class="panel play-score" aria-label={t("site-score")}>
      <dl class="scoreboard">
        {player("red")}
        <div class="scoreboard-draws">
          <dt>{t("site-score-draws")}</dt>
          <dd>{tally.draws}</dd>
        </div>
        {player("yellow")}
      </dl>
    </section>
  );
}
