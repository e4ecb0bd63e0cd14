//! The answers as TypeScript types.
//!
//! The enums are the answers' fixed words. In Rust those fields are strings, and name their union with
//! `ts(as = "...")`.

#![allow(missing_docs, reason = "the words explain themselves")]

use std::{collections::BTreeMap, env, fs, path::Path};

use ts_rs::{Config, TS, TypeVisitor};

/// The declarations of the types that were visited, and of those that they mention.
#[derive(Debug, Default)]
pub struct Declarations(BTreeMap<String, String>);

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

impl Declarations {
    /// Compares them with the file at `path`. Under `npm run types`, it writes that file first.
    ///
    /// # Panics
    /// If the file is stale.
    pub fn assert_written(self, path: &Path) {
        let header = "// Generated from the Rust structs by `npm run types`. Do not edit.\n";
        let parts: Vec<_> = [header.to_owned()].into_iter().chain(self.0.into_values()).collect();
        let text = parts.join("\n").replace("`BASE`", "0").replace(" \n", "\n");
        // A field's comment fits on one line.
        let text = text.replace("\n/**\n * ", "\n/** ").replace("\n */\n", " */\n");
        if env::var_os("npm_lifecycle_event").is_some_and(|script| script == "types") {
            fs::write(path, &text).unwrap();
        }
        let written = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(written == text, "{} is stale: run `npm run types`", path.display());
    }
}

/// One of the two players.
#[derive(Debug, TS)]
#[ts(rename_all = "lowercase")]
pub enum Side {
    Red,
    Yellow,
}

/// The rules that a game is played under.
#[derive(Debug, TS)]
#[ts(rename_all = "lowercase")]
pub enum Rules {
    Standard,
    PopOut,
    Cylinder,
}

/// How a game ended: its winner, or a draw.
#[derive(Debug, TS)]
#[ts(rename_all = "lowercase")]
pub enum GameResult {
    Red,
    Yellow,
    Draw,
}

/// What perfect play leads to, for one side.
#[derive(Debug, TS)]
#[ts(rename_all = "lowercase")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

/// How a move compares with the best one.
#[derive(Debug, TS)]
#[ts(rename_all = "lowercase")]
pub enum Judgement {
    Best,
    Slower,
    Blunder,
    Unknown,
}

/// How hard a puzzle is.
#[derive(Debug, TS)]
#[ts(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}
