//! A game with its variations, and the place in it that the board shows.

use connect4_formats::{Ending, SavedGame};
use connect4_rules::{Cell, Game, Move, OpeningRule, Preset, Rules};

use crate::Refusal;

/// The index of the main line. Variations are numbered from 1.
pub const MAIN_LINE: usize = 0;

/// A tree of moves, kept as the lines from its root to each of its leaves. No move is ever lost.
///
/// The main line is the game as it was played. A move that leaves it begins a variation, with one
/// exception: after a takeback in an unfinished game, the new move continues the main line and the
/// moves that were taken back become the variation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    opening: Option<OpeningRule>,
    /// Whether the players have exchanged colours under the opening rule.
    pub(crate) is_swapped: bool,
    /// The game as it stood when it ended off the board, and how it did.
    pub(crate) ending: Option<(Game, Ending)>,
    /// The main line, and then the variations.
    lines: Vec<Game>,
    /// For each line, the line that was on the board when it began, if that is known.
    parents: Vec<Option<usize>>,
    /// The index of the line on the board.
    current: usize,
    /// The first moves of that line.
    shown: Game,
    /// Whether the board got to this place by a takeback, as opposed to stepping through the game.
    is_takeback: bool,
}

/// The place where a line parts from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fork {
    /// The index of the other line.
    pub line: usize,
    /// The number of moves that the two share.
    pub ply: usize,
}

/// How a move left the line that was on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineChange {
    /// It began the variation of this number.
    Began(usize),
    /// It had been played before, in the line of this index.
    Joined(usize),
    /// It continues the main line. The moves taken back are now the variation of this number.
    Replaced(usize),
}

impl Timeline {
    /// `game` as the main line, with all of its moves on the board.
    pub fn new(game: Game) -> Timeline {
        Timeline::from(&SavedGame::new(game))
    }

    /// The same game under an `opening` rule, or under none. Only the standard rules have one.
    #[must_use]
    pub fn with_opening(self, opening: Option<OpeningRule>) -> Timeline {
        let opening = opening.filter(|_| self.rules() == Rules::Standard);
        Timeline { opening, is_swapped: self.is_swapped && opening.is_some(), ..self }
    }

    /// Another `game` under the same opening rule. A swap stands only if that game is past its opening.
    pub(crate) fn another(&self, game: Game) -> Timeline {
        let is_swapped = self.is_swapped && game.ply() > self.opening_discs();
        Timeline { is_swapped, ..Timeline::new(game) }.with_opening(self.opening)
    }

    /// The rule that the game opens under.
    pub const fn opening(&self) -> Option<OpeningRule> {
        self.opening
    }

    /// Whether the players have exchanged colours under that rule.
    pub const fn is_swapped(&self) -> bool {
        self.is_swapped
    }

    /// The discs that are not played to win: those of a preset, and those before a choice of colour.
    pub(crate) fn opening_discs(&self) -> usize {
        Preset::given_discs(self.line()) + self.opening.map_or(0, OpeningRule::discs)
    }

    /// Whether both players have had a turn, and the opening rule is carried out.
    pub(crate) fn is_under_way(&self) -> bool {
        self.ply() > self.opening_discs().max(Preset::given_discs(self.line()) + 1)
    }

    /// How the game ended, if it did so off the board and at the position that is shown.
    pub fn ending(&self) -> Option<Ending> {
        self.ending_of(&self.shown)
    }

    fn ending_of(&self, game: &Game) -> Option<Ending> {
        self.ending.as_ref().filter(|(ended, _)| ended == game).map(|&(_, ending)| ending)
    }

    /// Whether a move would go on with the game itself, and not with a look at another line.
    pub(crate) fn is_in_play(&self) -> bool {
        self.is_on_unfinished_main_line() && (self.is_at_end() || self.is_takeback)
    }

    /// The rules that its moves are played under.
    pub const fn rules(&self) -> Rules {
        self.shown.rules()
    }

