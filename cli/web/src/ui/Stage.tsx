import type { ComponentChildren, JSX } from "preact";

interface StageProps {
  /** What is happening, in a line or two: above the board on a phone, else atop the side. */
  status: ComponentChildren;
  board: ComponentChildren;
  /** One row of buttons, which is in view together with the board. */
  controls?: ComponentChildren;
  /** Panels: below the controls. */
  children?: ComponentChildren;
}

/** The layout of a screen with a board. It gives the board as much of the window as fits. */
export function Stage({ status, board, controls, children }: StageProps): JSX.Element {
  return (
    <div class="stage">
      <div class="stage-status">{status}</div>
      <div class="stage-board">{board}</div>
      <div class="stage-controls">{controls}</div>
      <div class="stage-side stack">{children}</div>
    </div>
  );
}

/** The usual `status` of a stage: a headline, with a picture before it and a faint line below. */
export function Headline(props: {
  picture?: ComponentChildren;
  detail?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="headline">
      {props.picture}
      <div>
        <h2>{props.children}</h2>
        {props.detail && <p class="faint">{props.detail}</p>}
      </div>
    </div>
  );
}

/** The layout of a screen without a large board: one centred column. */
export function Page({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="page stack">{children}</div>;
}
