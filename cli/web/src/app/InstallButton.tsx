import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../say";
import { Button } from "../ui";

type Offer = Event & { prompt: () => Promise<unknown> };

const offer = signal<Offer | undefined>();
addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner would cover the board.
  event.preventDefault();
  offer.value = event as Offer;
});
addEventListener("appinstalled", () => (offer.value = undefined));

/** Installs the site as an app, where the browser lets a page offer that. */
export function InstallButton(): JSX.Element | null {
  const install = (): void => {
    void offer.value?.prompt();
    offer.value = undefined;
  };
  if (!offer.value) return null;
  return <Button variant="quiet" icon="download" label={t("site-install")} onClick={install} />;
}
