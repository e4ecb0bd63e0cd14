import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { allCells, BORDER, CELL, centre, HOLE_RADIUS, PLINTH, type Shape } from "./geometry";

const CORNER = 26;

function holes(shape: Shape, radius: number, drop = 0): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return allCells(shape)
    .map((cell) => centre(cell, shape))
    .map(({ x, y }) => `M${x - radius} ${y + drop}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`)
    .join("");
}

/** The front of the board, with holes through which the discs show. */
export function Frame({ width, height, hasPlinth }: Shape & { hasPlinth: boolean }): JSX.Element {
  const paint = useId();
  return useMemo(() => {
    const shape = { width, height };
    const [right, bottom] = [width * CELL + BORDER, height * CELL + BORDER];
    const turn = (x: number, y: number): string => `a${CORNER} ${CORNER} 0 0 1 ${x} ${y}`;
    const foot = hasPlinth
      ? `V${bottom}H${-BORDER}`
      : `V${bottom - CORNER}${turn(-CORNER, CORNER)}H${CORNER - BORDER}${turn(-CORNER, -CORNER)}`;
    const outline = `M${-BORDER} ${CORNER - BORDER}${turn(CORNER, -CORNER)}H${right - CORNER}${turn(CORNER, CORNER)}${foot}z`;
    return (
      <g fill-rule="evenodd">
        <linearGradient id={paint} x2="0.25" y2="1">
          <stop class="frame-top" />
          <stop class="frame-bottom" offset="1" />
        </linearGradient>
        <path class="frame-shadow" d={outline + holes(shape, HOLE_RADIUS + 1, 6)} />
        <path fill={`url(#${paint})`} d={outline + holes(shape, HOLE_RADIUS)} />
        <path class="frame-rims" d={holes(shape, HOLE_RADIUS + 1.5)} />
        {hasPlinth && (
          <>
            <path
              class="frame-plinth"
              d={`M${-BORDER} ${bottom - 1}H${right}v${PLINTH - 13}q0 14-14 14H${14 - BORDER}q-14 0-14-14z`}
            />
            {Array.from({ length: width }, (_, column) => (
              <text
                key={column}
                class="frame-number"
                x={(column + 0.5) * CELL}
                y={bottom + PLINTH / 2}
              >
                {column + 1}
              </text>
            ))}
          </>
        )}
      </g>
    );
  }, [width, height, hasPlinth, paint]);
}
