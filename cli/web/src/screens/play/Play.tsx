import type { JSX } from "preact";
import { Board } from "../../board";
import { Headline, Stage } from "../../ui";

export default function Play(): JSX.Element {
  const cells = Array.from({ length: 7 }, () => Array<null>(6).fill(null));
  return (
    <Stage
      status={<Headline>This screen is not built yet.</Headline>}
      board={<Board cells={cells} />}
    />
  );
}
