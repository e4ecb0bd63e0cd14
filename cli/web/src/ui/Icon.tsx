import type { JSX } from "preact";

const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Each icon is one stroked path on a grid of 24 by 24. */
const paths = {
  play: `${circle(12, 6.5, 3.5)}M4 12v6a3 3 0 0 0 3 3h10a3 3 0 0 0 3-3v-6M12 13v4.5m-2.5-2 2.5 2.5 2.5-2.5`,
  analyse: `${circle(10.5, 10.5, 7)}M16 16l5 5M8 13v-2M10.5 13V8M13 13v-3`,
  review: "M3 4v16h18M7 14l4-6 4 7 5-9",
  puzzles: "M4 8h4.5a2.8 2.8 0 1 1 4 0H17v4.5a2.8 2.8 0 1 1 0 4V21H4z",
  lessons: "M12 7C10 5 6 4.5 3 5v13c3-.5 7 0 9 2 2-2 6-2.5 9-2V5c-3-.5-7 0-9 2v13",
  progress: "M5 20v-6M12 20V9M19 20V4",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 4 5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  again: "M20 12a8 8 0 1 1-3-6.2L20 8M20 3v5h-5",
  history: `${circle(12, 12, 9)}M12 7v5l3.5 2`,
  mirror: "M12 3v18M8 7l-5 5 5 5zM16 7l5 5-5 5z",
  swap: "M4 8h16l-4-4M20 16H4l4 4",
  up: "M12 20V5M6 11l6-6 6 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "m6 6 12 12M18 6 6 18",
  check: "m4 13 5 5L20 6",
  first: "M6 5v14M18 5l-7 7 7 7",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  settings: `M3 7h9M18 7h3M3 17h3M12 17h9${circle(15, 7, 3)}${circle(9, 17, 3)}`,
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  upload: "M12 15V3M7 8l5-5 5 5M4 20h16",
  copy: "M9 9h12v12H9zM5 15H3V3h12v2",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  edit: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  flag: "M5 21V4h14l-3 4.5L19 13H5",
  star: "m12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.4-5.6 3.4 1.4-6.4L3 9.6 9.3 9z",
  info: `${circle(12, 12, 9)}M12 11v6M12 7.5v.1`,
  warning: "M12 3 2 20h20zM12 10v4M12 17v.1",
  hourglass: "M6 3h12M6 21h12M8 3v4l8 10v4M16 3v4L8 17v4",
  question: "M7.5 8.5a4.5 4.5 0 1 1 7 3.8C13 13.3 12 14 12 16M12 20.5v.1",
  keyboard: "M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14h8",
  person: `${circle(12, 8, 4)}M4 21a8 7 0 0 1 16 0`,
  computer: "M4 8h16v12H4zM12 8V4M9 13v2M15 13v2M1.5 13v2M22.5 13v2",
  light: `${circle(12, 12, 4)}M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5`,
  dark: "M20.5 14A9 9 0 1 1 10 3.5 7.5 7.5 0 0 0 20.5 14",
  system: `${circle(12, 12, 9)}M12 3v18M12 9l5-4M12 14l8-6M12 19l9-7`,
};

export type IconName = keyof typeof paths;

/** A decoration in the colour of the text. Whatever holds it gives the name. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
