import type { JSX } from "preact";
import { notify } from "../../app/notices";
import { MiniBoard } from "../../board";
import type { PuzzleView } from "../../engine";
import { Button, Panel } from "../../ui";

/** Why the first move of a solved puzzle was right. */
export function Reason(props: { puzzle: PuzzleView; onAgain: () => void }): JSX.Element {
  const { theme, reason, solution } = props.puzzle;
  return (
    <Panel title={theme.title}>
      <div class="puzzle-reason">
        <MiniBoard {...solution} label="The board after the first move, with the reason marked" />
        <p>{reason}</p>
      </div>
      <div class="row">
        <Button icon="again" onClick={props.onAgain}>
          Replay
        </Button>
        <Button icon="copy" onClick={() => void copyLink()}>
          Copy link
        </Button>
      </div>
    </Panel>
  );
}

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    notify("The link to this puzzle is copied.");
  } catch {
    notify("The browser did not allow copying. The link is in its address bar.");
  }
}
