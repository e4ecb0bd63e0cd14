import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { announce } from "../../app/notices";
import { playSound } from "../../app/sounds";
import { DiscIcon, type Side } from "../../board";
import type { ClockAnswer, TableView } from "../../engine";
import { t } from "../../say";
import { Headline } from "../../ui";

const LOW_SECONDS = 10;

interface StatusProps {
  view: TableView;
  headline: string;
  detail: string | false | null;
  clock?: ClockAnswer | null;
}

/** What is happening in a game, and the time that each side has left. */
export function Status({ view, headline, detail, clock }: StatusProps): JSX.Element {
  const { result, board, ending } = view;
  const wasOver = useRef(!!result);
  useEffect(() => {
    if (result) announce([ending, headline].join(" ").trim());
    if (result && !wasOver.current) playSound("end");
    wasOver.current = !!result;
  }, [result, headline]);

  const sides = result === "draw" ? (["red", "yellow"] as const) : [result ?? board.toMove];
  const picture = (
    <span class="play-turn" data-state={result ? "over" : view.thinking ? "thinking" : undefined}>
      {sides.map((side) => (
        <DiscIcon key={side} side={side} />
      ))}
    </span>
  );
  return (
    <div class="play-status">
      <Headline picture={picture} detail={detail}>
        {headline}
      </Headline>
      {clock && <Clocks clock={clock} />}
    </div>
  );
}

/** It counts down from the latest `clock`, but only the referee ends a game. */
function Clocks({ clock }: { clock: ClockAnswer }): JSX.Element {
  const since = useMemo(() => performance.now(), [clock]);
  const [, setTick] = useState(0);
  const left = (side: Side): number =>
    Math.max(clock.left[side] - (clock.running === side ? performance.now() - since : 0), 0);
  useEffect(() => {
    if (!clock.running) return;
    const timer = setTimeout(() => setTick((tick) => tick + 1), left(clock.running) % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  const face = (side: Side): JSX.Element => {
    const seconds = Math.ceil(left(side) / 1000);
    const tone = seconds <= LOW_SECONDS ? "bad" : clock.running === side ? "accent" : undefined;
    return (
      <span role="timer" aria-label={t("site-time-left", { side })} data-tone={tone}>
        <DiscIcon side={side} />
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </span>
    );
  };
  return (
    <div class="play-clocks">
      {face("red")}
      {face("yellow")}
    </div>
  );
}
