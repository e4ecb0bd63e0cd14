import "./progress.css";
import type { JSX } from "preact";
import { href, navigate } from "../../app/router";
import { Trouble } from "../../app/Trouble";
import { DiscIcon } from "../../board";
import { outcomeOf, type RatingView, type Worded } from "../../engine";
import { progressReport } from "../../engine/training";
import { t } from "../../say";
import { now, record } from "../../storage/progress";
import { FIRST_CHOICE, progress as puzzles } from "../../storage/puzzles";
import { Button, LinkButton, Page, Panel } from "../../ui";

const SIDES = ["red", "yellow"] as const;
const WEAKNESSES_SHOWN = 5;
/** The size of a graph's drawing, and the least span of ratings that it shows. */
const [WIDTH, HEIGHT, LEAST_SPAN] = [300, 80, 100];

/** The user's ratings over time, and what to work on. */
export default function Progress(): JSX.Element {
  const report = outcomeOf(() => progressReport(record.value.entries, now()));
  if (!report.ok) return <Trouble title={t("site-progress-refused")}>{report.refusal}</Trouble>;
  const { games, openings, weaknesses } = report.value;
  return (
    <Page>
      <div class="progress">
        <Rating title={t("site-progress-games")} view={games}>
          <LinkButton icon="play" href={href("play")}>
            {t("site-play-a-game")}
          </LinkButton>
        </Rating>
        <Rating title={t("site-screen", { screen: "puzzles" })} view={report.value.puzzles}>
          <LinkButton icon="star" href={href("puzzles", { daily: "" })}>
            {t("site-daily")}
          </LinkButton>
        </Rating>
        <Panel title={t("site-progress-mistakes")}>
          {weaknesses.length === 0 && <p class="faint">{t("progress-no-mistakes")}</p>}
          {weaknesses.slice(0, WEAKNESSES_SHOWN).map(({ text, theme }) => (
            <div key={text} class="progress-row">
              <p>{text}</p>
              <Button onClick={() => practise(theme)}>{t("site-progress-practise")}</Button>
            </div>
          ))}
        </Panel>
        <Panel title={t("site-screen", { screen: "openings" })}>
          {SIDES.map((side) => (
            <div key={side} class="progress-row">
              <DiscIcon side={side} />
              <p>{openings[side]}</p>
              <LinkButton href={href("openings", { side })}>
                {t("site-progress-drill", { side })}
              </LinkButton>
            </div>
          ))}
        </Panel>
      </div>
    </Page>
  );
}

function practise(theme: string | null): void {
  if (theme === null) return navigate(href("openings"));
  puzzles.update((all) => ({ ...all, choice: { ...FIRST_CHOICE, difficulty: "", theme } }));
  navigate(href("puzzles", { new: "" }));
}

function Rating(props: {
  title: string;
  view: Worded<RatingView>;
  children: JSX.Element;
}): JSX.Element {
  const { rating, summary, history } = props.view;
  return (
    <Panel title={props.title} actions={props.children}>
      {rating && <p class="progress-rating">{rating}</p>}
      <p class="faint">{summary}</p>
      {history.length > 1 && <Graph history={history} />}
    </Panel>
  );
}

function Graph({ history }: Pick<RatingView, "history">): JSX.Element {
  const ratings = history.map(([, rating]) => rating);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const span = Math.max(high - low, LEAST_SPAN);
  const point = (rating: number, index: number): string =>
    `${(WIDTH * index) / (ratings.length - 1)},${HEIGHT * (0.5 - (rating - (low + high) / 2) / span)}`;
  const date = (at: number): string => new Date(1000 * history.at(at)![0]).toLocaleDateString();
  const text = t("site-progress-graph", {
    first: date(0),
    last: date(-1),
    low: String(low),
    high: String(high),
  });
  return (
    <figure class="progress-graph">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <polyline points={ratings.map(point).join(" ")} />
      </svg>
      <figcaption class="faint">{text}</figcaption>
    </figure>
  );
}
