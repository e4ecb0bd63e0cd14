import type { JSX } from "preact";
import { href } from "../../app/router";
import { MiniBoard } from "../../board";
import type { SummaryView } from "../../engine";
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
        <h2>Find out where a game turned</h2>
        <p>
          {refusal} The coach judges every move against perfect play, shows its reasons on the
          board, and lets you try your mistakes again.
        </p>
        {offer && (
          <div class="panel review-offer">
            <MiniBoard {...offer.summary.board} />
            <div>
              <h3>{offer.summary.title}</h3>
              <p class="faint">{offer.summary.detail}</p>
            </div>
            <LinkButton variant="primary" icon="review" href={gameHref("review", offer.saved)}>
              {last ? "Review your last game" : "Review this example"}
            </LinkButton>
          </div>
        )}
        <div class="row">
          <LinkButton icon="play" href={href("play")}>
            Play a game
          </LinkButton>
          {last && (
            <Button icon="history" onClick={showPastGames}>
              Past games
            </Button>
          )}
        </div>
        <p class="faint">
          To review a game from elsewhere, open it on the{" "}
          <a href={href("analyse")}>analysis board</a>.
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
