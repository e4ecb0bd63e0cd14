import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../ui";

interface TroubleProps {
  title: string;
  /** The button or link that leads on. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** Stands in for a screen that cannot be shown. */
export function Trouble({ title, action, children }: TroubleProps): JSX.Element {
  return (
    <div class="trouble stack" role="alert">
      <Icon name="warning" />
      <h2>{title}</h2>
      <p>{children}</p>
      {action}
    </div>
  );
}
