import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../say";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

/** The milliseconds after which a part of the site that has not arrived is said to have failed. */
const PATIENCE = 60_000;

/**
 * Waits for a part of the site that is being imported, and returns what stops the clock. An import
 * that has stalled never fails by itself, and cannot be ended, so `onLoad` may follow `onFail`.
 */
export function awaitPart<Part>(
  importing: Promise<{ default: Part }>,
  onLoad: (part: Part) => void,
  onFail: () => void,
): () => void {
  const timer = setTimeout(onFail, PATIENCE);
  const stop = (): void => clearTimeout(timer);
  importing.finally(stop).then((module) => onLoad(module.default), onFail);
  return stop;
}

/** A dialog that is downloaded when it is first opened. */
export function lazyDialog<Props extends { onClose: () => void }>(
  title: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => JSX.Element | null {
  const loaded = signal<ComponentType<Props> | "failed" | undefined>();
  return function LazyDialog(props) {
    useLayoutEffect(() => {
      return awaitPart(
        load(),
        (Content) => (loaded.value = Content),
        () => (loaded.value = "failed"),
      );
    }, []);
    const Content = loaded.value;
    if (Content !== "failed") return Content ? <Content {...props} /> : null;
    // A browser may remember that a module failed, so only a reload is sure to ask for it again.
    const reload = (
      <Button variant="primary" icon="again" onClick={() => location.reload()}>
        {t("site-reload")}
      </Button>
    );
    return (
      <Dialog title={title} onClose={props.onClose} actions={reload}>
        <p role="alert">{t("site-part-not-downloaded")}</p>
      </Dialog>
    );
  };
}
