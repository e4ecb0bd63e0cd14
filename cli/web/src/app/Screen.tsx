import type { ComponentType, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { DiscIcon } from "../board";
import { loadMessages, t } from "../say";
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
      loadMessages(name).then<{ default: ComponentType }>(screens[name]),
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
      <Trouble title={t("site-crash")} action={tryAgain(reload)}>
        {crash instanceof Error ? crash.message : t("site-crash-unknown")}
      </Trouble>
    );
  }
  if (Content) return <Content />;
  if (state === "failed") {
    return (
      <Trouble title={t("site-screen-failed")} action={tryAgain(reload)}>
        {t("site-check-connection")}
      </Trouble>
    );
  }
  if (trouble && !hasEngine) {
    return (
      <Trouble title={t("site-start-failed")} action={tryAgain(trouble.retry)}>
        {t("site-start-failed-advice")}
        <small class="faint">{trouble.message}</small>
      </Trouble>
    );
  }
  return (
    <p class="loading">
      <DiscIcon side="red" /> {t("site-loading")}
    </p>
  );
}

function tryAgain(run: () => void): JSX.Element {
  return (
    <Button variant="primary" icon="again" onClick={run}>
      {t("site-try-again")}
    </Button>
  );
}
