// Generated from the Rust structs by `npm run types`. Do not edit.

/** A clock as it stands at one moment. */
export type ClockAnswer = {
/** Minutes for the game and seconds for each move, such as `5+3`. */
control: string,
/** The milliseconds that each side has left. */
left: Sides<number>,
/** `red` or `yellow`, while that side's time runs. */
running: Side | null, };

/** The kind of a refusal. */
export type Code = "invalid" | "too_large" | "too_slow" | "not_found" | "wrong_method" | "foreign_origin" | "foreign_host" | "too_many_requests" | "too_many_games" | "too_many_connections" | "busy" | "full" | "failed" | "no_such_game" | "no_seat" | "wrong_invitation" | "seat_taken" | "not_begun" | "stale" | "not_your_turn" | "not_now";

export type Deed = { "action": "play", column: number, } | { "action": "pop", column: number, } | { "action": "take_draw" } | { "action": "swap" } | { "action": "resign" } | { "action": "offer", kind: OfferKind, } | { "action": "accept", kind: OfferKind, } | { "action": "decline" };

/** A refusal. */
export type Fault = {
/** The cause, in English. */
error: string, code: Code, };

/** How a game ended: its winner, or a draw. */
export type GameResult = "red" | "yellow" | "draw";

/** A request for the second seat. */
export type Joining = {
/** The secret that the first player was given. */
invitation: string,
/** Your name, of up to 24 characters. */
name?: string,
/** A random secret of your own. If the answer is lost, the same request gets the same token again. */
retry_key?: string, };

/** A game as it stands. It is the same for players and spectators. */
export type LiveGame = { id: string,
/** It grows with each change that is stored, and so tells the later of two messages. */
revision: number,
/** It grows with each move, swap, takeback, ending and rematch. */
turn: number,
/** The game in its notation, as the solver takes it. */
position: string,
/** The text of a saved game, which also has the opening rule and any ending off the board. */
saved: string,
/** A seat that is free is null. */
players: Sides<LivePlayer | null>,
/** The drawn games between these players. */
draws: number,
/** `red` or `yellow`: whose player is to act, once both are seated and until the game ends. */
to_act: Side | null,
/** `red`, `yellow` or `draw`, once the game has ended. */
result: GameResult | null, clock: ClockAnswer | null, offer: Offer | null, };

export type LivePlayer = { seat: Seat,
/** It may be empty. */
name: string,
/** The games that they have won against this opponent. */
wins: number,
/** Whether they have a WebSocket open. */
online: boolean,
/** Whether they have a move that they may ask to take back. */
can_take_back: boolean, };

/** The settings of a game. Each may be left out. */
export type NewGame = {
/** Your name, of up to 24 characters. */
name?: string | null,
/** Your colour: `red`, which begins and is the default, `yellow` or `random`. */
color?: string | null,
/** A size such as `9x6c5`, or the name of a preset. The default is `7x6`. */
board?: string | null,
/** `standard`, which is the default, `popout` or `cylinder`. */
rules?: string | null,
/** The opening rule: `pie` or `swap`. */
opening?: string | null,
/** Minutes for the game and seconds for each move, such as `5+3`. */
clock?: string | null, };

/** An offer that waits for its answer. */
export type Offer = { kind: OfferKind, by: Seat, };

/** A takeback is of the latest move of the player who asks, with any reply to it. */
export type OfferKind = "draw" | "takeback" | "rematch";

/** A seat stays with its player when the colours are swapped. */
export type Seat = "host" | "guest";

/** A seat in a game. */
export type Seated = {
/** Whoever has this can play for you. The server cannot tell it again. */
token: string,
/** For the host: the secret with which one friend can take the other seat. */
invitation: string | null, game: LiveGame, };

/** One of the two players. */
export type Side = "red" | "yellow";

/** One value for each colour. */
export type Sides<T> = {
/** Red's value. */
red: T,
/** Yellow's value. */
yellow: T, };
