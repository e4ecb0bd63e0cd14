import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value> {
  legend: string;
  /** `name` is for screen readers, where the label alone is not enough. */
  options: readonly { value: Value; label: ComponentChildren; name?: string }[];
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
        {props.options.map(({ value, label, name }, index) => (
          <label key={index}>
            <input
              type="radio"
              name={group}
              aria-label={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
