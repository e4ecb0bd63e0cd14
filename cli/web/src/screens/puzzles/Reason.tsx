import type { JSX } from "preact";
import { notify } from "../../app/notices";
import { MiniBoard } from "../../board";
import type { PuzzleView } from "../../engine";
import { t } from "../../say";
import { Button, Panel } from "../../ui";

/** Why the first move of a solved puzzle was right. */
export function Reason(props: { puzzle: PuzzleView; onAgain: () => void }): JSX.Element {
  const { theme, reason, solution } = props.puzzle;
  return (
    <Panel title={theme.title}>
      <div class="puzzle-reason">
        <MiniBoard {...solution} label={t("site-puzzle-solution")} />
        <p>{reason}</p>
      </div>
      <div class="row">
        <Button icon="again" onClick={props.onAgain}>
          {t("site-puzzle-replay")}
        </Button>
        <Button icon="copy" onClick={() => void copyLink()}>
          {t("site-puzzle-copy")}
        </Button>
      </div>
    </Panel>
  );
}

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    notify(t("site-puzzle-copied"));
  } catch {
    notify(t("site-puzzle-copy-refused"));
  }
}
