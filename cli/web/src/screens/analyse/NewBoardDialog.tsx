import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardView } from "../../engine";
import { t } from "../../say";
import { boardChoice } from "../play/setup";
import { SizeDialog } from "../play/SizeDialog";

interface NewBoardProps {
  /** The board whose size the choice starts from. */
  from: BoardView;
  onStart: (saved: string) => void;
  onClose: () => void;
}

/** A board of any size, or a preset. */
export function NewBoardDialog({ from, onStart, onClose }: NewBoardProps): JSX.Element {
  const [size, setSize] = useState(boardChoice(from));
  return (
    <SizeDialog
      title={t("site-analyse-new-board")}
      startLabel={t("site-analyse-begin")}
      size={size}
      onResize={(part) => setSize((before) => ({ ...before, ...part }))}
      onStart={(saved) => {
        onClose();
        onStart(saved);
      }}
      onClose={onClose}
    />
  );
}
