//! Generates `ts/answers.ts`, the TypeScript types of what crosses the boundary.

use connect4_session::{
    FROM_ZERO,
    puzzle::PuzzleAnswer,
    review::ReviewAnswer,
    scores::{ChoiceAnswer, EstimatesAnswer, GameAnswer, ScoresAnswer},
    typescript::Declarations,
};
use ts_rs::TypeVisitor;

#[test]
fn the_typescript_types_are_those_of_the_structs() {
    let mut types = Declarations::default();
    types.visit::<ChoiceAnswer<FROM_ZERO>>();
    types.visit::<EstimatesAnswer<FROM_ZERO>>();
    types.visit::<GameAnswer>();
    types.visit::<PuzzleAnswer<FROM_ZERO>>();
    types.visit::<ReviewAnswer<FROM_ZERO>>();
    types.visit::<ScoresAnswer<FROM_ZERO>>();
    types.visit::<crate::boundary::ErrorCode>();
    types.visit::<crate::game::GameState>();
    types.visit::<crate::hint::HintAnswer>();
    types.visit::<crate::reading::InputRecord>();
    types.assert_written(concat!(env!("CARGO_MANIFEST_DIR"), "/ts/answers.ts").as_ref());
}
