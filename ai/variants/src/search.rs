//! Whether one side, the attacker, can force a win within so many of its moves.
//!
//! The limit ends every line, so the cycles of PopOut need no care: a quickest win never passes through a
//! position twice. Only the positions that the game has already had twice can stand in its way, and
//! the one on the board never does.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use connect4_rules::{Color, Game, Rules, Size};

use crate::{
    geometry::{Geometry, Node},
    table::{Key, Table},
    word::Word,
};

/// A drop and a pop in each column of the widest board.
const MOST_MOVES: usize = 50;
/// The stop is looked at once in so many nodes.
const POLL_INTERVAL: u64 = 4096;
/// With more discs, the images of a position are seldom met.
const SYMMETRY_DISCS: u32 = 14;
/// In the order of moves, a threat is worth as much as the best history.
const THREAT_WORTH: i32 = 1 << 12;
const HISTORY_LIMIT: i32 = THREAT_WORTH;

/// Whether `attacker` can force a win in `game`, which goes on, within so many of its own `moves`.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the sentence above names them")]
pub struct Question<'a> {
    pub game: &'a Game,
    pub attacker: Color,
    pub moves: u8,
}

/// What a search may spend.
pub struct Effort<'a> {
    /// The positions that it has entered.
    pub nodes: u64,
    /// It gives up at so many.
    pub most_nodes: u64,
    /// It also gives up once this is true.
    pub is_stopped: &'a dyn Fn() -> bool,
}

impl Effort<'_> {
    /// Whether no more may be done.
    pub fn is_spent(&self) -> bool {
        self.nodes >= self.most_nodes || (self.is_stopped)()
    }
}

impl std::fmt::Debug for Effort<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Effort").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}

/// A search, with all that it has learned about one board under one set of rules.
#[derive(Debug)]
pub struct Searcher {
    size: Size,
    rules: Rules,
    /// All that it has stored takes these positions for draws.
    repeated: Vec<(Color, u128)>,
    width: Width,
}

#[derive(Debug)]
enum Width {
    Narrow(Box<Search<u64>>),
    Wide(Box<Search<u128>>),
}

impl Searcher {
    /// One that [serves](Searcher::serves) `game`.
    pub fn new(game: &Game) -> Searcher {
        let (size, rules, repeated) = (game.size(), game.rules(), game.repeated_positions());
        let width = if size.width() * (size.height() + 1) <= 64 {
            Width::Narrow(Search::new(size, rules, &repeated).into())
        } else {
            Width::Wide(Search::new(size, rules, &repeated).into())
        };
        Searcher { size, rules, repeated, width }
    }

    /// Whether `game` has its board and its rules, and the same positions have occurred twice in it.
    pub fn serves(&self, game: &Game) -> bool {
        (self.size, self.rules) == (game.size(), game.rules())
            && self.repeated == game.repeated_positions()
    }

    /// The answer about a game that it serves, or `None` if the `effort` is spent first. Asked again, it
    /// goes on from there. Its table grows to at most `memory` bytes.
    pub fn answer(
        &mut self,
        question: Question,
        memory: usize,
        effort: &mut Effort,
    ) -> Option<bool> {
        match &mut self.width {
            Width::Narrow(search) => search.answer(question, memory, effort),
            Width::Wide(search) => search.answer(question, memory, effort),
        }
    }
}

#[derive(Debug)]
struct Search<W: Word> {
    geometry: Geometry<W>,
    table: Table<W>,
    /// The keys of the positions that are draws, with red to move and with yellow.
    drawn: [Vec<W>; 2],
    attacker: Color,
    /// The rows that are an even number of cells from the top, counting their own.
    lower_rows: W,
    /// What each move has achieved, for the defender and the attacker, as a drop and as a pop.
    history: [[[i32; 128]; 2]; 2],
    /// The moves on which the last search was cut short, the first last.
    unfinished: Vec<W>,
}

struct Child<W> {
    node: Node<W>,
    cell: W,
    key: Key<W>,
    merit: i32,
}

