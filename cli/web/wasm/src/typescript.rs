//! Generates `src/engine/views.ts` of the site, the TypeScript types of what crosses the boundary.

use connect4_session::typescript::Declarations;
use ts_rs::TypeVisitor;

use crate::{engine, formats, thinker, training};

#[test]
fn the_typescript_types_are_those_of_the_structs() {
    let mut types = Declarations::default();
    types.visit::<engine::editor::EditorView>();
    types.visit::<engine::levels::LevelsView>();
    types.visit::<engine::presets::PresetsView>();
    types.visit::<thinker::puzzle::view::TrainerView>();
    types.visit::<engine::summary::SummaryView>();
    types.visit::<engine::views::table::TableView>();
    types.visit::<formats::opening::Opening>();
    types.visit::<training::openings::DrillView>();
    types.visit::<training::openings::ExplorerView>();
    types.visit::<training::progress::ProgressReport>();
    types.assert_written(concat!(env!("CARGO_MANIFEST_DIR"), "/../src/engine/views.ts").as_ref());
}
