import type { JSX } from "preact";
import { DiscIcon, type Side } from "../../board";
import type { TableView } from "../../engine";
import { t } from "../../say";

/** The two players, and the games that each has won. */
export function Scoreboard({ view }: { view: TableView }): JSX.Element {
  const { players, tally, seat, result } = view;
  const player = (side: Side): JSX.Element => (
    <div class={!result && seat === side ? "is-to-move" : undefined}>
      <dt>
        <DiscIcon side={side} /> {players[side].name}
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
