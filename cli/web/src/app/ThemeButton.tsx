import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../ui";
import { announce } from "./notices";

const following = { system: "dark", dark: "light", light: "system" } as const;

const theme = signal<keyof typeof following>("system");
effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

/** Steps through the system's theme, dark and light. */
export function ThemeButton(): JSX.Element {
  const step = (): void => {
    theme.value = following[theme.value];
    announce(`Theme: ${theme.value}`);
  };
  return (
    <Button variant="quiet" icon={theme.value} label={`Theme: ${theme.value}`} onClick={step} />
  );
}
