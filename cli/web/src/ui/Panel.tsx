import type { ComponentChildren, JSX } from "preact";

interface PanelProps {
  title?: string;
  /** Small controls beside the title. */
  actions?: ComponentChildren;
  tone?: "accent" | "good" | "bad" | "caution";
  children: ComponentChildren;
}

/** A card of related things. */
export function Panel({ title, actions, tone, children }: PanelProps): JSX.Element {
  return (
    <section class="panel stack" data-tone={tone} aria-label={title}>
      {title && (
        <header>
          <h2>{title}</h2>
          {actions}
        </header>
      )}
      {children}
    </section>
  );
}
