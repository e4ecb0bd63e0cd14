import type { JSX } from "preact";
import type { Tone } from "../../app/Remarks";
import type { JudgedMoveView, Judgement } from "../../engine";
import { t } from "../../say";
import { Icon, type IconName } from "../../ui";

/** Each judgement has a sign of its own, so that none depends on its colour. */
export const LOOKS: Record<Judgement, { icon: IconName; tone?: Tone }> = {
  best: { icon: "check", tone: "good" },
  slower: { icon: "hourglass", tone: "caution" },
  blunder: { icon: "warning", tone: "bad" },
  unknown: { icon: "question" },
};

/** A move has no look while it waits for its turn. */
export function lookOf({ judgement, swing }: JudgedMoveView): (typeof LOOKS)[Judgement] | null {
  return swing ? { icon: "question", tone: "caution" } : judgement && LOOKS[judgement];
}

/** A judgement's sign and name. */
export function Badge({ move }: { move: JudgedMoveView }): JSX.Element {
  const look = lookOf(move);
  const isEstimated = move.judgement === "unknown" && move.estimated;
  const judgement = move.swing ? "swing" : isEstimated ? "estimated" : (move.judgement ?? "none");
  const label = t("site-review-judgement", { judgement });
  if (!look) return <span class="review-badge">{label}</span>;
  const { icon, tone } = look;
  return (
    <span class="review-badge" data-tone={tone}>
      <Icon name={icon} />
      {label}
    </span>
  );
}