impl<W: Word> Search<W> {
    fn new(size: Size, rules: Rules, repeated: &[(Color, u128)]) -> Search<W> {
        let geometry = Geometry::<W>::new(size, rules);
        let drawn = Color::ALL.map(|side| {
            let own = repeated.iter().filter(|it| it.0 == side);
            own.map(|&(_, key)| W::truncate(key)).collect()
        });
        let rows = (size.height() % 2..size.height()).step_by(2);
        let lower_rows = rows.fold(W::ZERO, |cells, row| cells | geometry.bottom << row);
        // At first a cell is worth the lines that it lies on.
        let mut worth = [0; 128];
        for cell in geometry.board.bits() {
            let (column, row) =
                (geometry.column_of(cell).index(), cell.first() % (size.height() + 1));
            let inside =
                |at: usize, length: usize| at.min(length - 1 - at).min(size.connect()) as i32;
            worth[cell.first()] = inside(row, size.height())
                + if geometry.wraps { 0 } else { 4 * inside(column, size.width()) };
        }
        let history = [[worth, [-16; 128]]; 2];
        Search {
            geometry,
            table: Table::new(),
            drawn,
            attacker: Color::Red,
            lower_rows,
            history,
            unfinished: Vec::new(),
        }
    }

    fn answer(&mut self, question: Question, memory: usize, effort: &mut Effort) -> Option<bool> {
        let Question { game, attacker, moves } = question;
        (self.attacker, self.table.most_bytes) = (attacker, memory);
        let (node, attacks) = (self.geometry.node_of(game), attacker == game.to_move());
        if moves == 0 || self.geometry.wins(&node).any() {
            return Some(attacks && moves > 0);
        }
        let key = self.key(&node, attacks);
        self.table.get(key, moves).or_else(|| self.wins(&node, key, attacks, moves, effort))
    }

    #[inline(always)]
    fn key(&self, node: &Node<W>, attacks: bool) -> Key<W> {
        // The positions that are draws have a colour and a side, so with any of those there is no symmetry.
        let is_plain = self.drawn.iter().all(Vec::is_empty);
        let has_images = is_plain && node.all().count() <= SYMMETRY_DISCS;
        let discs = if has_images { self.geometry.least_key(node.key()) } else { node.key() };
        Key {
            discs,
            role: 1 + u8::from(attacks) + if is_plain { 0 } else { 2 * self.attacker as u8 },
        }
    }

    /// Whether the game has had `node` twice.
    #[inline(always)]
    fn is_drawn(&self, node: &Node<W>, attacks: bool) -> bool {
        let side = if attacks { self.attacker } else { self.attacker.opponent() };
        let red = if side == Color::Red { node.own } else { node.other };
        self.drawn[side as usize].contains(&(red + node.all()))
    }

    /// Whether the attacker, who is to move, can never make a line because the defender answers each
    /// drop. That needs discs to stay where they are, so it does not hold in PopOut.
    ///
    /// With an even number of empty cells, the columns that have an odd number come in pairs. The defender
    /// answers a drop in one of those in another, and every other drop on top of it. The attacker then gets
    /// no more than the next cell of each odd column, and the lower cell of each pair above. No step of this
    /// depends on where the lines run, so it holds on the cylinder.
    #[inline(always)]
    fn is_paired(&self, node: &Node<W>) -> bool {
        let empty = self.geometry.board & !node.all();
        !self.geometry.has_pops
            && empty.count().is_multiple_of(2)
            && !self
                .geometry
                .has_line(node.own | empty & self.lower_rows | self.geometry.drops(node))
    }

