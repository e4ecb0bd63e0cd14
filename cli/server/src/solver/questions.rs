//! What the solver can be asked. The answers are those of the command line.

use connect4_ai::{Estimates, Limits, Rules, Size, Solver, StrategyName};
use connect4_formats::{Options, Reading, Remedy, read, with_remedies};
use connect4_rules::text::side;
use connect4_session::{
    FROM_ONE,
    review::{ReviewAnswer, Reviewing},
    scores::{ChoiceAnswer, EstimatesAnswer, GameAnswer, Scores, ScoresAnswer, Wanted},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::fault::{Code, Fault, invalid};

pub trait Question: DeserializeOwned + JsonSchema + Send + Sync + 'static {
    type Answer: Serialize + JsonSchema + Send + 'static;

    fn given(&self) -> &Given;

    fn search(
        &self,
        reading: &Reading,
        solver: &Solver,
        limits: Limits,
    ) -> Result<Self::Answer, Fault>;

    /// Whether a search of no nodes can give the whole answer, and if so, how to tell that it has.
    const IS_WHOLE: Option<fn(&Self::Answer) -> bool> = None;

    fn answer(&self, solver: &Solver, limits: Limits) -> Result<Answered<Self::Answer>, Fault> {
        let reading = self.given().read()?;
        Ok(Answered::new(self.search(&reading, solver, limits)?, &reading))
    }

    /// The answer, if the book has it, or the refusal of a move string. Either takes microseconds, so
    /// it need not wait for a thread.
    fn look_up(&self, solver: &Solver) -> Result<Option<Answered<Self::Answer>>, Fault> {
        if !self.given().position.bytes().all(|it| it.is_ascii_alphanumeric() || it == b':') {
            return Ok(None);
        }
        let reading = self.given().read()?;
        let is_standard =
            (reading.game().rules(), reading.game().size()) == (Rules::Standard, Size::STANDARD);
        let Some(is_whole) = Self::IS_WHOLE.filter(|_| is_standard) else { return Ok(None) };
        let answer = self.search(&reading, solver, Limits::none().with_nodes(0))?;
        Ok(is_whole(&answer).then(|| Answered::new(answer, &reading)))
    }
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{T}")]
pub struct Answered<T> {
    #[serde(flatten)]
    answer: T,
    /// What was assumed about a position that could be read in another way.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

impl<T> Answered<T> {
    fn new(answer: T, reading: &Reading) -> Answered<T> {
        let notes = reading.notes().iter().map(|note| advise(note, note.remedies())).collect();
        Answered { answer, notes }
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct Given {
    /// Moves such as `44533`, `9x8:5564` or `start`, or a board in any form that the command line reads.
    #[schemars(example = &"44533")]
    position: String,
    /// The board, such as `9x7` or `9x6c5`, where the position does not show it.
    size: Option<String>,
    /// `standard`, `popout` or `cylinder`, where the position does not name its rules.
    rules: Option<String>,
    /// `red` or `yellow`, where the position does not show it.
    to_move: Option<String>,
    /// Whether the columns of the position count from 0.
    zero_based: Option<bool>,
    /// The most seconds to search: by default 5. What is not proved by then is null, with its bounds.
    pub time: Option<f64>,
}

impl Given {
    fn read(&self) -> Result<Reading, Fault> {
        let options = Options {
            size: self.size.as_deref().map(str::parse).transpose().map_err(invalid("size"))?,
            rules: self.rules.as_deref().map(str::parse).transpose().map_err(invalid("rules"))?,
            to_move: self
                .to_move
                .as_deref()
                .map(str::parse)
                .transpose()
                .map_err(invalid("to_move"))?,
            zero_based: self.zero_based,
            ..Options::default()
        };
        read(&self.position, options).map_err(|it| invalid("position")(advise(&it, it.remedies())))
    }
}

/// `message`, with those of its `remedies` that a request has a field for.
fn advise(message: impl std::fmt::Display, remedies: &[Remedy]) -> String {
    let field = |remedy| match remedy {
        Remedy::Size(None) => Some(r#""size""#.to_owned()),
        Remedy::Size(Some(size)) => Some(format!(r#""size": "{size}""#)),
        Remedy::Rules(rules) => Some(format!(r#""rules": "{rules}""#)),
        Remedy::ToMove(color) => Some(format!(r#""to_move": "{}""#, side(color))),
        Remedy::ZeroBased(is_so) => Some(format!(r#""zero_based": {is_so}"#)),
        _ => None,
    };
    let offered: Vec<_> = remedies.iter().copied().filter(|&it| field(it).is_some()).collect();
    with_remedies(message, &offered, "send", |remedy| field(remedy).unwrap_or_default())
}

fn about(reading: &Reading) -> GameAnswer {
    GameAnswer::new(reading.notation(), reading.game())
}

pub type SolveQuestion = ScoresQuestion<false>;
pub type AnalyzeQuestion = ScoresQuestion<true>;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct ScoresQuestion<const COLUMNS: bool> {
    #[serde(flatten)]
    given: Given,
    /// Ask only for 1, 0 or -1: a win, a draw or a loss.
    #[serde(default)]
    weak: bool,
}

impl<const COLUMNS: bool> Question for ScoresQuestion<COLUMNS> {
    type Answer = ScoresAnswer<FROM_ONE>;

    const IS_WHOLE: Option<fn(&Self::Answer) -> bool> =
        Some(|answer| answer.solution.score.is_some() && answer.column_bounds.is_none());

    fn given(&self) -> &Given {
        &self.given
    }

    fn search(
        &self,
        reading: &Reading,
        solver: &Solver,
        limits: Limits,
    ) -> Result<Self::Answer, Fault> {
        let wanted = Wanted { columns: COLUMNS, weak: self.weak };
        Ok(ScoresAnswer::new(
            about(reading),
            &Scores::find(reading.game(), wanted, solver, &limits),
        ))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EstimateQuestion {
    #[serde(flatten)]
    given: Given,
    /// The most nodes to search: by default 200,000, unless there is a `time`.
    nodes: Option<u64>,
    /// Leave out the book and the exact solver.
    #[serde(default)]
    no_proofs: bool,
}

impl Question for EstimateQuestion {
    type Answer = EstimatesAnswer<FROM_ONE>;

    fn given(&self) -> &Given {
        &self.given
    }

    fn search(
        &self,
        reading: &Reading,
        solver: &Solver,
        limits: Limits,
    ) -> Result<Self::Answer, Fault> {
        reading.game().rules().require_standard("an estimate").map_err(invalid("rules"))?;
        let nodes = self.nodes.or(self.given.time.is_none().then_some(Estimates::DEFAULT_NODES));
        let limits = nodes.into_iter().fold(limits, Limits::with_nodes);
        let estimates =
            Estimates::start_in(reading.game(), solver, &limits, !self.no_proofs).finish();
        Ok(EstimatesAnswer::new(about(reading), &estimates))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BestQuestion {
    #[serde(flatten)]
    given: Given,
    /// Who chooses, such as `level:5` or `negamax`: by default `perfect`.
    strategy: Option<String>,
    /// Makes its random choices repeat.
    seed: Option<u64>,
}

impl Question for BestQuestion {
    type Answer = ChoiceAnswer<FROM_ONE>;

    fn given(&self) -> &Given {
        &self.given
    }

    fn search(
        &self,
        reading: &Reading,
        solver: &Solver,
        limits: Limits,
    ) -> Result<Self::Answer, Fault> {
        let name = self.strategy.as_deref().map_or(Ok(StrategyName::Perfect), str::parse);
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let seed = connect4_ai::seed_for_move(seed, reading.game());
        let strategy = name.map_err(invalid("strategy"))?.build(solver, seed);
        let mut strategy = strategy.map_err(invalid("strategy"))?;
        let turn =
            (!reading.game().is_over()).then(|| strategy.start_turn(reading.game(), &limits));
        let choice = turn.transpose().map_err(invalid("strategy"))?.map(|turn| turn.finish());
        Ok(ChoiceAnswer::new(reading.notation(), reading.game(), choice.as_ref()))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReviewQuestion {
    #[serde(flatten)]
    given: Given,
}

impl Question for ReviewQuestion {
    type Answer = ReviewAnswer<FROM_ONE>;

    fn given(&self) -> &Given {
        &self.given
    }

    fn search(
        &self,
        reading: &Reading,
        solver: &Solver,
        limits: Limits,
    ) -> Result<Self::Answer, Fault> {
        let game = reading.game();
        if game.is_set_up() && game.moves().is_empty() {
            return Err(
                Code::Invalid.because("a grid has no moves to judge: give the game's moves")
            );
        }
        let mut reviewing = Reviewing::start_within(game, solver, limits);
        while !reviewing.step(u64::MAX) {}
        Ok(ReviewAnswer::new(game, reviewing.so_far()))
    }
}
