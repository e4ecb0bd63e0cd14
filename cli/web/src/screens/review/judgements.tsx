import type { JSX } from "preact";
import type { Tone } from "../../app/Remarks";
import type { Judgement } from "../../engine";
import { t } from "../../say";
import { Icon, type IconName } from "../../ui";

/** Each judgement has a sign of its own, so that none depends on its colour. */
export const LOOKS: Record<Judgement, { icon: IconName; tone?: Tone }> = {
  best: { icon: "check", tone: "good" },
  slower: { icon: "hourglass", tone: "caution" },
  blunder: { icon: "warning", tone: "bad" },
  unknown: { icon: "question" },
};

/** A judgement's sign and name. There is no judgement while the move waits for its turn. */
export function Badge({ judgement }: { judgement: Judgement | null }): JSX.Element {
  const label = t("site-review-judgement", { judgement: judgement ?? "none" });
  if (!judgement) return <span class="review-badge">{label}</span>;
  const { icon, tone } = LOOKS[judgement];
  return (
    <span class="review-badge" data-tone={tone}>
      <Icon name={icon} />
      {label}
    </span>
  );
}
