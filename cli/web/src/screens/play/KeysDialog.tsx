import type { JSX } from "preact";
import { t } from "../../say";
import { Dialog } from "../../ui";

export type KeyList = [keys: string[], action: string][];

export function KeysDialog(props: { list: KeyList; onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t("window-help")} onClose={props.onClose}>
      <dl class="play-keys" tabIndex={0}>
        {props.list.map(([keys, action]) => (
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
