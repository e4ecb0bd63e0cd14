import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { DiscIcon, MiniBoard } from "../../board";
import { LiveTable, type TableView } from "../../engine";
import { t } from "../../say";
import { Button, Choice, Dialog, Icon, SizeFields } from "../../ui";
import { begin, levels, playersOf, type Setup, setupOf, sizeOf } from "./setup";

const OPPONENTS = [
  {
    value: "computer",
    label: (
      <>
        <Icon name="computer" /> {t("option-computer")}
      </>
    ),
  },
  {
    value: "friend",
    label: (
      <>
        <Icon name="person" /> {t("site-friend")}
      </>
    ),
  },
] as const;

const COLOURS = [
  {
    value: "red",
    label: (
      <>
        <DiscIcon side="red" /> {t("site-red-first")}
      </>
    ),
  },
  {
    value: "yellow",
    label: (
      <>
        <DiscIcon side="yellow" /> {t("side", { side: "yellow" })}
      </>
    ),
  },
] as const;

interface SetupDialogProps {
  /** The game on the board, from which the choices start. */
  view: TableView;
  onStart: (setup: Setup) => void;
  /** Hands the game on the board to the chosen players. */
  onContinue: (setup: Setup) => void;
  onClose: () => void;
}

/** The opponent, the colour and the board of the next game. */
export function SetupDialog({ view, onStart, onContinue, onClose }: SetupDialogProps): JSX.Element {
  const form = useId();
  // A spare table tries the choices, so the limits of a board and their wording stay the engine's.
  const [spare] = useState(() => new LiveTable());
  const current = setupOf(view);
  const [setup, setSetup] = useState(current);
  const change = (part: Partial<Setup>): void => setSetup((before) => ({ ...before, ...part }));

  const trial = useMemo(
    () => spare.act((table) => begin(table, { ...setup, opponent: "friend" })),
    [spare, sizeOf(setup)],
  );
  const preview = spare.view.peek();
  const isUnderWay = view.moves.ply > 0 && !view.result;
  const canContinue =
    isUnderWay &&
    sizeOf(setup) === sizeOf(current) &&
    playersOf(setup).join() !== playersOf(current).join();

  const actions = (
    <>
      {canContinue && <Button onClick={() => onContinue(setup)}>{t("site-keep-position")}</Button>}
      <Button type="submit" form={form} variant="primary" disabled={!trial.ok} autofocus>
        {t("site-start-game")}
      </Button>
    </>
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    if (trial.ok) onStart(setup);
  };
  return (
    <Dialog title={t("site-new-game")} onClose={onClose} actions={actions}>
      <form id={form} class="stack" noValidate onSubmit={submit}>
        <Choice
          legend={t("option-opponent")}
          options={OPPONENTS}
          value={setup.opponent}
          onChange={(opponent) => change({ opponent })}
        />
        {setup.opponent === "computer" && (
          <>
            <Choice
              legend={levels().legend}
              options={levels().options}
              value={setup.level}
              onChange={(level) => change({ level })}
            />
            <Choice
              legend={t("site-your-colour")}
              options={COLOURS}
              value={setup.you}
              onChange={(you) => change({ you })}
            />
          </>
        )}
        <SizeFields size={setup} onChange={change} />
        <div class="setup-preview" data-tone={trial.ok ? undefined : "bad"}>
          {trial.ok ? <MiniBoard {...preview.board} /> : <Icon name="warning" />}
          <p role="status">{trial.ok ? preview.goal : trial.refusal}</p>
        </div>
      </form>
    </Dialog>
  );
}
