import { t } from "../say";
import { lazyDialog } from "../ui";

/** A game's link, its position as text, its picture and its saved game. */
export const ShareDialog = lazyDialog(t("site-share"), () => import("./ShareDialog"));
