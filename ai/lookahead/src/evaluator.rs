use connect4_rules::{Column, Position};

use crate::value::Value;

/// Estimates the positions at the horizon of a [`Lookahead`](crate::Lookahead).
///
/// The search says where it begins, and then each move that it makes and takes back. So an evaluator
/// may keep sums that follow the game, in place of looking at the whole board each time.
///
/// ```
/// use connect4_lookahead::{Evaluator, Lookahead, Search, value::Value};
/// use connect4_solver::{Limits, Position};
///
/// struct CountThreats;
///
/// impl Evaluator for CountThreats {
///     fn evaluate(&mut self, position: &Position) -> Value {
///         position.mover_threats().len() as Value - position.opponent_threats().len() as Value
///     }
/// }
///
/// let position = Position::from_moves("9x8".parse()?, "4455")?;
/// let columns = position.size().columns_from_center().map(|column| (column, 0));
/// let search = Lookahead::new(CountThreats, &position, columns, 4).unwrap();
/// assert_eq!(search.think(&Limits::none()).finish().column().number(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Evaluator {
    /// How good `position`, to which the moves so far have led, looks for the side to move. That
    /// side has no win in one. The search holds the value to
    /// [`MAX_ESTIMATE`](crate::value::MAX_ESTIMATE), so that no estimate passes for a proof.
    fn evaluate(&mut self, position: &Position) -> Value;

    /// A search begins at `root`.
    fn begin(&mut self, root: &Position) {
        let _ = root;
    }

    /// The search plays `column` in `position`.
    fn make(&mut self, position: &Position, column: Column) {
        let _ = (position, column);
    }

    /// The search takes back the latest move that it made.
    fn unmake(&mut self) {}
}
