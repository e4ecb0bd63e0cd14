import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Option<Value> {
  value: Value;
  picture?: ComponentChildren;
  label: string | number;
  /** For screen readers, where the label alone is not enough. */
  name?: string;
}

interface ChoiceProps<Value> {
  legend: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons, drawn as one strip. */
export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{props.legend}</legend>
      <div>
        {props.options.map(({ value, picture, label, name }, index) => (
          <label key={index}>
            <input
              type="radio"
              name={group}
              aria-label={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {picture} {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
