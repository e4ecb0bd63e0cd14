import type { ComponentType, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { DiscIcon } from "../board";
import { loadMessages } from "../say";
import { awaitPart, Button } from "../ui";
import { screens, type ScreenName } from "./screens";
import { isStarted, startTrouble } from "./start";
import { Trouble } from "./Trouble";

const loaded = new Map<ScreenName, ComponentType>();

const reload = (): void => location.reload();

/** A screen, once it and the engine have arrived. Until then, it says what they are doing. */
export function Screen({ name }: { name: ScreenName }): JSX.Element {
  const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
  const [crash] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  const hasEngine = isStarted.value;
  useLayoutEffect(() => {
    if (!hasEngine) return;
    return awaitPart(
      Promise.all([screens[name].load(), loadMessages(name)]).then(([module]) => module),
      (Content) => {
        loaded.set(name, Content);
        setState("loaded");
      },
      () => setState("failed"),
    );
  }, [name, hasEngine]);
  // A browser may remember that a module failed, so only a reload is sure to ask for it again.
  useLayoutEffect(() => {
    if (state === "failed") addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, [state]);

  const Content = loaded.get(name);
  const trouble = startTrouble.value;
  if (crash) {
    return (
      <Trouble title="Something went wrong" action={tryAgain(reload)}>
        {crash instanceof Error ? crash.message : "This screen could not be drawn."}
      </Trouble>
    );
  }
  if (Content) return <Content />;
  if (state === "failed") {
    return (
      <Trouble title="This screen could not be downloaded" action={tryAgain(reload)}>
        Check your connection.
      </Trouble>
    );
  }
  if (trouble && !hasEngine) {
    return (
      <Trouble title="The game could not be loaded" action={tryAgain(trouble.retry)}>
        It will be tried again. Check your connection, and that your browser is up to date.
        <small class="faint">{trouble.message}</small>
      </Trouble>
    );
  }
  return (
    <p class="loading">
      <DiscIcon side="red" /> Loading
    </p>
  );
}

function tryAgain(run: () => void): JSX.Element {
  return (
    <Button variant="primary" icon="again" onClick={run}>
      Try again
    </Button>
  );
}
