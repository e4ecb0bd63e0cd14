import "./past-games.css";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { href, navigate } from "../app/router";
import { MiniBoard } from "../board";
import type { Outcome } from "../engine";
import { t } from "../say";
import { gameHref } from "../share/address";
import { download } from "../share/files";
import { summarize } from "../share/summary";
import { Button, Dialog, Icon } from "../ui";
import { BackupButtons } from "./BackupButtons";
import { allGames, type ListedGame, newGameName } from "./games";
import { gameInPlay, reopen } from "./playing";
import { read, refusal, remove, write } from "./store";

const PAGE = 20;
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The games that this browser keeps, to play on, analyse, review, download or delete. */
export default function PastGames({ onClose }: { onClose: () => void }): JSX.Element {
  const games = allGames();
  const [count, setCount] = useState(PAGE);
  const [deleted, setDeleted] = useState<{ name: string; text: string }[]>([]);
  const [report, setReport] = useState<Outcome<string>>();
  const status = useRef<HTMLParagraphElement>(null);
  // A tab that is playing a game puts it back.
  const gone = deleted.filter(({ name, text }) => read(name) !== text);
  const last = deleted.at(-1);

  const setGone = (entries: typeof deleted): void => {
    setDeleted(entries);
    setReport(undefined);
    status.current?.focus();
  };
  const onDelete = (name: string): void => {
    setGone([...gone, { name, text: read(name) ?? "" }]);
    remove(name);
  };
  const undo = (): void => {
    for (const { name, text } of gone.slice(-1)) {
      write(read(name) === null ? name : newGameName(), text);
    }
    setGone(gone.slice(0, -1));
  };
  const onReopen = ({ name, value }: ListedGame): void => {
    const outcome = value && name !== gameInPlay() ? reopen(name, value) : undefined;
    if (outcome && !outcome.ok) return setReport(outcome);
    onClose();
    navigate(href("play"));
  };

  const sentence = (): string => {
    if (report) return report.ok ? report.value : report.refusal;
    if (last && read(last.name) !== null) return t("site-games-stays");
    if (last) return t("site-games-deleted", { count: gone.length });
    if (refusal.value) return t("site-games-not-stored");
    return t("site-games-advice");
  };
  const foot = (
    <>
      <p
        ref={status}
        class="past-games-status faint"
        data-refused={report?.ok === false || undefined}
        role="status"
        tabIndex={-1}
      >
        {sentence()}
      </p>
      {gone.length > 0 && (
        <Button icon="undo" onClick={undo}>
          {t("site-undo")}
        </Button>
      )}
      <BackupButtons onDone={setReport} />
    </>
  );
  return (
    <Dialog title={t("site-past-games")} onClose={onClose} actions={foot}>
      <ul class="past-games">
        {games.slice(0, count).map((game) => (
          <Row
            key={game.name}
            game={game}
            onReopen={() => onReopen(game)}
            onDelete={() => onDelete(game.name)}
            onLeave={onClose}
          />
        ))}
      </ul>
      <p class="past-games-none faint">{t("site-games-none")}</p>
      {games.length > count && (
        <Button onClick={() => setCount(count + PAGE)}>{t("site-show-more")}</Button>
      )}
    </Dialog>
  );
}

interface RowProps {
  game: ListedGame;
  onReopen: () => void;
  onDelete: () => void;
  onLeave: () => void;
}

function Row({ game, onReopen, onDelete, onLeave }: RowProps): JSX.Element | null {
  const { name, value: record, fault } = game;
  const summary = useMemo(() => record && summarize(record.saved), [record?.saved]);
  const isInPlay = name === gameInPlay();
  const tools = (
    <>
      <Button
        variant="quiet"
        icon="download"
        label={t("site-download")}
        onClick={() =>
          download(record?.saved ?? read(name) ?? "", record ? "c4" : "txt", record?.time)
        }
      />
      {!isInPlay && (
        <Button variant="quiet" icon="trash" label={t("site-delete")} onClick={onDelete} />
      )}
    </>
  );
  if (!record || !summary?.ok) {
    return (
      <li>
        <Icon name="warning" />
        <p>
          {summary?.ok === false
            ? t("site-unread-refusal", { entry: "game", refusal: summary.refusal })
            : t("site-unread-fault", { entry: "game", fault: fault! })}
        </p>
        <div class="row">{tools}</div>
      </li>
    );
  }
  const { board, title, detail, isEmpty } = summary.value;
  if (isEmpty) return null;
  const show = (screen: "analyse" | "review"): void => {
    onLeave();
    navigate(gameHref(screen, record.saved));
  };
  const when = isInPlay ? t("site-games-in-play") : dates.format(record.time);
  return (
    <li>
      <MiniBoard {...board} />
      <div>
        <h3>{title}</h3>
        <p class="faint">
          {when} · {detail}
        </p>
      </div>
      <div class="row" role="group" aria-label={`${title}, ${when}`}>
        <Button onClick={onReopen}>{t("site-play")}</Button>
        <Button onClick={() => show("analyse")}>{t("site-analyse")}</Button>
        <Button onClick={() => show("review")}>{t("site-review")}</Button>
        {tools}
      </div>
    </li>
  );
}
