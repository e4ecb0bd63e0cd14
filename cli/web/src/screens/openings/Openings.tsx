import "./openings.css";
import type { JSX } from "preact";
import { href, navigate, route } from "../../app/router";
import { DiscIcon } from "../../board";
import { t } from "../../say";
import { Choice } from "../../ui";
import { Drill } from "./Drill";
import { Explorer } from "./Explorer";

const SIDES = [
  { value: "red", picture: <DiscIcon side="red" />, label: t("site-openings-first") },
  { value: "yellow", picture: <DiscIcon side="yellow" />, label: t("site-openings-second") },
] as const;

/** The drill of a repertoire, or its explorer if the address names moves. */
export default function Openings(): JSX.Element {
  const { params } = route.value;
  const side = params.get("side") === "yellow" ? "yellow" : "red";
  const moves = params.get("moves");
  const choice = (
    <Choice
      legend={t("site-openings-side")}
      options={SIDES}
      value={side}
      onChange={(side) =>
        navigate(href("openings", moves === null ? { side } : { side, moves: "" }))
      }
    />
  );
  if (moves !== null) return <Explorer side={side} moves={moves} choice={choice} />;
  return <Drill key={side} side={side} choice={choice} />;
}
