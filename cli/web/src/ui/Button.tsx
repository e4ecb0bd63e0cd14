import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Look {
  /** `primary` is the one thing to do next; `quiet` has no outline. */
  variant?: "primary" | "plain" | "quiet";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  children?: ComponentChildren;
}

type ButtonProps = Look & Omit<ComponentProps<"button">, "disabled"> & { disabled?: boolean };

/** A disabled button keeps the focus, so that undoing to the start does not strand the keyboard. */
export function Button(props: ButtonProps): JSX.Element {
  const { variant = "plain", icon, label, children, disabled, onClick, ...rest } = props;
  return (
    <button
      type="button"
      class={`button ${variant}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

/** A link that looks like a button. */
export function LinkButton(props: Look & { href: string }): JSX.Element {
  const { variant = "plain", icon, label, href, children } = props;
  return (
    <a class={`button ${variant}`} href={href} aria-label={label} title={label}>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </a>
  );
}

/** Makes the buttons that go to a step of a line, which runs from 0 to `length`. */
export function stepButtons(step: number, length: number, onStep: (step: number) => void) {
  const targets = { first: 0, previous: step - 1, next: step + 1, last: length };
  return (icon: keyof typeof targets, label: string): JSX.Element => {
    const to = targets[icon];
    const isPossible = to !== step && to >= 0 && to <= length;
    return <Button icon={icon} label={label} disabled={!isPossible} onClick={() => onStep(to)} />;
  };
}
