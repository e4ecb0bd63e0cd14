import { lazyDialog } from "../ui";

/** A game's link, its position as text, its picture and its saved game. */
export const ShareDialog = lazyDialog("Share", () => import("./ShareDialog"));
