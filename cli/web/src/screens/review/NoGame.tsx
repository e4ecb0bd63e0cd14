import type { JSX } from "preact";
import { href } from "../../app/router";
import { MiniBoard } from "../../board";
import type { SummaryView } from "../../engine";
import { gameHref } from "../../share/address";
import { summarize } from "../../share/summary";
import { showPastGames } from "../../storage";
import { allGames } from "../../storage/games";
import { Button, LinkButton, Page } from "../../ui";

/** A game between two middling levels, in which the win changes hands. */
const EXAMPLE = href("review", { v: "1", moves: "444453332343366666264572225552511111177" });

/** Offers the last game that was played, and other ways to a review. */
export function NoGame({ refusal }: { refusal?: string }): JSX.Element {
  const last = lastGame();
  return (
    <Page>
      <div class="review-start stack">
        <h2>Find out where a game turned</h2>
        <p>
          {refusal} The coach judges every move against perfect play, shows its reasons on the
          board, and lets you try your mistakes again.
        </p>
        {last && (
          <section class="panel review-last" aria-label="Your last game">
            <MiniBoard {...last.summary.board} />
            <div class="stack">
              <div>
                <h3>{last.summary.title}</h3>
                <p class="faint">{last.summary.detail}</p>
              </div>
              <LinkButton variant="primary" icon="review" href={gameHref("review", last.saved)}>
                Review your last game
              </LinkButton>
            </div>
          </section>
        )}
        <div class="row">
          {last ? (
            <Button icon="history" onClick={showPastGames}>
              Past games
            </Button>
          ) : (
            <LinkButton variant="primary" icon="play" href={href("play")}>
              Play a game
            </LinkButton>
          )}
          <LinkButton icon="review" href={EXAMPLE}>
            See an example
          </LinkButton>
        </div>
        <p class="faint">
          To review a game from elsewhere, paste it on the{" "}
          <a href={href("analyse")}>analysis board</a>.
        </p>
      </div>
    </Page>
  );
}

function lastGame(): { saved: string; summary: SummaryView } | undefined {
  for (const { value: record } of allGames()) {
    const summary = record && summarize(record.saved);
    if (record && summary?.ok && !summary.value.isEmpty) {
      return { saved: record.saved, summary: summary.value };
    }
  }
  return undefined;
}
