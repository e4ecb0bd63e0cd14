import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { notify } from "../../app/notices";
import { href, navigate } from "../../app/router";
import { DiscIcon, type Side } from "../../board";
import { playGame, playTable } from "../../storage";
import { Button, Choice, Dialog } from "../../ui";
import { levelOf, LEVELS, playersOf } from "../play/setup";
import { record, table } from "./study";

const NAMES = { red: "Red", yellow: "Yellow" };

/** Takes the position on the board to the Play screen. */
export function PlayOnDialog(props: { toMove: Side; onClose: () => void }): JSX.Element {
  const { toMove, onClose } = props;
  const [level, setLevel] = useState(() => levelOf(playTable().view.peek()) ?? LEVELS.length);
  const [you, setYou] = useState(toMove);
  const start = (): void => {
    const players = playersOf({ opponent: "computer", level, you });
    const position = table.act((game) => game.savedPosition(...players));
    const outcome = position.ok ? playGame(position.value) : position;
    onClose();
    if (!outcome.ok) return notify(outcome.refusal, { tone: "problem" });
    record();
    navigate(href("play"));
  };
  const colours = (["red", "yellow"] as const).map((side) => ({
    value: side,
    label: (
      <>
        <DiscIcon side={side} /> {NAMES[side]}
      </>
    ),
  }));
  const action = (
    <Button variant="primary" onClick={start} autofocus>
      Play
    </Button>
  );
  return (
    <Dialog title="Play on from here" onClose={onClose} actions={action}>
      <Choice
        legend="The computer's level"
        options={LEVELS.map((value) => ({ value, label: value, name: `Level ${value}` }))}
        value={level}
        onChange={setLevel}
      />
      <Choice
        legend={`Your colour: ${toMove} is to move`}
        options={colours}
        value={you}
        onChange={setYou}
      />
      <p class="faint">A game that you were playing is kept under Past games.</p>
    </Dialog>
  );
}
