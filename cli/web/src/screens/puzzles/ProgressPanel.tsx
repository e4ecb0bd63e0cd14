import type { JSX } from "preact";
import { t } from "../../say";
import { type Attempt, progress } from "../../storage/puzzles";
import { Icon, type IconName, Panel } from "../../ui";
import { puzzleHref } from "./address";

const RECENT_SHOWN = 8;

/** The counts, and the latest puzzles. `current` is the address of the one on the board. */
export function ProgressPanel({ current }: { current: string | undefined }): JSX.Element {
  const { attempts, solved, unaided, streak, bestStreak } = progress.value;
  const counts = { solved, unaided, streak, bestStreak };
  return (
    <Panel title={t("site-puzzle-progress")}>
      <dl class="puzzle-counts">
        {Object.entries(counts).map(([name, count]) => (
          <div key={name}>
            <dt class="faint">{t("site-puzzle-count", { name })}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {attempts.length > 0 && (
        <ol class="puzzle-recent" aria-label={t("site-puzzle-recent")}>
          {attempts.slice(-RECENT_SHOWN).map((attempt) => {
            const { label, icon, tone } = lookOf(attempt);
            return (
              <li key={attempt.address}>
                <a
                  href={puzzleHref(attempt.address)}
                  title={label}
                  aria-label={label}
                  aria-current={attempt.address === current || undefined}
                  data-tone={tone}
                  onClick={() => scrollTo(0, 0)}
                >
                  <Icon name={icon} />
                </a>
              </li>
            );
          })}
        </ol>
      )}
    </Panel>
  );
}

function lookOf({ solved, aided }: Attempt): { label: string; icon: IconName; tone?: string } {
  if (!solved) return { label: t("site-puzzle-unsolved"), icon: "question" };
  return aided
    ? { label: t("site-puzzle-aided"), icon: "check", tone: "caution" }
    : { label: t("site-puzzle-unaided"), icon: "star", tone: "good" };
}
