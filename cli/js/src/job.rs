//! A search that JavaScript advances in steps.

use std::task::Poll;

use connect4_ai::{Analysis, Choice, Estimates, Game, Solution, Thinking};
use connect4_coach::puzzle::{Puzzle, Puzzles};
use connect4_session::{
    FROM_ZERO, TaskResult, Work,
    puzzle::PuzzleAnswer,
    review::{ReviewAnswer, Reviewing},
    scores::{ChoiceAnswer, EstimatesAnswer, GameAnswer, Scores, ScoresAnswer},
};
use wasm_bindgen::prelude::*;

use crate::{boundary::to_js, hint::HintAnswer};

/// The nodes of one step of a search. They take about ten milliseconds.
const STEP_NODES: u64 = 50_000;

#[derive(Debug)]
pub enum Search {
    Solution(Thinking<Solution>),
    Analysis(Thinking<Analysis>),
    Estimates(Thinking<Estimates>),
    /// There is nothing to choose in a game that has ended.
    Choice(Option<Thinking<Choice>>),
    Hint(Box<Work>),
    Review(Box<Reviewing>),
    /// The stream, and its latest puzzle.
    Puzzles(Box<Puzzles>, Option<Box<Puzzle>>),
}

/// One search in one game.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Job {
    game: Game,
    search: Search,
}

impl Job {
    pub const fn new(game: Game, search: Search) -> Job {
        Job { game, search }
    }
}

#[wasm_bindgen]
impl Job {
    /// Searches a little further, and returns whether it has finished.
    pub fn step(&mut self) -> bool {
        match &mut self.search {
            Search::Solution(thinking) => thinking.step(STEP_NODES),
            Search::Analysis(thinking) => thinking.step(STEP_NODES),
            Search::Estimates(thinking) => thinking.step(STEP_NODES),
            Search::Choice(Some(thinking)) => thinking.step(STEP_NODES),
            Search::Choice(None) => true,
            Search::Hint(work) => work.step(STEP_NODES),
            Search::Review(reviewing) => reviewing.step(STEP_NODES),
            Search::Puzzles(puzzles, latest) => {
                let Poll::Ready(puzzle) = puzzles.step(STEP_NODES) else { return false };
                *latest = puzzle.map(Box::new);
                true
            }
        }
    }

    /// The answer so far.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn answer(&self) -> JsValue {
        let game = &self.game;
        let about = || GameAnswer::new(game.to_string(), game);
        let scores = |scores| to_js(&ScoresAnswer::<FROM_ZERO>::new(about(), &scores));
        match &self.search {
            Search::Solution(thinking) => scores(Scores::of_solution(game, *thinking.so_far())),
            Search::Analysis(thinking) => {
                scores(Scores::of_analysis(game, thinking.so_far().clone()))
            }
            Search::Estimates(thinking) => {
                to_js(&EstimatesAnswer::<FROM_ZERO>::new(about(), thinking.so_far()))
            }
            Search::Choice(thinking) => {
                let choice = thinking
                    .as_ref()
                    .map(|thinking| thinking.so_far().clone().with_nodes(thinking.nodes()));
                to_js(&ChoiceAnswer::<FROM_ZERO>::new(game.to_string(), game, choice.as_ref()))
            }
            Search::Hint(work) => to_js(&match work.result() {
                Some(TaskResult::Hint(hint)) => {
                    hint.as_deref().map(|hint| HintAnswer::new(hint, game.size()))
                }
                _ => None,
            }),
            Search::Review(reviewing) => {
                to_js(&ReviewAnswer::<FROM_ZERO>::new(game, reviewing.so_far()))
            }
            Search::Puzzles(_, latest) => {
                to_js(&latest.as_deref().map(PuzzleAnswer::<FROM_ZERO>::new))
            }
        }
    }
}
