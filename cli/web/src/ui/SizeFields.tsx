import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "../say";
import { Button } from "./Button";

/** A size as it is typed. The engine judges it. */
export type TypedSize = Record<"width" | "height" | "connect", string>;

const DIMENSIONS = [
  ["width", t("option-columns")],
  ["height", t("option-rows")],
  ["connect", t("option-connect")],
] as const;

/** The columns, the rows and the length of a line. */
export function SizeFields(props: {
  size: TypedSize;
  onChange: (part: Partial<TypedSize>) => void;
}): JSX.Element {
  return (
    <div class="setup-size">
      {DIMENSIONS.map(([key, label]) => (
        <Stepper
          key={key}
          label={label}
          value={props.size[key]}
          onChange={(value) => props.onChange({ [key]: value })}
        />
      ))}
    </div>
  );
}

function Stepper(props: {
  label: string;
  value: string;
  onChange: (value: string) => void;
}): JSX.Element {
  const { label, value, onChange } = props;
  const id = useId();
  // The arrow keys step the field itself, so Tab passes over the buttons.
  const step = (by: number, icon: "minus" | "plus", name: string): JSX.Element => (
    <Button
      variant="quiet"
      icon={icon}
      label={name}
      tabIndex={-1}
      onClick={() => onChange(String(Math.max(Math.round(Number(value)) + by, 1)))}
    />
  );
  return (
    <div class="stepper">
      <label for={id}>{label}</label>
      <div>
        {step(-1, "minus", t("site-fewer", { label }))}
        <input
          id={id}
          type="number"
          inputMode="numeric"
          min={1}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        {step(1, "plus", t("site-more", { label }))}
      </div>
    </div>
  );
}
