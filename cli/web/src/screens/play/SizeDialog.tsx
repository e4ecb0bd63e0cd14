import type { ComponentChildren, JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { MiniBoard } from "../../board";
import { LiveTable } from "../../engine";
import { t } from "../../say";
import { Button, Choice, Dialog, Icon, SizeFields } from "../../ui";
import { type BoardChoice, boardChoice, boardName, presets } from "./setup";

const RULES = (["standard", "popout", "cylinder"] as const).map((rules) => ({
  value: rules,
  label: t("rules-name", { rules }),
}));

interface SizeDialogProps {
  title: string;
  startLabel: string;
  size: BoardChoice;
  onResize: (part: Partial<BoardChoice>) => void;
  /** Gets the board as a saved game. */
  onStart: (saved: string) => void;
  onClose: () => void;
  otherAction?: ComponentChildren;
  /** The choices that come before the size. */
  children?: ComponentChildren;
}

/** Asks for the rules and a size or a preset, and shows the board or says why there is none. */
export function SizeDialog(props: SizeDialogProps): JSX.Element {
  const form = useId();
  const size = boardName(props.size);
  const { boards } = useMemo(presets, []);
  // A spare table tries the size, so the limits of a board and their wording stay the engine's.
  const [spare] = useState(() => new LiveTable());
  const trial = useMemo(() => spare.act((game) => game.newGame("human", "human", size)), [size]);
  const { board, goal } = spare.view.peek();
  const submit = (event: Event): void => {
    event.preventDefault();
    if (trial.ok) props.onStart(spare.saved);
  };
  const actions = (
    <>
      {props.otherAction}
      <Button type="submit" form={form} variant="primary" disabled={!trial.ok} autofocus>
        {props.startLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={props.title} onClose={props.onClose} actions={actions}>
      <form id={form} class="stack" noValidate onSubmit={submit}>
        {props.children}
        <Choice
          legend={t("option-rules")}
          options={RULES}
          value={props.size.rules}
          onChange={(rules) => props.onResize({ rules, preset: null })}
        />
        {props.size.rules === "standard" && (
          <Choice
            legend={t("option-preset")}
            options={boards}
            value={trial.ok ? board.preset : null}
            onChange={(name) =>
              props.onResize(boardChoice(boards.find(({ value }) => value === name)!.board))
            }
          />
        )}
        <SizeFields
          size={props.size}
          onChange={(part) => props.onResize({ ...part, preset: null })}
        />
        <div class="setup-preview" data-tone={trial.ok ? undefined : "bad"}>
          {trial.ok ? <MiniBoard {...board} /> : <Icon name="warning" />}
          <p role="status">{trial.ok ? goal : trial.refusal}</p>
        </div>
      </form>
    </Dialog>
  );
}
