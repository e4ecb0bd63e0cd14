import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../say";
import { Button } from "./Button";

interface DialogProps {
  title: string;
  /** Called on Escape and by the close button. The caller then stops rendering the dialog. */
  onClose: () => void;
  /** The buttons at the foot, which stay in view. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is rendered. On a phone it is a bottom sheet. */
export function Dialog({ title, onClose, actions, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing before the element goes gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={element} class="dialog" aria-labelledby={titleId} onClose={onClose}>
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button variant="quiet" icon="close" label={t("site-close")} onClick={onClose} />
      </header>
      <div class="dialog-body stack">{children}</div>
      {actions && <footer class="row">{actions}</footer>}
    </dialog>
  );
}
