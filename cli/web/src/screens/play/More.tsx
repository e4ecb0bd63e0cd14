import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../say";
import { Button, useKeys } from "../../ui";
import { type KeyList, KeysDialog } from "./KeysDialog";

/** The quiet buttons at the foot of a screen. The last of them lists its `keys`, as does `?`. */
export function More(props: { keys: KeyList; children?: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  useKeys({ "?": () => setOpen(true) });
  return (
    <>
      <div class="play-more row">
        {props.children}
        <Button variant="quiet" icon="keyboard" onClick={() => setOpen(true)}>
          {t("window-help")}
        </Button>
      </div>
      {isOpen && <KeysDialog list={props.keys} onClose={() => setOpen(false)} />}
    </>
  );
}
