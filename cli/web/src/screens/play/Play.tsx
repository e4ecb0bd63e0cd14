import "./play.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { announce, notify } from "../../app/notices";
import { isSiteKept } from "../../app/offline";
import { href, navigate } from "../../app/router";
import { Board, type Side } from "../../board";
import { isBookKept, type Message, type TableView, type wasm } from "../../engine";
import { t } from "../../say";
import { ShareDialog } from "../../share";
import { gameHref } from "../../share/address";
import { playTable, settings, showPastGames } from "../../storage";
import { tidyName } from "../../storage/settings";
import { Button, Icon, LinkButton, Panel, Stage, useKeys } from "../../ui";
import { Hint } from "./Hint";
import type { KeyList } from "./KeysDialog";
import { More } from "./More";
import { Scoreboard } from "./Scoreboard";
import { boardName, openingOf, playersOf, type Setup } from "./setup";
import { SetupDialog } from "./SetupDialog";
import { Status } from "./Status";

const KEYS: KeyList = [
  [["1", "2", "…"], t("site-key-digits")],
  [["←", "→"], t("site-key-aim")],
  [["Enter", "Space", "↓"], t("site-key-drop")],
  [["↑"], t("site-key-pop")],
  [["U", "R"], t("site-key-undo")],
  [["H"], t("site-key-hint")],
  [["X"], t("site-key-swap")],
  [["N"], t("site-new-game")],
  [["V"], t("site-key-review")],
  [["A"], t("site-key-analyse")],
  [["?"], t("site-key-list")],
];

