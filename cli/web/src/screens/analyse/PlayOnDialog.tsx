import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { notify } from "../../app/notices";
import { href, navigate } from "../../app/router";
import type { Side } from "../../board";
import { t } from "../../say";
import { playGame, playTable } from "../../storage";
import { Button, Choice, Dialog } from "../../ui";
import { levelOf, levels, playersOf } from "../play/setup";
import { SIDE_OPTIONS } from "./sides";
import { record, table } from "./study";

/** Takes the position on the board to the Play screen. */
export function PlayOnDialog(props: { toMove: Side; onClose: () => void }): JSX.Element {
  const { toMove, onClose } = props;
  const [level, setLevel] = useState(() => levelOf(playTable().view.peek()) ?? levels().strongest);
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

  const action = (
    <Button variant="primary" onClick={start} autofocus>
      {t("site-play")}
    </Button>
  );
  return (
    <Dialog title={t("site-analyse-play-on")} onClose={onClose} actions={action}>
      <Choice
        legend={t("site-analyse-level")}
        options={levels().options}
        value={level}
        onChange={setLevel}
      />
      <Choice
        legend={t("site-analyse-colour", { side: toMove })}
        options={SIDE_OPTIONS}
        value={you}
        onChange={setYou}
      />
      <p class="faint">{t("site-analyse-game-kept")}</p>
    </Dialog>
  );
}
