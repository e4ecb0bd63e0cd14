// A game with no server: all of it is in the address, and each move gives the link to send.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { notify } from "../../app/notices";
import { navigate } from "../../app/router";
import { other, type Side } from "../../board";
import type { wasm } from "../../engine";
import { t } from "../../say";
import { gameHref, linkedGame } from "../../share/address";
import { recall, remember, settings } from "../../storage";
import { tidyName } from "../../storage/settings";
import { Button, Panel } from "../../ui";
import { LinkToSend } from "./LinkToSend";
import { NoGame } from "./NoGame";
import { namesOf, rules, Table, viewOf } from "./Table";

/** The colour of whoever opens the link, and the two names. */
const OWN_PARAMS = ["for", "red-name", "yellow-name"];
const SENDER_VERSION = 1;

/** Marks an entry of the history as the sender's. So the address bar can hold the link to send. */
interface Sender {
  version: number;
  address: string;
  canUndo: boolean;
}

/** Goes to the game after the user, who plays `you`, has acted or has begun it. */
export function goOn(saved: string, you: Side, friend: string, canUndo: boolean): void {
  const names = { [`${you}-name`]: tidyName(settings.value.name), [`${other(you)}-name`]: friend };
  const named = Object.entries(names).filter(([, name]) => name);
  const { seat, result } = viewOf(saved);
  const isToSend = seat !== you || !!result;
  navigate(
    gameHref("friend", saved, { for: isToSend ? other(you) : you, ...Object.fromEntries(named) }),
  );
  const sender: Sender = { version: SENDER_VERSION, address: location.hash, canUndo };
  if (isToSend) remember("sender", sender);
}

export function LinkGame({ params }: { params: URLSearchParams }): JSX.Element {
  const linked = useMemo(() => linkedGame(params, OWN_PARAMS), [params]);
  const saved = linked?.ok ? linked.value : undefined;
  const view = useMemo(() => (saved ? viewOf(saved) : undefined), [saved]);
  const kept = recall<Sender>("sender");
  const sender = kept?.version === SENDER_VERSION && kept.address === location.hash && kept;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(
    () => panel.current?.querySelector("input")?.scrollIntoView({ block: "nearest" }),
    [params],
  );

  if (!saved || !view) {
    return <NoGame refusal={linked?.ok === false ? linked.refusal : t("site-no-page-advice")} />;
  }
  const receiver =
    (["red", "yellow"] as const).find((side) => side === params.get("for")) ?? view.seat;
  const you = sender ? other(receiver) : receiver;
  const nameOf = (side: Side): string => tidyName(params.get(`${side}-name`) ?? "");
  const act = (request: (game: wasm.Table) => unknown, side = you): void => {
    viewOf(saved);
    const outcome = rules.act(request);
    if (outcome.ok) goOn(rules.saved, side, nameOf(other(you)), true);
    else notify(outcome.refusal);
  };
  const rematch = (): void => {
    // The players go back to their own colours.
    act((game) => game.rematch(), view.opening?.isSwapped ? other(you) : you);
  };
  const canAct = !sender && !view.result && view.seat === you;
  return (
    <Table
      {...{ saved, view, you, canAct }}
      names={namesOf(nameOf)}
      headline={!!sender && !view.result && t("site-link-send")}
      onDrop={(column) => act((game) => game.play(column))}
      onSwap={() => act((game) => game.swap(), other(you))}
      onResign={canAct ? () => act((game) => game.resign()) : undefined}
      controls={
        <>
          {sender && sender.canUndo && (
            <Button icon="undo" onClick={() => history.back()}>
              {t("site-undo")}
            </Button>
          )}
          {view.result && (
            <Button icon="again" onClick={rematch}>
              {t("site-rematch")}
            </Button>
          )}
        </>
      }
    >
      <div ref={panel}>
        <Panel tone={sender ? "accent" : undefined}>
          {sender ? (
            <LinkToSend label={t("site-link-for-friend")} address={location.hash} />
          ) : (
            <p class="faint">{t("site-link-advice")}</p>
          )}
        </Panel>
      </div>
    </Table>
  );
}
