import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NameField } from "../../app/NameField";
import type { TableView } from "../../engine";
import { t } from "../../say";
import { Button, Choice, Icon } from "../../ui";
import { ClockChoice, ColourChoice, OpeningChoice } from "./choices";
import { levels, playersOf, type Setup, setupOf, sizeOf } from "./setup";
import { SizeDialog } from "./SizeDialog";

const OPPONENTS = [
  { value: "computer", picture: <Icon name="computer" />, label: t("option-computer") },
  { value: "adaptive", label: t("site-adaptive") },
  { value: "friend", picture: <Icon name="person" />, label: t("site-friend") },
] as const;

interface SetupDialogProps {
  /** The game on the board, from which the choices start. */
  view: TableView;
  onStart: (setup: Setup) => void;
  /** Hands the game on the board to the chosen players. */
  onContinue: (setup: Setup) => void;
  onClose: () => void;
}

/** The opponent, the colour, the clock, the opening rule and the board of the next game. */
export function SetupDialog({ view, onStart, onContinue, onClose }: SetupDialogProps): JSX.Element {
  const current = setupOf(view);
  const [setup, setSetup] = useState(current);
  const change = (part: Partial<Setup>): void => setSetup((before) => ({ ...before, ...part }));

  const isUnderWay = view.moves.ply > 0 && !view.result;
  const canContinue =
    isUnderWay &&
    sizeOf(setup) === sizeOf(current) &&
    setup.rules === current.rules &&
    setup.opening === current.opening &&
    setup.clock === current.clock &&
    playersOf(setup).join() !== playersOf(current).join();

  const keep = <Button onClick={() => onContinue(setup)}>{t("site-keep-position")}</Button>;
  return (
    <SizeDialog
      title={t("site-new-game")}
      startLabel={t("site-start-game")}
      size={setup}
      onResize={change}
      onStart={() => onStart(setup)}
      onClose={onClose}
      otherAction={canContinue && keep}
    >
      <Choice
        legend={t("option-opponent")}
        options={OPPONENTS}
        value={setup.opponent}
        onChange={(opponent) => change({ opponent })}
      />
      {setup.opponent === "computer" && (
        <Choice
          legend={levels().legend}
          options={levels().options}
          value={setup.level}
          onChange={(level) => change({ level })}
        />
      )}
      {setup.opponent === "adaptive" && <p class="faint">{t("site-adaptive-summary")}</p>}
      {setup.opponent === "friend" ? (
        <div class="setup-names">
          <NameField setting="name" label={t("site-name-of", { side: "red" })} />
          <NameField setting="friendName" label={t("site-name-of", { side: "yellow" })} />
        </div>
      ) : (
        <ColourChoice setup={setup} onChange={change} />
      )}
      <ClockChoice setup={setup} onChange={change} />
      {setup.rules === "standard" && <OpeningChoice setup={setup} onChange={change} />}
    </SizeDialog>
  );
}
