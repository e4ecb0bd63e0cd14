import type { JSX } from "preact";
import { Dialog } from "../../ui";

export type KeyList = [keys: string[], action: string][];

const KEYS: KeyList = [
  [["1", "2", "…"], "Drop a disc. On a wide board, type both digits, or one and Enter"],
  [["←", "→"], "Aim"],
  [["Enter", "Space", "↓"], "Drop where you aim"],
  [["U", "R"], "Undo, redo"],
  [["H"], "Hint: first the idea, then the column"],
  [["N"], "New game"],
  [["V"], "Review the game"],
  [["A"], "Analyse the position"],
  [["?"], "List the keys"],
];

export function KeysDialog(props: { list?: KeyList; onClose: () => void }): JSX.Element {
  const { list = KEYS, onClose } = props;
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl class="play-keys" tabIndex={0}>
        {list.map(([keys, action]) => (
          <div key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
