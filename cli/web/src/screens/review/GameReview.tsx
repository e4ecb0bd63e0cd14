import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "../../app/notices";
import { navigate } from "../../app/router";
import type { LiveTable } from "../../engine";
import { gameHref } from "../../share/address";
import { Overview } from "./Overview";
import { Retry } from "./Retry";

/** Browsers limit how often the address may change, so it waits for the stepping to pause. */
const ADDRESS_DELAY_MS = 250;

interface GameReviewProps {
  table: LiveTable;
  saved: string;
  /** The move that the address shows, and the one that it tries again. */
  linkedPly: number | undefined;
  triedPly: number | undefined;
}

/** Keeps the place in a review and the address in step. */
export function GameReview({ table, saved, linkedPly, triedPly }: GameReviewProps): JSX.Element {
  const [ply, setPly] = useState<number | undefined>();
  const address = (name: string, at: number | undefined): string =>
    gameHref("review", saved, at === undefined ? {} : { [name]: String(at) });

  const show = (next: number | undefined): void => {
    setPly(next);
    if (next !== undefined) table.act((game) => game.goTo(next));
  };
  useLayoutEffect(() => {
    if (linkedPly !== ply) show(linkedPly);
  }, [linkedPly]);
  useLayoutEffect(() => {
    if (ply === linkedPly || triedPly !== undefined) return;
    const timer = setTimeout(
      () => navigate(address("move", ply), { replace: true }),
      ADDRESS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [ply, linkedPly, triedPly]);

  // The button that led here has gone with its screen.
  const wasTrying = useRef(triedPly !== undefined);
  useLayoutEffect(() => {
    if (wasTrying.current === (triedPly !== undefined)) return;
    wasTrying.current = !wasTrying.current;
    document.querySelector("h1")?.focus();
    scrollTo(0, 0);
  }, [triedPly]);

  if (triedPly !== undefined) {
    return (
      <Retry
        reviewed={table}
        saved={saved}
        ply={triedPly}
        onTry={(next) => navigate(address("try", next), { replace: true })}
        onLeave={(at) => navigate(address("move", at), { replace: true })}
      />
    );
  }
  return (
    <Overview
      table={table}
      saved={saved}
      ply={ply}
      onShow={(next) => {
        show(next);
        const { review, moves } = table.view.peek();
        const move = next ? review?.moves[next - 1] : undefined;
        if (move) announce([move.verdict, ...move.explanation].join(" "));
        else if (next === 0) announce(moves.place);
      }}
      onTry={(next) => {
        navigate(address("move", ply), { replace: true });
        navigate(address("try", next));
      }}
    />
  );
}