/** A game against the computer or a friend. */
export default function Play(): JSX.Element {
  const table = playTable();
  const view = table.view.value;
  const { board, hint, result } = view;
  const [dialog, setDialog] = useState<"setup" | "share" | null>(null);
  const close = (): void => setDialog(null);

  useLayoutEffect(() => table.show(announce), [table]);
  // Enter is then for the board, and not for the button that began the game.
  const [starts, setStarts] = useState(0);
  useEffect(() => {
    if (starts > 0) document.querySelector<HTMLElement>("main h1")?.focus({ preventScroll: true });
  }, [starts]);

  const move = (request: (game: wasm.Table) => Message): void => {
    const outcome = table.act(request);
    if (outcome.ok) announce(outcome.value);
    else notify(outcome.refusal);
  };
  const drop = (column: number): void => move((game) => game.play(column));
  const swap = (): void => move((game) => game.swap());
  /** Makes a request that changes the position, and says where it has led. */
  const change = (request: (game: wasm.Table) => void): void => {
    close();
    const outcome = table.act(request);
    const { moves, headline } = table.view.peek();
    announce(outcome.ok ? `${moves.place} ${headline}` : outcome.refusal);
  };
  const setUp = ({ level }: Setup, request: (game: wasm.Table) => void): void => {
    if (level !== settings.value.level) settings.update((all) => ({ ...all, level }));
    change(request);
    setStarts(starts + 1);
  };
  const undo = (): void => change((game) => game.undo());
  const redo = (): void => change((game) => game.redo());
  const askForHint = (): void => void table.act((game) => game.hint());
  const review = gameHref("review", table.saved);
  const analyse = gameHref("analyse", table.saved);
  useKeys({
    u: undo,
    r: redo,
    h: askForHint,
    x: view.opening?.canSwap ? swap : undefined,
    n: () => setDialog("setup"),
    v: () => navigate(review),
    a: () => navigate(analyse),
  });

  const names = namesOf(view);
  const detail = result
    ? [view.ending, view.rating].join(" ").trim()
    : (view.opening?.advice ?? view.goal);
  const controls = (
    <>
      <Button icon="undo" label={t("site-undo")} disabled={!view.canUndo} onClick={undo} />
      <Button icon="redo" label={t("site-redo")} disabled={!view.canRedo} onClick={redo} />
      {result ? (
        <LinkButton icon="review" href={review}>
          {t("site-review")}
        </LinkButton>
      ) : view.opening?.canSwap ? (
        <Button variant="primary" icon="swap" onClick={swap}>
          {t("site-swap")}
        </Button>
      ) : view.paused ? (
        <Button icon="next" onClick={() => change((game) => game.setPaused(false))}>
          {t("site-play-on")}
        </Button>
      ) : (
        <Button
          icon="hint"
          disabled={!view.canHint || hint?.stage === "column"}
          onClick={askForHint}
        >
          {hint?.stage === "idea" ? t("site-show") : t("site-hint")}
        </Button>
      )}
      <Button
        variant={result ? "primary" : "plain"}
        icon={result ? "again" : "plus"}
        onClick={({ detail }) => {
          // The second click of two would find the button with its other job.
          if (detail > 1) return;
          if (result) change((game) => game.rematch());
          else setDialog("setup");
        }}
      >
        {result ? t("site-rematch") : t("site-new-game")}
      </Button>
    </>
  );
  return (
    <>
      <Stage
        status={
          <Status
            view={view}
            headline={headlineOf(view, names)}
            detail={detail}
            clock={view.clock}
          />
        }
        board={
          <Board
            {...board}
            playable={view.playable}
            hintedColumn={hint?.column}
            onDrop={drop}
            takesArrows
          />
        }
        controls={controls}
      >
        {hint && <Hint hint={hint} />}
        <Scoreboard names={names} tally={view.tally} toAct={result ? null : view.seat} />
        {result && (
          <Panel title={t("site-review-offer")} tone="accent">
            <p>{t("site-review-offer-text")}</p>
            <div class="row">
              <LinkButton icon="review" href={review}>
                {t("site-review-this-game")}
              </LinkButton>
            </div>
          </Panel>
        )}
        <LinkButton icon="person" href={href("friend")}>
          {t("site-play-a-friend")}
        </LinkButton>
        <More keys={KEYS}>
          {result && (
            <Button variant="quiet" icon="plus" onClick={() => setDialog("setup")}>
              {t("site-new-game")}
            </Button>
          )}
          <LinkButton variant="quiet" icon="analyse" href={analyse}>
            {t("site-analyse")}
          </LinkButton>
          <Button variant="quiet" icon="share" onClick={() => setDialog("share")}>
            {t("site-share")}
          </Button>
          <Button variant="quiet" icon="history" onClick={showPastGames}>
            {t("site-past-games")}
          </Button>
        </More>
        {isSiteKept.value && isBookKept.value && (
          <p class="play-offline faint">
            <Icon name="check" /> {t("site-works-offline")}
          </p>
        )}
      </Stage>
      {dialog === "setup" && (
        <SetupDialog
          view={view}
          onStart={(setup) =>
            setUp(setup, (game) =>
              game.newGame(...playersOf(setup), boardName(setup), openingOf(setup), setup.clock),
            )
          }
          onContinue={(setup) => setUp(setup, (game) => game.setPlayers(...playersOf(setup)))}
          onClose={close}
        />
      )}
      {dialog === "share" && <ShareDialog screen="analyse" saved={table.saved} onClose={close} />}
    </>
  );
}

/** The players by the names that the user has given, where there are any. */
function namesOf({ players, you, opening }: TableView): Record<Side, string> {
  const [name, friendName] = [settings.value.name, settings.value.friendName].map(tidyName);
  const own = you ?? (opening?.isSwapped ? "yellow" : "red");
  const named = (side: Side): string =>
    (players[side].id === "human" && (side === own ? name : friendName)) || players[side].name;
  return { red: named("red"), yellow: named("yellow") };
}

/** Two people at one screen are told by name whose turn it is. */
function headlineOf(view: TableView, names: Record<Side, string>): string {
  const side = view.result ?? view.seat;
  const isPlain = view.you || side === "draw" || view.opening?.isUnderWay;
  if (isPlain || names[side] === view.players[side].name) return view.headline;
  const name = names[side];
  return view.result ? t("site-name-has-won", { name }) : t("site-name-to-move", { name });
}
