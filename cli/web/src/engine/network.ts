// Downloading the network while the game is already being played. The service worker keeps it.

import { signal } from "@preact/signals";
import address from "../../../../ai/network/standard.network?url";
import { t } from "../say";
import { download } from "./download";
import { keepTrying, type Trouble } from "./retry";
import { teach } from "./thinker";

/** Set while the network has failed to arrive. */
export const networkTrouble = signal<Trouble | undefined>();
/** Whether the worker can estimate. */
export const hasNetwork = signal(false);

export async function loadNetwork(): Promise<void> {
  const load = async (): Promise<void> => teach("network", await download(address));
  await keepTrying(load, networkTrouble, t("site-network-failed"));
  hasNetwork.value = true;
}
