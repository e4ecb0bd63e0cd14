import { DiscIcon } from "../../board";
import { t } from "../../say";

/** The two sides, as the options of a choice. */
export const SIDE_OPTIONS = (["red", "yellow"] as const).map((side) => ({
  value: side,
  picture: <DiscIcon side={side} />,
  label: t("side", { side }),
}));
