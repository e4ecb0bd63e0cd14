import "./friend.css";
import type { JSX } from "preact";
import { route } from "../../app/router";
import { LinkGame } from "./LinkGame";
import { LiveGame } from "./LiveGame";
import { Lobby } from "./Lobby";

/** A game with a friend who is somewhere else: live on a server, or by an exchange of links. */
export default function Friend(): JSX.Element {
  const { params } = route.value;
  const id = params.get("game");
  if (id !== null) return <LiveGame key={id} id={id} invitation={params.get("invitation")} />;
  return params.size > 0 ? <LinkGame params={params} /> : <Lobby />;
}
