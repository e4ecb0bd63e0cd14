import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Remarks } from "../../app/Remarks";
import { href } from "../../app/router";
import { Trouble } from "../../app/Trouble";
import { Board, DiscIcon, type Side } from "../../board";
import { outcomeOf, worded } from "../../engine";
import { freshSeed } from "../../engine/protocol";
import { SiteDrill } from "../../engine/training";
import { t } from "../../say";
import { keepEntries, now, record } from "../../storage/progress";
import { Button, Headline, LinkButton, Stage, useKeys } from "../../ui";
import { useFocusOn } from "../../ui/focus";

const TONES = { asking: "good", told: "caution", lineDone: "good", done: undefined } as const;

/** Plays the lines of one side's repertoire, those that are due first. */
export function Drill({ side, choice }: { side: Side; choice: JSX.Element }): JSX.Element {
  const made = useMemo(
    () => outcomeOf(() => new SiteDrill(side, record.value.entries, freshSeed(), now())),
    [side],
  );
  if (!made.ok) return <Trouble title={t("site-openings-refused")}>{made.refusal}</Trouble>;
  return <Sitting drill={made.value as SiteDrill} side={side} choice={choice} />;
}

function Sitting(props: { drill: SiteDrill; side: Side; choice: JSX.Element }): JSX.Element {
  const { drill, side } = props;
  const [view, setView] = useState(() => worded(drill.view(now())));
  useEffect(() => () => drill.free(), [drill]);
  const act = (request: () => void): void => {
    outcomeOf(request);
    keepEntries(drill.takeEntries());
    setView(worded(drill.view(now())));
  };
  const isOpen = view.playable.length > 0;
  const tell = view.stage === "asking" ? () => act(() => drill.tell(now())) : undefined;
  const next = isOpen ? undefined : () => act(() => drill.nextLine(now()));
  useKeys({ h: tell, n: next });
  useFocusOn(isOpen ? "board" : "primary");

  const moves = view.board.position.replace("start", "");
  const controls = (
    <>
      <LinkButton icon="analyse" href={href("openings", { side, moves })}>
        {t("site-openings-explore")}
      </LinkButton>
      {next ? (
        <Button variant="primary" icon="next" onClick={next}>
          {view.stage === "done" ? t("site-openings-more") : t("site-openings-next")}
        </Button>
      ) : (
        <Button icon="hint" disabled={!tell} onClick={tell}>
          {t("site-show")}
        </Button>
      )}
    </>
  );
  const isTold = view.remarks.length > 0;
  return (
    <Stage
      status={
        <Headline picture={<DiscIcon side={side} />} detail={view.counts}>
          {view.headline}
        </Headline>
      }
      board={
        <Board
          {...view.board}
          playable={view.playable}
          hintedColumn={view.told}
          onDrop={(column) => act(() => drill.play(column, now()))}
          takesArrows
        />
      }
      controls={controls}
    >
      <Remarks
        sentences={isTold ? view.remarks : [t("site-openings-advice")]}
        tone={isTold ? TONES[view.stage] : undefined}
      />
      {props.choice}
    </Stage>
  );
}
