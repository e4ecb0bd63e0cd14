import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { MiniBoard } from "../../board";
import { type BoardView, LiveTable } from "../../engine";
import { t } from "../../say";
import { Button, Dialog, Icon, SizeFields, type TypedSize } from "../../ui";
import { sizeOf } from "../play/setup";

export function typedSize({ width, height, connect }: BoardView): TypedSize {
  return { width: String(width), height: String(height), connect: String(connect) };
}

interface NewBoardProps {
  /** The board whose size the choice starts from. */
  from: BoardView;
  onStart: (saved: string) => void;
  onClose: () => void;
}

/** An empty board of any size. */
export function NewBoardDialog({ from, onStart, onClose }: NewBoardProps): JSX.Element {
  const form = useId();
  const [spare] = useState(() => new LiveTable());
  const [size, setSize] = useState(typedSize(from));
  const trial = useMemo(
    () => spare.act((game) => game.newGame("human", "human", sizeOf(size))),
    [size],
  );
  const { board, goal } = spare.view.peek();
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!trial.ok) return;
    onClose();
    onStart(spare.saved);
  };
  const start = (
    <Button type="submit" form={form} variant="primary" disabled={!trial.ok} autofocus>
      {t("site-analyse-begin")}
    </Button>
  );
  return (
    <Dialog title={t("site-analyse-new-board")} onClose={onClose} actions={start}>
      <form id={form} class="stack" noValidate onSubmit={submit}>
        <SizeFields
          size={size}
          onChange={(part) => setSize((before) => ({ ...before, ...part }))}
        />
        <div class="setup-preview" data-tone={trial.ok ? undefined : "bad"}>
          {trial.ok ? <MiniBoard {...board} /> : <Icon name="warning" />}
          <p role="status">{trial.ok ? goal : trial.refusal}</p>
        </div>
      </form>
    </Dialog>
  );
}
