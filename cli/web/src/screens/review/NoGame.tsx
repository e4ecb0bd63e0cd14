import type { JSX } from "preact";
import { href } from "../../app/router";
import { MiniBoard } from "../../board";
import type { SummaryView } from "../../engine";
import { around, t } from "../../say";
import { gameHref, linkedGame } from "../../share/address";
import { summarize } from "../../share/summary";
import { showPastGames } from "../../storage";
import { allGames } from "../../storage/games";
import { Button, LinkButton, Page } from "../../ui";

/** A game between two middling levels, in which the win changes hands. */
const EXAMPLE = "moves=444453332343366666264572225552511111177";

interface Offer {
  saved: string;
  summary: SummaryView;
}

/** Offers the last game that was played, or else an example, and other ways to a review. */
export function NoGame({ refusal }: { refusal?: string }): JSX.Element {
  const last = lastGame();
  const example = linkedGame(new URLSearchParams(EXAMPLE));
  const offer = last ?? (example?.ok ? offerOf(example.value) : undefined);
  return (
    <Page>
      <div class="review-start stack">
        <h2>{t("site-review-welcome")}</h2>
        <p>
          {refusal} {t("site-review-welcome-text")}
        </p>
        {offer && (
          <div class="panel review-offer">
            <MiniBoard {...offer.summary.board} />
            <div>
              <h3>{offer.summary.title}</h3>
              <p class="faint">{offer.summary.detail}</p>
            </div>
            <LinkButton variant="primary" icon="review" href={gameHref("review", offer.saved)}>
              {last ? t("site-review-last") : t("site-review-example")}
            </LinkButton>
          </div>
        )}
        <div class="row">
          <LinkButton icon="play" href={href("play")}>
            {t("site-play-a-game")}
          </LinkButton>
          {last && (
            <Button icon="history" onClick={showPastGames}>
              {t("site-past-games")}
            </Button>
          )}
        </div>
        <p class="faint">
          {around(
            "site-review-elsewhere",
            <a href={href("analyse")}>{t("site-review-elsewhere-link")}</a>,
          )}
        </p>
      </div>
    </Page>
  );
}

function lastGame(): Offer | undefined {
  for (const { value: record } of allGames()) {
    const offer = record && offerOf(record.saved);
    if (offer) return offer;
  }
  return undefined;
}

function offerOf(saved: string): Offer | undefined {
  const summary = summarize(saved);
  return summary.ok && !summary.value.isEmpty ? { saved, summary: summary.value } : undefined;
}
