import "./key-list.css";
import type { JSX } from "preact";

/** A screen's shortcuts, at the foot of its panels. A touch screen does not show them. */
export function KeyList(props: { keys: [keys: string[], action: string][] }): JSX.Element {
  return (
    <ul class="key-list faint" aria-label="Keys">
      {props.keys.map(([keys, action]) => (
        <li key={action}>
          {keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
          {action}
        </li>
      ))}
    </ul>
  );
}
