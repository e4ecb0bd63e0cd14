// The lines of a game, seen as the tree that the move list draws.

import type { MovesView } from "../../engine";

/** The line in whose part of the list the last move on the board stands. */
export function ownerOfPlace({ lines, line, ply }: MovesView): number {
  let owner = line;
  for (let own = lines[owner]; own?.parent != null && ply <= own.shared; own = lines[owner]) {
    owner = own.parent;
  }
  return owner;
}

/** The line of the next or the previous alternative to the last move on the board, if it has any. */
export function alternative(moves: MovesView, by: number): number | undefined {
  const { lines, ply } = moves;
  const owner = ownerOfPlace(moves);
  const partsHere = (index: number): boolean =>
    lines[index]?.shared === ply - 1 && lines[index].parent !== null;
  const trunk = partsHere(owner) ? lines[owner]?.parent : owner;
  const all = [...lines.keys()].filter(
    (index) =>
      lines[index]!.moves.length >= ply &&
      (index === trunk || (partsHere(index) && lines[index]!.parent === trunk)),
  );
  return all.length > 1 ? all.at((all.indexOf(owner) + by) % all.length) : undefined;
}