    /// The moves of the line `index`.
    pub fn moves(&self, index: usize) -> impl Iterator<Item = Move> {
        self.lines[index].history()
    }

    /// The position on the board.
    pub const fn shown(&self) -> &Game {
        &self.shown
    }

    /// The line on the board up to its last move, whether or not that move is shown.
    pub fn line(&self) -> &Game {
        &self.lines[self.current]
    }

    /// The index of the line on the board.
    pub const fn line_index(&self) -> usize {
        self.current
    }

    /// The main line, and then each variation as a whole game.
    pub fn lines(&self) -> &[Game] {
        &self.lines
    }

    /// Whether there is more than the main line.
    pub const fn has_variations(&self) -> bool {
        self.lines.len() > 1
    }

    /// The number of moves on the board.
    pub fn ply(&self) -> usize {
        self.shown.moves().len()
    }

    /// The number of the first move, which counts the discs that were set up.
    pub fn first_number(&self) -> usize {
        self.shown.ply() - self.ply() + 1
    }

    /// The index in the line on the board of the move of this `number`.
    pub fn index_of(&self, number: usize) -> Option<usize> {
        number.checked_sub(self.first_number()).filter(|&index| index < self.line().moves().len())
    }

    /// Whether the board shows the last move of its line.
    pub fn is_at_end(&self) -> bool {
        self.ply() == self.line().moves().len()
    }

    /// Whether the line on the board branched from another.
    pub fn is_branch(&self) -> bool {
        self.current != MAIN_LINE || self.parents[MAIN_LINE].is_some()
    }

    /// Where the variation `index` parts from the lines before it. The main line has no fork.
    pub fn fork(&self, index: usize) -> Option<Fork> {
        let forks = (0..index).map(|line| Fork { line, ply: self.shared_moves(index, line) });
        // Of equal forks `max_by_key` takes the last, and the earliest line is wanted.
        forks.rev().max_by_key(|fork| fork.ply)
    }

    /// The index of each move on the current line to which another line has an alternative.
    pub fn moves_with_alternatives(&self) -> impl Iterator<Item = usize> {
        let others = (0..self.lines.len()).filter(|&line| line != self.current);
        others.map(|line| self.shared_moves(self.current, line))
    }

    fn shared_moves(&self, one: usize, other: usize) -> usize {
        self.moves(one).zip(self.moves(other)).take_while(|(one, other)| one == other).count()
    }

    /// The game as a file keeps it, without players.
    pub(crate) fn to_saved(&self) -> SavedGame {
        let main = SavedGame::new(self.lines[MAIN_LINE].clone())
            .with_opening(self.opening, self.is_swapped)
            .with_ending(self.ending_of(&self.lines[MAIN_LINE]));
        let saved = self.lines[1..]
            .iter()
            .try_fold(main, |saved, line| saved.with_variation(line.history()))
            .expect("`play` admits only legal moves, and no more variations than can be saved");
        saved.with_shown_line(self.current).with_shown(self.ply())
    }

    /// Plays in the position on the board.
    pub(crate) fn play(
        &mut self,
        chosen: Move,
    ) -> Result<(Option<Cell>, Option<LineChange>), Refusal> {
        let mut next = self.shown.clone();
        let cell = next.make(chosen).map_err(Refusal::IllegalMove)?;
        let has_move = |&line: &usize| self.lines[line].follows(&next);
        let change = if has_move(&self.current) {
            None
        } else if let Some(index) = (0..self.lines.len()).find(has_move) {
            Some(self.switch_by_move(index, LineChange::Joined(index)))
        } else if self.is_at_end() {
            self.lines[self.current] = next.clone();
            None
        } else {
            let index = self.lines.len();
            if index > SavedGame::MAX_VARIATIONS {
                return Err(Refusal::TooManyVariations);
            }
            self.lines.push(next.clone());
            self.parents.push(Some(self.current));
            Some(self.switch_by_move(index, LineChange::Began(index)))
        };
        self.shown = next;
        Ok((cell, change))
    }

