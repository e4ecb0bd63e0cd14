import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { JudgedMoveView, WalkthroughView } from "../../engine";
import { t } from "../../say";
import { stepButtons } from "../../ui";
import { lookOf } from "./judgements";

interface MistakeProps {
  move: JudgedMoveView;
  line: WalkthroughView;
  onStep: (step: number) => void;
}

/** Why a move is a mistake, and the buttons that step through the line that shows it. */
export function Mistake({ move, line, onStep }: MistakeProps): JSX.Element {
  const [reason, ...rest] = move.explanation;
  const { step, length, caption } = line;
  const tone = lookOf(move)?.tone ?? "caution";
  const stepper = stepButtons(step, length, onStep);
  const words = useRef<HTMLParagraphElement>(null);
  // On a phone the reason lies below the board. It comes into view as far as the board allows.
  useEffect(() => {
    words.current?.scrollIntoView({ block: "nearest" });
    document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }, [reason]);
  return (
    <section class="panel stack review-mistake" data-tone={tone} aria-label={t("site-coach")}>
      {/* The buttons come first, so that a phone shows them together with the board. */}
      <div class="review-line" role="group" aria-label={t("site-review-line")}>
        {stepper("first", t("site-review-line-start"))}
        {stepper("previous", t("site-review-line-back"))}
        {stepper("next", t("site-review-line-forward"))}
        {stepper("last", t("site-review-line-end"))}
      </div>
      <p class="review-caption">{caption}</p>
      <p ref={words}>{reason}</p>
      <p class="faint">{rest.join(" ")}</p>
    </section>
  );
}
