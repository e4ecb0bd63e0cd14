import "./puzzles.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { href, navigate, route } from "../../app/router";
import { Trouble } from "../../app/Trouble";
import { hasNetwork, wasm } from "../../engine";
import { t } from "../../say";
import { linkedGame } from "../../share/address";
import { FIRST_CHOICE, progress } from "../../storage/puzzles";
import { Button } from "../../ui";
import { puzzleHref } from "./address";
import { Puzzle } from "./Puzzle";
import { LiveTrainer } from "./trainer";

/** One puzzle after another. Each has an address, so back, forward and reload find it again. */
export default function Puzzles(): JSX.Element {
  const trainer = useMemo(() => new LiveTrainer(), []);
  const { params } = route.value;
  const wish = ["daily", "new"].find((name) => params.has(name));
  const linked = useMemo(() => (wish ? undefined : linkedGame(params)), [params]);
  const address = trainer.address.value;

  // The levels make and rate the puzzles, and they need the network.
  useLayoutEffect(() => (hasNetwork.value ? trainer.show() : undefined), [hasNetwork.value]);
  useLayoutEffect(() => {
    if (wish === "daily") return trainer.daily();
    if (linked) {
      const isOther = linked.ok && wasm.queryOf(linked.value) !== trainer.address.peek();
      if (isOther) trainer.open(linked.value);
      return;
    }
    const last = progress.value.attempts.at(-1);
    const left = last?.solved === false ? linkedGame(new URLSearchParams(last.address)) : undefined;
    if (left?.ok && !wish) navigate(puzzleHref(wasm.queryOf(left.value)), { replace: true });
    else trainer.seek(progress.value.choice);
  }, [linked, wish]);
  // A new puzzle gets an entry in the history. One that a link has named only gets a tidier address.
  const earlier = useRef(address);
  useLayoutEffect(() => {
    const isLinked = linked?.ok && wasm.queryOf(linked.value) === address;
    const replace = !linked || earlier.current !== undefined;
    if (address && !isLinked) navigate(puzzleHref(address), { replace });
    earlier.current = address;
  }, [address]);

  const refusal = linked && !linked.ok ? linked.refusal : trainer.refusal.value;
  if (refusal === undefined) return <Puzzle trainer={trainer} />;
  const startOver = (): void => {
    if (linked?.ok === false) return navigate(href("puzzles"));
    progress.update((all) => ({ ...all, choice: FIRST_CHOICE }));
    trainer.seek(FIRST_CHOICE);
  };
  const action = (
    <Button variant="primary" icon="puzzles" onClick={startOver}>
      {t("site-puzzle-get")}
    </Button>
  );
  return (
    <Trouble title={t("site-puzzle-refused")} action={action}>
      {refusal}
    </Trouble>
  );
}
