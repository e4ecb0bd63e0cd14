import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

/** A dialog that is downloaded when it is first opened. */
export function lazyDialog<Props extends { onClose: () => void }>(
  title: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => JSX.Element | null {
  const loaded = signal<ComponentType<Props> | "failed" | undefined>();
  return function LazyDialog(props) {
    useLayoutEffect(() => {
      load().then(
        (module) => (loaded.value = module.default),
        () => (loaded.value = "failed"),
      );
    }, []);
    const Content = loaded.value;
    if (Content !== "failed") return Content ? <Content {...props} /> : null;
    // A browser may remember that a module failed, so only a reload is sure to ask for it again.
    const reload = (
      <Button variant="primary" icon="again" onClick={() => location.reload()}>
        Reload
      </Button>
    );
    return (
      <Dialog title={title} onClose={props.onClose} actions={reload}>
        <p role="alert">This part of the site could not be downloaded. Check your connection.</p>
      </Dialog>
    );
  };
}