    /// Turns to the line `index`, which a move has led into. Returns `change`, unless the move
    /// follows a takeback and so makes that line the main line.
    fn switch_by_move(&mut self, index: usize, change: LineChange) -> LineChange {
        let replaces_main_line = self.is_takeback && self.is_on_unfinished_main_line();
        self.current = index;
        if replaces_main_line {
            self.swap_with_main_line();
            return LineChange::Replaced(index);
        }
        change
    }

    pub(crate) fn is_on_unfinished_main_line(&self) -> bool {
        self.current == MAIN_LINE && !self.line().is_over()
    }

    /// Exchanges the line on the board with the main line. Other variations keep their numbers.
    fn swap_with_main_line(&mut self) {
        let index = std::mem::replace(&mut self.current, MAIN_LINE);
        self.lines.swap(MAIN_LINE, index);
        self.parents.swap(MAIN_LINE, index);
        for parent in self.parents.iter_mut().flatten() {
            if *parent == index {
                *parent = MAIN_LINE;
            } else if *parent == MAIN_LINE {
                *parent = index;
            }
        }
    }

    /// Shows the first `ply` moves of the line, or all if it has fewer.
    pub(crate) fn go_to(&mut self, ply: usize) {
        self.shown = self.line().rewound(ply);
        self.is_takeback = false;
    }

    /// As `go_to`, for a player who takes the later moves back.
    pub(crate) fn take_back_to(&mut self, ply: usize) {
        self.go_to(ply);
        self.is_takeback = true;
    }

    /// Shows all the moves of the line `index`.
    pub(crate) fn go_to_line(&mut self, index: usize) -> Result<(), Refusal> {
        if index >= self.lines.len() {
            return Err(Refusal::NoSuchVariation(index));
        }
        self.current = index;
        self.go_to(usize::MAX);
        Ok(())
    }

    /// Goes to the line that this one branched from, at the place where they part. If this one
    /// had replaced it as the main line, that is reversed.
    pub(crate) fn leave_branch(&mut self) -> Result<(), Refusal> {
        let nearest = || self.fork(self.current).map(|fork| fork.line);
        let parent = self.parents[self.current].or_else(nearest).ok_or(Refusal::NoBranch)?;
        let ply = self.shared_moves(self.current, parent);
        let reverses_takeback = self.is_on_unfinished_main_line();
        self.current = parent;
        if reverses_takeback {
            self.swap_with_main_line();
            self.take_back_to(ply);
        } else {
            self.go_to(ply);
        }
        Ok(())
    }

    /// Makes the line on the board the main line. Returns the number that the old one now has.
    pub(crate) fn promote(&mut self) -> Result<usize, Refusal> {
        let index = self.current;
        if index == MAIN_LINE {
            return Err(Refusal::AlreadyMainLine);
        }
        self.swap_with_main_line();
        // From now on the other lines are branches of this one, whichever was played first.
        self.parents.fill(None);
        Ok(index)
    }
}

/// A game that was saved before its last move counts as taken back to there, because whoever plays
/// on from that place is continuing the game.
impl From<&SavedGame> for Timeline {
    fn from(saved: &SavedGame) -> Timeline {
        let (lines, current) = (saved.lines().to_vec(), saved.shown_line());
        let shown = lines[current].rewound(saved.shown());
        let is_takeback = shown != lines[current];
        let parents = vec![None; lines.len()];
        let (opening, is_swapped) = (saved.opening(), saved.is_swapped());
        Timeline {
            opening,
            is_swapped,
            ending: saved.ending().map(|ending| (saved.game().clone(), ending)),
            parents,
            lines,
            current,
            shown,
            is_takeback,
        }
    }
}

#[cfg(test)]
mod tests;
