import type { JSX } from "preact";
import { DiscIcon } from "../../board";
import type { Judgement, ReviewView, TableView } from "../../engine";
import { t } from "../../say";
import { Button, Icon, Panel } from "../../ui";
import { LOOKS } from "./judgements";

const SIDES = ["red", "yellow"] as const;

interface SummaryProps {
  review: ReviewView;
  players: TableView["players"];
  onShow: (ply: number) => void;
  onLookAgain: () => void;
}

/** Where the game turned, and how well each side played. */
export function Summary({ review, players, onShow, onLookAgain }: SummaryProps): JSX.Element {
  const { accuracy, turningText, turningPly, shortfall, progress } = review;
  const hasUnknown = !progress && SIDES.some((side) => accuracy[side].unknown > 0);
  const rows = (Object.keys(LOOKS) as Judgement[]).filter((row) => row !== "unknown" || hasUnknown);
  return (
    <>
      {turningPly ? (
        <button type="button" class="panel review-turn" onClick={() => onShow(turningPly)}>
          <span>{turningText}</span>
          <Icon name="next" />
        </button>
      ) : (
        <p class="panel review-turn">{turningText ?? t("site-review-seeking-turn")}</p>
      )}
      {shortfall && (
        <Panel tone="caution">
          <p>{shortfall}</p>
          <div class="row">
            <Button icon="again" onClick={onLookAgain}>
              {t("site-review-look-again")}
            </Button>
          </div>
        </Panel>
      )}
      <section class="panel" aria-label={t("panel-accuracy")}>
        <table class="review-accuracy">
          <thead>
            <tr>
              <td />
              {SIDES.map((side) => (
                <th key={side} scope="col">
                  <DiscIcon side={side} /> {players[side].name}
                  {players[side].name !== t("side", { side }) && (
                    <span class="visually-hidden">, {t("disc", { side })}</span>
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr class="review-share">
              <th scope="row">
                {t("panel-accuracy")}{" "}
                <small class="faint" title={t("site-review-weighted-help")}>
                  {t("site-review-weighted")}
                </small>
              </th>
              {SIDES.map((side) => (
                <td key={side}>{accuracy[side].weighted}</td>
              ))}
            </tr>
            {rows.map((row) => (
              <tr key={row} data-tone={LOOKS[row].tone}>
                <th scope="row">
                  <Icon name={LOOKS[row].icon} /> {t("site-review-judgement", { judgement: row })}
                </th>
                {SIDES.map((side) => (
                  <td key={side}>{accuracy[side][row]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
