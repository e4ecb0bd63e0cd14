import type { JSX } from "preact";
import { Board } from "../../board";
import { Headline, Stage } from "../../ui";

export default function Play(): JSX.Element {
  const columns = Array.from({ length: 7 }, () => []);
  return (
    <Stage
      status={<Headline>This screen is not built yet.</Headline>}
      board={<Board columns={columns} height={6} column_texts={[]} />}
    />
  );
}
