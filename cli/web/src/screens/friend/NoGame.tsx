import type { JSX } from "preact";
import { href } from "../../app/router";
import { Trouble } from "../../app/Trouble";
import { t } from "../../say";
import { LinkButton } from "../../ui";

/** Why the game of a link cannot be opened, and the way to another. */
export function NoGame({ refusal }: { refusal: string }): JSX.Element {
  const onward = (
    <LinkButton variant="primary" icon="person" href={href("friend")}>
      {t("site-play-a-friend")}
    </LinkButton>
  );
  return (
    <Trouble title={t("site-live-no-game")} action={onward}>
      {refusal}
    </Trouble>
  );
}
