import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { NameField } from "../../app/NameField";
import { href, navigate } from "../../app/router";
import { MiniBoard, other } from "../../board";
import { t } from "../../say";
import { playTable, settings } from "../../storage";
import { type KeptSeat, keepSeat, seats } from "../../storage/seats";
import { tidyName } from "../../storage/settings";
import { Button, Page, Panel } from "../../ui";
import { ClockChoice, ColourChoice, OpeningChoice } from "../play/choices";
import { boardName, openingOf, type Setup, setupOf, sizeOf } from "../play/setup";
import { SizeDialog } from "../play/SizeDialog";
import type { LiveGame, NewGame, Seated } from "./api";
import { goOn } from "./LinkGame";
import { askHost, call, gamePath, host } from "./server";
import { namesOf, rules, viewOf } from "./Table";

const LISTED = 30;

/** Begins a game with a distant friend, and lists the user's live games. */
export function Lobby(): JSX.Element {
  const [isSettingUp, setSettingUp] = useState(false);
  const [games, setGames] = useState<[KeptSeat, LiveGame][]>([]);
  const isLive = typeof host.value === "object" && host.value.live;
  useEffect(() => void askHost(), []);
  useEffect(() => {
    const look = async (seat: KeptSeat): Promise<[KeptSeat, LiveGame][]> => {
      const reply = await call<LiveGame>(gamePath(seat.id));
      return reply.ok ? [[seat, reply.value]] : [];
    };
    const own = seats.value.seats.filter(({ token }) => isLive && token).slice(0, LISTED);
    void Promise.all(own.map(look)).then((found) => setGames(found.flat()));
  }, [isLive]);

  const mode = isLive ? "live" : host.value === "unreachable" ? "unreachable" : "links";
  return (
    <Page>
      <Panel title={t("site-play-a-friend")}>
        <p>{host.value ? t("site-friend-advice", { mode }) : t("site-loading")}</p>
        <div class="row">
          <Button
            variant="primary"
            icon="plus"
            disabled={!host.value}
            onClick={() => setSettingUp(true)}
          >
            {t("site-new-game")}
          </Button>
        </div>
      </Panel>
      {games.length > 0 && (
        <Panel title={t("site-live-games")}>
          <ul class="friend-games">
            {games.map(([seat, game]) => (
              <Row key={game.id} seat={seat} game={game} />
            ))}
          </ul>
        </Panel>
      )}
      {isSettingUp && <NewGameDialog isLive={isLive} onClose={() => setSettingUp(false)} />}
    </Page>
  );
}

function Row({ seat, game }: { seat: KeptSeat; game: LiveGame }): JSX.Element {
  const you = game.players.red?.seat === seat.seat ? "red" : "yellow";
  const name = namesOf((side) => game.players[side]?.name)[other(you)];
  const state = game.result
    ? "over"
    : !game.to_act
      ? "waiting"
      : game.to_act === you
        ? "yours"
        : "theirs";
  return (
    <li>
      <a href={href("friend", { game: game.id })}>
        <MiniBoard {...viewOf(game.saved).board} />
        {t("site-live-row", { state, name })}
      </a>
    </li>
  );
}

function NewGameDialog({ isLive, onClose }: { isLive: boolean; onClose: () => void }): JSX.Element {
  const [setup, setSetup] = useState<Setup>(() => ({
    ...setupOf(playTable().view.peek()),
    you: "red",
  }));
  const change = (part: Partial<Setup>): void => setSetup((before) => ({ ...before, ...part }));
  const [request, setRequest] = useState<{ refusal: string } | "waiting">();
  const { you, clock } = setup;
  const opening = openingOf(setup);

  const invite = async (): Promise<void> => {
    if (request === "waiting") return;
    setRequest("waiting");
    const name = tidyName(settings.value.name);
    const wanted: NewGame = {
      name,
      color: you,
      board: setup.preset ?? sizeOf(setup),
      rules: setup.rules,
      opening,
      clock,
    };
    const reply = await call<Seated>("api/games", wanted);
    if (!reply.ok) return setRequest(reply);
    const { token, invitation, game } = reply.value;
    keepSeat({ id: game.id, seat: "host", token, invitation: invitation! });
    navigate(href("friend", { game: game.id }));
  };
  const beginByLinks = (): void => {
    rules.act((game) => game.newGame("human", "human", boardName(setup), opening));
    goOn(rules.saved, you, "", false);
  };
  return (
    <SizeDialog
      title={t("site-play-a-friend")}
      startLabel={isLive ? t("site-live-get-link") : t("site-start-game")}
      size={setup}
      onResize={change}
      onStart={isLive ? () => void invite() : beginByLinks}
      onClose={onClose}
      otherAction={typeof request === "object" && <p role="alert">{request.refusal}</p>}
    >
      <NameField setting="name" label={t("site-your-name")} />
      <ColourChoice setup={setup} onChange={change} />
      {isLive && <ClockChoice setup={setup} onChange={change} />}
      {setup.rules === "standard" && <OpeningChoice setup={setup} onChange={change} />}
    </SizeDialog>
  );
}
