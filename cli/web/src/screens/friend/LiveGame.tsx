import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { NameField } from "../../app/NameField";
import { announce } from "../../app/notices";
import { href, navigate } from "../../app/router";
import { playSound } from "../../app/sounds";
import { moveOf, DiscIcon, other, type Side } from "../../board";
import { t } from "../../say";
import { settings } from "../../storage";
import { seatIn } from "../../storage/seats";
import { tidyName } from "../../storage/settings";
import { Button, Dialog, LinkButton, Page, Panel } from "../../ui";
import { Scoreboard } from "../play/Scoreboard";
import type { Deed, LiveGame as Game, OfferKind } from "./api";
import { Connection } from "./connection";
import { LinkToSend } from "./LinkToSend";
import { NoGame } from "./NoGame";
import { askHost } from "./server";
import { namesOf, Table, viewOf } from "./Table";

const SIDES = ["red", "yellow"] as const;

/** A game that the server referees. With its `invitation`, the user may take the free seat. */
export function LiveGame({
  id,
  invitation,
}: {
  id: string;
  invitation: string | null;
}): JSX.Element {
  const [connection] = useState(() => new Connection(id));
  const kept = seatIn(id);
  useEffect(() => connection.open(), [kept?.token]);
  useEffect(() => void askHost(), []);
  // The address bar then holds the spectators' link, which is safe to copy.
  useEffect(() => {
    if (kept?.token) navigate(href("friend", { game: id }), { replace: true });
  }, [kept?.token, invitation]);

  const [game, trouble] = [connection.game.value, connection.trouble.value];
  if (trouble && (!game || trouble.code === "no_such_game")) {
    return <NoGame refusal={trouble.refusal} />;
  }
  if (!game) {
    return (
      <p class="loading">
        <DiscIcon side="red" /> {t("site-loading")}
      </p>
    );
  }
  const you = SIDES.find((side) => kept?.token && game.players[side]?.seat === kept.seat);
  const isFull = !!game.players.red && !!game.players.yellow;
  if (you && !isFull && kept?.invitation) {
    return (
      <Page>
        <Panel title={t("site-live-waiting")}>
          <p>{trouble ? t("site-live-reconnecting") : t("site-live-invite-advice")}</p>
          <LinkToSend
            label={t("site-live-invitation")}
            address={href("friend", { game: id, invitation: kept.invitation })}
          />
        </Panel>
      </Page>
    );
  }
  // One who asked for the seat, and never heard back, may have it already.
  const canJoin = !you && (!isFull || !!kept?.retryKey);
  return (
    <Playing
      connection={connection}
      game={game}
      you={you}
      invitation={canJoin ? invitation : null}
      isFull={isFull}
    />
  );
}

function deedOf(move: number, width: number): Deed {
  const { does, column } = moveOf(move, width);
  return does === "draw"
    ? { action: "take_draw" }
    : { action: does === "pop" ? "pop" : "play", column };
}

interface PlayingProps {
  connection: Connection;
  game: Game;
  you: Side | undefined;
  invitation: string | null;
  isFull: boolean;
}

function Playing({ connection, game, you, invitation, isFull }: PlayingProps): JSX.Element {
  const { saved, players, offer, result } = game;
  const view = useMemo(() => viewOf(saved), [saved]);
  const names = namesOf((side) => players[side]?.name);
  const [dialog, setDialog] = useState<"join" | "share" | null>("join");
  const act = (deed: Deed) => (): void => void connection.act(deed);
  const ask = (kind: OfferKind): (() => void) => act({ action: "offer", kind });

  const isOwnOffer = !!you && offer?.by === players[you]?.seat;
  const question =
    you && offer && !isOwnOffer && t("site-offer", { kind: offer.kind, name: names[other(you)] });
  useEffect(() => {
    if (!question) return;
    announce(question);
    playSound("call");
  }, [question]);
  useEffect(() => {
    if (you && game.turn === 0) playSound("call");
  }, [you]);

  const prompt = you && offer && (
    <div class="friend-offer" data-tone="accent">
      <p>{question || t("site-offer-made", { kind: offer.kind })}</p>
      {question && (
        <Button variant="primary" onClick={act({ action: "accept", kind: offer.kind })}>
          {t("site-accept")}
        </Button>
      )}
      <Button onClick={act({ action: "decline" })}>
        {question ? t("site-decline") : t("site-withdraw")}
      </Button>
    </div>
  );
  const controls = !you ? (
    invitation && (
      <Button variant="primary" onClick={() => setDialog("join")}>
        {t("site-join")}
      </Button>
    )
  ) : result ? (
    <Button icon="again" onClick={ask("rematch")}>
      {t("site-rematch")}
    </Button>
  ) : (
    <>
      <Button disabled={!players[you]?.can_take_back} onClick={ask("takeback")}>
        {t("site-take-back")}
      </Button>
      <Button onClick={ask("draw")}>{t("site-offer-draw")}</Button>
    </>
  );
  const isAway = you && !result && !players[other(you)]?.online;
  const join = (event: Event): void => {
    event.preventDefault();
    setDialog(null);
    void connection.join(invitation!, tidyName(settings.value.name));
  };
  const inviter = SIDES.find((side) => players[side]?.seat === "host")!;
  return (
    <Table
      {...{ saved, view, you, names, controls, prompt }}
      canAct={!!you && game.to_act === you && !connection.isBusy.value}
      clock={game.clock}
      headline={!isFull && t("site-live-not-begun")}
      detail={
        connection.trouble.value
          ? t("site-live-reconnecting")
          : you
            ? isAway &&
              !view.opening?.isUnderWay &&
              t("site-live-away", { name: names[other(you)] })
            : !result && t("site-live-watching")
      }
      onDrop={(move) => void connection.act(deedOf(move, view.board.width))}
      onSwap={act({ action: "swap" })}
      onResign={you && act({ action: "resign" })}
    >
      <Scoreboard
        names={names}
        tally={{
          red: players.red?.wins ?? 0,
          yellow: players.yellow?.wins ?? 0,
          draws: game.draws,
        }}
        toAct={game.to_act}
      />
      <div class="friend-more row">
        <Button variant="quiet" icon="share" onClick={() => setDialog("share")}>
          {t("site-live-spectators")}
        </Button>
        <LinkButton variant="quiet" icon="person" href={href("friend")}>
          {t("site-live-games")}
        </LinkButton>
      </div>
      {dialog === "share" && (
        <Dialog title={t("site-live-spectators")} onClose={() => setDialog(null)}>
          <LinkToSend label={t("site-share-link")} address={href("friend", { game: game.id })} />
        </Dialog>
      )}
      {dialog === "join" && invitation && (
        <Dialog title={t("site-play-a-friend")} onClose={() => setDialog(null)}>
          <form class="stack" onSubmit={join}>
            <p>
              {t("site-live-invited", { name: names[inviter], side: other(inviter) })} {view.goal}{" "}
              {game.clock && t("site-live-clock", { clock: game.clock.control })}
            </p>
            <NameField setting="name" label={t("site-your-name")} />
            <Button type="submit" variant="primary">
              {t("site-join")}
            </Button>
          </form>
        </Dialog>
      )}
    </Table>
  );
}
