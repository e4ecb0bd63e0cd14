import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../app/notices";
import type { HintView } from "../../engine";
import { t } from "../../say";
import { Icon } from "../../ui";

/** The coach's words. On a phone they lie below the board, so they bring themselves into view. */
export function Hint({ hint }: { hint: HintView }): JSX.Element {
  const element = useRef<HTMLElement>(null);
  // Once the hint has gone, the headline comes back into view.
  useEffect(() => {
    const top = scrollY;
    return () => scrollTo({ top: Math.min(top, scrollY) });
  }, []);
  useEffect(() => {
    if (hint.stage === "waiting") return;
    announce(hint.text);
    element.current?.scrollIntoView({ block: "nearest" });
  }, [hint.stage, hint.text]);
  return (
    <section ref={element} class="panel play-hint" data-tone="accent" aria-label={t("site-hint")}>
      <Icon name="hint" />
      <p>{hint.text}</p>
    </section>
  );
}
