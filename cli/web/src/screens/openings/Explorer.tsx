import type { JSX } from "preact";
import { Remarks } from "../../app/Remarks";
import { href, navigate } from "../../app/router";
import { Trouble } from "../../app/Trouble";
import { Board, DiscIcon, type Side } from "../../board";
import { outcomeOf } from "../../engine";
import { explore } from "../../engine/training";
import { t } from "../../say";
import { Button, Headline, LinkButton, Stage, useKeys } from "../../ui";

const TONES = { win: "good", draw: "accent", loss: "bad" } as const;

interface ExplorerProps {
  side: Side;
  moves: string;
  choice: JSX.Element;
}

/** One position of a repertoire, with each move's result and how many replies to it go wrong. */
export function Explorer({ side, moves, choice }: ExplorerProps): JSX.Element {
  const outcome = outcomeOf(() => explore(side, moves || "start"));
  const played = outcome.ok ? outcome.value.board.position.replace("start", "") : "";
  const at = (moves: string): string => href("openings", { side, moves });
  const back = played ? () => navigate(at(played.slice(0, -1))) : undefined;
  useKeys({ u: back, ArrowLeft: back });
  if (!outcome.ok) return <Trouble title={t("site-openings-refused")}>{outcome.refusal}</Trouble>;

  const { board, advice, moves: columns } = outcome.value;
  const after = (column: number): string => at(`${played}${column + 1}`);
  const controls = (
    <>
      <Button icon="undo" label={t("site-undo")} disabled={!back} onClick={back} />
      <LinkButton icon="analyse" href={href("analyse", played ? { v: "1", moves: played } : {})}>
        {t("site-analyse")}
      </LinkButton>
      <LinkButton variant="primary" icon="lessons" href={href("openings", { side })}>
        {t("site-openings-drill")}
      </LinkButton>
    </>
  );
  return (
    <Stage
      status={
        <Headline picture={<DiscIcon side={board.toMove} />}>
          {t("site-openings-explorer")}
        </Headline>
      }
      board={
        <Board
          {...board}
          playable={columns.map(({ column }) => column)}
          onDrop={(column) => navigate(after(column))}
        />
      }
      controls={controls}
    >
      <Remarks sentences={[advice]} />
      {columns.length > 0 && (
        <table class="panel explorer">
          <thead>
            <tr>
              <th scope="col">{t("site-openings-column")}</th>
              <th scope="col">{t("site-openings-result", { side: board.toMove })}</th>
              <th scope="col">{t("site-openings-wrong")}</th>
              <th scope="col">{t("site-openings-role")}</th>
            </tr>
          </thead>
          <tbody>
            {columns.map(({ column, verdict, result, wrongReplies, role }) => (
              <tr key={column}>
                <th scope="row">
                  <a href={after(column)}>{column + 1}</a>
                </th>
                <td data-tone={TONES[verdict]}>{result}</td>
                <td>{wrongReplies}</td>
                <td>{role}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {choice}
    </Stage>
  );
}
