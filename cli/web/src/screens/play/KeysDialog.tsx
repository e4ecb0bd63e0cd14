import type { JSX } from "preact";
import { t } from "../../say";
import { Dialog } from "../../ui";

export type KeyList = [keys: string[], action: string][];

const KEYS: KeyList = [
  [["1", "2", "…"], t("site-key-digits")],
  [["←", "→"], t("site-key-aim")],
  [["Enter", "Space", "↓"], t("site-key-drop")],
  [["U", "R"], t("site-key-undo")],
  [["H"], t("site-key-hint")],
  [["N"], t("site-new-game")],
  [["V"], t("site-key-review")],
  [["A"], t("site-key-analyse")],
  [["?"], t("site-key-list")],
];

export function KeysDialog(props: { list?: KeyList; onClose: () => void }): JSX.Element {
  const { list = KEYS, onClose } = props;
  return (
    <Dialog title={t("window-help")} onClose={onClose}>
      <dl class="play-keys" tabIndex={0}>
        {list.map(([keys, action]) => (
          <div key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{t("site-key", { key })}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
