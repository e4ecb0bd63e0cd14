import type { JSX } from "preact";
import type { Tone } from "../../app/Remarks";
import type { Judgement } from "../../engine";
import { Icon, type IconName } from "../../ui";

/** Each judgement has a sign of its own, so that none depends on its colour. */
export const LOOKS: Record<Judgement, { label: string; icon: IconName; tone?: Tone }> = {
  best: { label: "Best", icon: "check", tone: "good" },
  slower: { label: "Slower", icon: "hourglass", tone: "caution" },
  blunder: { label: "Blunder", icon: "warning", tone: "bad" },
  unknown: { label: "Unknown", icon: "question" },
};

/** A judgement's sign and name. There is no judgement while the move waits for its turn. */
export function Badge({ judgement }: { judgement: Judgement | null }): JSX.Element {
  if (!judgement) return <span class="review-badge">Judging…</span>;
  const { label, icon, tone } = LOOKS[judgement];
  return (
    <span class="review-badge" data-tone={tone}>
      <Icon name={icon} />
      {label}
    </span>
  );
}