    /// The moves of a node in which the side to move has no win in one, less those that lose at once. The
    /// flag says whether another of its moves ends the game in a draw.
    #[inline(always)]
    fn safe_moves(&self, node: &Node<W>, attacks: bool) -> (W, bool) {
        let (geometry, passed) = (&self.geometry, node.passed());
        let (drops, threats) = (geometry.drops(node), geometry.threats(&passed));
        let forced = drops & threats;
        // A drop moves none of the opponent's discs, so it does not stop a pop that wins.
        let is_lost =
            forced.count() > 1 || geometry.completing(&passed, geometry.pops(&passed)).any();
        let mut safe = if is_lost {
            W::ZERO
        } else if forced.any() {
            forced
        } else {
            drops
        } & !(threats >> 1);
        let pops = geometry.pops(node) & !geometry.completing(&passed, geometry.pops(node));
        for cell in pops.bits() {
            if !geometry.wins(&geometry.after_pop(node, cell)).any() {
                safe = safe | cell;
            }
        }
        let mut can_draw = !drops.any();
        if self.drawn.iter().any(|keys| !keys.is_empty()) {
            for cell in (drops | pops).bits() {
                if self.is_drawn(&geometry.after(node, cell), !attacks) {
                    (safe, can_draw) = (safe & !cell, true);
                }
            }
        }
        (safe, can_draw)
    }

    /// The answer for a node in which the side to move has no win in one, and that the table does not know.
    fn wins(
        &mut self,
        node: &Node<W>,
        key: Key<W>,
        attacks: bool,
        moves: u8,
        effort: &mut Effort,
    ) -> Option<bool> {
        if effort.nodes >= effort.most_nodes
            || effort.nodes.is_multiple_of(POLL_INTERVAL) && effort.is_spent()
        {
            self.unfinished.clear();
            return None;
        }
        effort.nodes += 1;
        if attacks && (moves == 1 || self.is_paired(node)) {
            return Some(false);
        }
        let (safe, can_draw) = self.safe_moves(node, attacks);
        if !attacks && can_draw {
            return Some(false);
        } else if !safe.any() {
            return Some(!attacks);
        } else if moves == 1 {
            return Some(false);
        }

        // Each side looks for one child with the answer that it wants, which is `attacks`.
        let (left, first_node, resumed) =
            (moves - u8::from(attacks), effort.nodes, self.unfinished.pop());
        let mut children = ArrayVec::<Child<W>, MOST_MOVES>::new();
        for cell in safe.bits() {
            let child = self.geometry.after(node, cell);
            let threats = self.geometry.threats(&child.passed()).count() as i32;
            let learned = self.history[usize::from(attacks)][usize::from((cell & node.own).any())]
                [cell.first()];
            let merit =
                if resumed == Some(cell) { i32::MAX } else { threats * THREAT_WORTH + learned };
            children.push(Child { node: child, cell, key: self.key(&child, !attacks), merit });
        }
        let mut is_settled = false;
        if left > 1 {
            children.retain(|child| {
                if !attacks && self.is_paired(&child.node) {
                    is_settled = true;
                }
                let known = self.table.get(child.key, left);
                is_settled |= known == Some(attacks);
                known.is_none()
            });
        }
        children.sort_unstable_by_key(|child| Reverse(child.merit));
        for (rank, child) in children.iter().enumerate().take_while(|_| !is_settled) {
            // An earlier child may have been the same position in a mirror.
            let known = (rank > 0 && left > 1).then(|| self.table.get(child.key, left)).flatten();
            let Some(wins) =
                known.or_else(|| self.wins(&child.node, child.key, !attacks, left, effort))
            else {
                self.unfinished.push(child.cell);
                return None;
            };
            self.unfinished.clear();
            if wins == attacks {
                self.learn(node, attacks, &children[..=rank]);
                self.table.put(key, moves, attacks, effort.nodes - first_node);
                return Some(attacks);
            }
        }
        self.table.put(key, moves, is_settled == attacks, effort.nodes - first_node);
        Some(is_settled == attacks)
    }

    /// The last of `tried` has done what those before it failed to.
    fn learn(&mut self, node: &Node<W>, attacks: bool, tried: &[Child<W>]) {
        let failures = tried.len() as i32 - 1;
        for (rank, child) in (0..).zip(tried) {
            let worth = &mut self.history[usize::from(attacks)]
                [usize::from((child.cell & node.own).any())][child.cell.first()];
            let change = if rank == failures { failures } else { -1 };
            *worth = (*worth + change).clamp(-HISTORY_LIMIT, HISTORY_LIMIT);
        }
    }
}
