// The choices that a game here and a game with a distant friend share.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { DiscIcon } from "../../board";
import { t } from "../../say";
import { Choice } from "../../ui";
import { presets, type Setup } from "./setup";

const COLOURS = [
  { value: "red", picture: <DiscIcon side="red" />, label: t("site-red-first") },
  { value: "yellow", picture: <DiscIcon side="yellow" />, label: t("side", { side: "yellow" }) },
] as const;

interface Props<Key extends keyof Setup> {
  setup: Pick<Setup, Key>;
  onChange: (part: Pick<Setup, Key>) => void;
}

export function ColourChoice({ setup, onChange }: Props<"you">): JSX.Element {
  return (
    <Choice
      legend={t("site-your-colour")}
      options={COLOURS}
      value={setup.you}
      onChange={(you) => onChange({ you })}
    />
  );
}

export function OpeningChoice({ setup, onChange }: Props<"opening">): JSX.Element {
  const { openings } = useMemo(presets, []);
  return (
    <>
      <Choice
        legend={t("option-opening")}
        options={openings}
        value={setup.opening}
        onChange={(opening) => onChange({ opening })}
      />
      {setup.opening && (
        <p class="faint">{openings.find(({ value }) => value === setup.opening)?.summary}</p>
      )}
    </>
  );
}

export function ClockChoice({ setup, onChange }: Props<"clock">): JSX.Element {
  const clocks = useMemo(presets, []).clocks.map((value) => ({ value, label: value }));
  return (
    <Choice<string | null>
      legend={t("site-clock")}
      options={[{ value: null, label: t("site-no-clock") }, ...clocks]}
      value={setup.clock}
      onChange={(clock) => onChange({ clock })}
    />
  );
}
