// The user's seats in live games. Whoever has a token can play for them, so none is ever in a link.

import { stored } from "./entry";

export interface KeptSeat {
  /** The id of the game. */
  id: string;
  seat: "host" | "guest";
  /** A guest has none until the server's answer arrives. */
  token?: string;
  /** The host's, for the link to send. */
  invitation?: string;
  /** The guest's, with which a lost answer can be asked for again. */
  retryKey?: string;
}

export const seats = stored<{ seats: KeptSeat[] }>({
  name: "seats",
  version: 1,
  initial: { seats: [] },
  read: ({ seats }) =>
    Array.isArray(seats) && seats.every(isSeat) ? { seats: seats as KeptSeat[] } : undefined,
  merge: (ours, theirs) => ({
    seats: [
      ...ours.seats,
      ...theirs.seats.filter(({ id }) => !ours.seats.some((it) => it.id === id)),
    ],
  }),
});

export function seatIn(id: string): KeptSeat | undefined {
  return seats.value.seats.find((seat) => seat.id === id);
}

/** The latest comes first. */
export function keepSeat(seat: KeptSeat): void {
  seats.update((all) => ({ seats: [seat, ...all.seats.filter(({ id }) => id !== seat.id)] }));
}

function isSeat({ id, seat, token = "", invitation = "", retryKey = "" }: KeptSeat): boolean {
  const areTexts = [id, token, invitation, retryKey].every((text) => typeof text === "string");
  return areTexts && ["host", "guest"].includes(seat);
}
