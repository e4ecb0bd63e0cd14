import "./remarks.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../say";
import { Icon, type IconName } from "../ui";
import { announce } from "./notices";

export type Tone = "accent" | "good" | "bad" | "caution";

const ICONS: Record<Tone, IconName> = {
  accent: "hint",
  good: "check",
  bad: "close",
  caution: "info",
};

interface RemarksProps {
  /** The first is the verdict, and the others say why. */
  sentences: readonly string[];
  tone?: Tone;
  children?: ComponentChildren;
}

/** What the coach says about a try. Screen readers hear it whenever it changes. */
export function Remarks({ sentences, tone, children }: RemarksProps): JSX.Element {
  const text = sentences.join(" ");
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
  const [first, ...rest] = sentences;
  return (
    <section class="panel remarks" data-tone={tone} aria-label={t("site-coach")}>
      <Icon name={tone ? ICONS[tone] : "info"} />
      <div class="stack">
        <p>{rest.length > 0 ? <strong>{first}</strong> : first}</p>
        {rest.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        {children}
      </div>
    </section>
  );
}
