use connect4_rules::{Cells, Game, Move};

use crate::{
    geometry::{Geometry, Node},
    word::Word,
};

/// A position of a variant in which nobody has won, for a player's playouts. It has no history, and so
/// knows nothing of repetitions.
#[derive(Clone, Copy, Debug)]
pub struct State {
    geometry: Geometry<u128>,
    node: Node<u128>,
}

impl State {
    /// The position of `game`, which goes on.
    pub fn new(game: &Game) -> State {
        let geometry = Geometry::new(game.size(), game.rules());
        State { geometry, node: geometry.node_of(game) }
    }

    /// Whether a move wins at once.
    pub fn can_win_next(&self) -> bool {
        self.geometry.wins(&self.node) != 0
    }

    /// Each legal move, and if it ends the game, 1, 0 or -1 for the side that makes it.
    pub fn moves(&self) -> impl Iterator<Item = (Move, Option<i8>)> {
        let State { geometry, node } = self;
        let (drops, pops, wins) = (geometry.drops(node), geometry.pops(node), geometry.wins(node));
        let losses = geometry.completing(&node.passed(), pops);
        let moves = (drops | pops).bits().map(move |cell| {
            let column = geometry.column_of(cell);
            let chosen = if cell & pops == 0 { Move::Drop(column) } else { Move::Pop(column) };
            (chosen, (cell & (wins | losses) != 0).then_some(if cell & wins == 0 { -1 } else { 1 }))
        });
        moves.chain((geometry.has_pops && drops == 0).then_some((Move::Draw, Some(0))))
    }

    /// Plays one of its [moves](State::moves) that does not end the game.
    pub fn play(&mut self, chosen: Move) {
        let State { geometry, node } = self;
        let cells = match chosen {
            Move::Drop(_) => geometry.drops(node),
            _ => geometry.pops(node),
        };
        let Some(column) = chosen.column() else { return };
        *node = geometry.after(node, cells & Cells::column(geometry.size, column).bits());
    }

    /// Plays on at random, and returns 1, 0 or -1 for the side to move. `pick` draws a number below the one
    /// that it is given.
    ///
    /// A side takes a win, blocks a drop that would win, and pops only to win. Pops at random would keep
    /// the board nearly empty, and tell nothing.
    pub fn playout(mut self, mut pick: impl FnMut(u32) -> u32) -> i8 {
        let (State { geometry, node }, mut sign) = (&mut self, 1);
        loop {
            let drops = geometry.drops(node);
            if geometry.wins(node) != 0 {
                return sign;
            } else if drops == 0 {
                return 0;
            }
            let blocks = drops & geometry.threats(&node.passed());
            let cells = if blocks == 0 { drops } else { blocks };
            let cell = cells.bits().nth(pick(cells.count()) as usize).expect("it is one of them");
            (*node, sign) = (geometry.after_drop(node, cell), -sign);
        }
    }
}
