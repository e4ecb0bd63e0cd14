import type { JSX } from "preact";
import { settings } from "../storage";
import { LONGEST_NAME } from "../storage/settings";

/** A player's name, which is kept as it is typed. */
export function NameField(props: { setting: "name" | "friendName"; label: string }): JSX.Element {
  const keep = (name: string): void =>
    settings.update((all) => ({ ...all, [props.setting]: name }));
  return (
    <label class="field">
      <span class="field-name">{props.label}</span>
      <input
        maxLength={LONGEST_NAME}
        autocomplete="off"
        value={settings.value[props.setting]}
        onInput={(event) => keep(event.currentTarget.value)}
      />
    </label>
  );
}
