import "./review.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { href, route } from "../../app/router";
import { Trouble } from "../../app/Trouble";
import { t } from "../../say";
import { linkedGame } from "../../share/address";
import { LinkButton } from "../../ui";
import { GameReview } from "./GameReview";
import { NoGame } from "./NoGame";
import { reviewTable } from "./tables";

/** The review of the game in the address, or else a choice of games. */
export default function Review(): JSX.Element {
  const { params } = route.value;
  const linked = useMemo(() => linkedGame(params, ["move", "try"]), [params]);
  const saved = linked?.ok ? linked.value : undefined;
  const opened = useMemo(() => (saved === undefined ? undefined : reviewTable(saved)), [saved]);
  if (!linked) return <NoGame />;
  if (!linked.ok) {
    const choose = (
      <LinkButton variant="primary" icon="review" href={href("review")}>
        {t("site-review-choose")}
      </LinkButton>
    );
    return (
      <Trouble title={t("site-review-no-game")} action={choose}>
        {linked.refusal}
      </Trouble>
    );
  }
  if (!opened?.ok) return <NoGame refusal={opened?.refusal} />;

  const count = opened.value.view.value.review?.moves.length ?? 0;
  const ply = (name: string, least: number): number | undefined => {
    const text = params.get(name) ?? "";
    return /^\d+$/.test(text) ? Math.min(Math.max(Number(text), least), count) : undefined;
  };
  return (
    <GameReview
      key={linked.value}
      table={opened.value}
      saved={linked.value}
      linkedPly={ply("move", 0)}
      triedPly={ply("try", 1)}
    />
  );
}
