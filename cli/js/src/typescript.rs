//! Generates `ts/answers.ts`, the TypeScript types of what crosses the boundary as JSON.

use std::{collections::BTreeMap, env, fs, path::Path};

use connect4_session::{
    FROM_ZERO,
    puzzle::PuzzleAnswer,
    review::ReviewAnswer,
    scores::{ChoiceAnswer, ScoresAnswer},
};
use ts_rs::{Config, TS, TypeVisitor};

const UPDATE: &str = "npm run types";

/// The types to declare. Those that they mention are found from them.
fn visit_roots(types: &mut Declarations) {
    types.visit::<ChoiceAnswer<FROM_ZERO>>();
    types.visit::<PuzzleAnswer<FROM_ZERO>>();
    types.visit::<ReviewAnswer<FROM_ZERO>>();
    types.visit::<ScoresAnswer<FROM_ZERO>>();
    types.visit::<crate::late::opening::Opening>();
    types.visit::<crate::site::editor::EditorView>();
    types.visit::<crate::package::hint::HintAnswer>();
    types.visit::<crate::package::reading::InputRecord>();
    types.visit::<crate::site::puzzle::ThemeView>();
    types.visit::<crate::site::puzzle::TrainerView>();
    types.visit::<crate::site::summary::SummaryView>();
    types.visit::<crate::site::view::TableView>();
}

/// The declaration of each type, by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Numbers, lists and the like have no declaration.
        if T::output_path().is_none() {
            return;
        }
        let config = Config::new().with_large_int("number");
        let docs = T::docs().unwrap_or_default();
        // An example in Rust is no help to a reader of TypeScript.
        let docs = docs
            .split_once(" *\n * ```")
            .map_or(docs.clone(), |(prose, _)| format!("{prose} */\n"));
        let text = format!("{docs}export {}\n", T::decl(&config));
        match self.0.insert(T::ident(&config), text.clone()) {
            Some(earlier) => assert_eq!(earlier, text, "two types have one name"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_typescript_types_are_those_of_the_structs() {
    let mut types = Declarations::default();
    visit_roots(&mut types);
    let header = format!("// Generated from the Rust structs by `{UPDATE}`. Do not edit.\n");
    let parts: Vec<_> = [header].into_iter().chain(types.0.into_values()).collect();
    let text = parts.join("\n").replace("`BASE`", "0").replace(" \n", "\n");

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("ts/answers.ts");
    if env::var_os("npm_lifecycle_event").is_some_and(|script| script == "types") {
        fs::write(&path, &text).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(committed == text, "ts/answers.ts is stale: run `{UPDATE}` in cli/js");
}
