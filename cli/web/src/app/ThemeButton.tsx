import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../say";
import { settings } from "../storage";
import { Button } from "../ui";
import { announce } from "./notices";

const following = { system: "dark", dark: "light", light: "system" } as const;

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
});

/** Steps through the system's theme, dark and light. */
export function ThemeButton(): JSX.Element {
  const { theme } = settings.value;
  const step = (): void => {
    settings.update((all) => ({ ...all, theme: following[theme] }));
    announce(t("site-theme", { theme: following[theme] }));
  };
  return <Button variant="quiet" icon={theme} label={t("site-theme", { theme })} onClick={step} />;
}
