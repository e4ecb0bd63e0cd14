//! `best`: the move that a strategy plays.

use connect4_ai::{Choice, Limits, Strategy, seed_for_move};
use connect4_rules::Game;
use connect4_session::{
    FROM_ONE,
    scores::{ChoiceAnswer, wording},
    words,
};

use crate::{
    batch::{self, Batch, Item, Items, Question, Reply, Share},
    exit::Status,
    input::InputOptions,
    options::{OutputOptions, SeedOption, SolverOptions, TimeOption},
    spec::{STRATEGIES, Seat, Spec},
};

/// Find the column that a strategy plays
///
/// Piped, each answer is one line, `POSITION COLUMN`, with `none` for a finished game. If --time
/// runs out, the answer is the best move found by then.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 best 44533
  connect4 best --strategy negamax --size 9x7 --time 500ms 5564")]
pub struct Args {
    #[arg(long, value_name = "SPEC", default_value = "perfect", help = format!("Who chooses: {STRATEGIES}"))]
    strategy: Spec,
    #[command(flatten)]
    time: TimeOption,
    #[command(flatten)]
    seed: SeedOption,
    /// Write one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let solver = args.solver.solver()?;
    if args.strategy == Spec::Human {
        // Building it fails, and the user should hear so before any input is awaited.
        args.strategy.build(&solver, 0)?;
    }
    args.strategy.check_rules(args.input.empty_game().rules())?;
    let items = batch::items(&args.input, &args.solver, &solver)?;
    let items = with_warning(items, args.strategy.clone(), args.time.limits());
    let batch = Batch::open(items, &args.input, &args.output, &args.solver)?;
    let for_person = batch.is_terminal() && !args.input.replies_to_every_line();
    let chooser = Chooser { seed: args.seed.or_fresh(), args, for_person };
    batch.answer(&solver, || {
        let (chooser, mut seat) = (&chooser, Seat::new(&chooser.args.strategy));
        move |question, share: &mut Share| chooser.answer(question, &mut seat, share)
    })
}

/// Warns once, at the first position that is out of reach of an exact `strategy`.
fn with_warning(items: Items, strategy: Spec, limits: Limits) -> Items {
    let mut has_warned = false;
    Box::new(items.inspect(move |item| {
        if let (false, Ok(Item::Ask(question))) = (has_warned, item)
            && let Some(position) = question.game.position()
        {
            has_warned = strategy.warn_if_inexact(&position, &limits);
        }
    }))
}

struct Chooser {
    args: Args,
    seed: u64,
    for_person: bool,
}

impl Chooser {
    /// The line and the position seed the strategy, so that no answer depends on which worker gave it.
    fn answer(&self, question: Question, seat: &mut Seat, share: &Share) -> anyhow::Result<Reply> {
        if question.game.is_over() {
            return self.reply(question, None);
        }
        let Args { strategy: spec, time, input, .. } = &self.args;
        let seed = self.seed.wrapping_add(question.place.number()).wrapping_sub(1);
        let player = seat.player(share.solver(), seed_for_move(seed, &question.game))?;
        match choose(player, &question.game, &time.limits().with_stop(share.ended())) {
            Ok(choice) => self.reply(question, Some(&choice)),
            Err(error) => {
                Ok(question.fail(batch::no_answer(input).to_owned(), &format!("{spec}: {error:#}")))
            }
        }
    }

    /// There is no `choice` in a finished game.
    fn reply(&self, question: Question, choice: Option<&Choice>) -> anyhow::Result<Reply> {
        let text = if self.args.json {
            let answer =
                ChoiceAnswer::<FROM_ONE>::new(question.position.clone(), &question.game, choice);
            serde_json::to_string(&answer)? + "\n"
        } else if self.for_person {
            let player = self.args.strategy.to_string();
            question.to_words(choice.map(|choice| wording::choice(&question.game, &player, choice)))
        } else if let Some(choice) = choice {
            format!("{} {}\n", question.first_field(), choice.chosen())
        } else {
            format!("{} none\n", question.first_field())
        };
        Ok(question.reply(text))
    }
}

fn choose(player: &mut dyn Strategy, game: &Game, limits: &Limits) -> anyhow::Result<Choice> {
    player.begin_game(game)?;
    let choice = player.start_turn(game, limits)?.finish();
    anyhow::ensure!(
        game.allows(choice.chosen()),
        "{} cannot be played",
        words::move_name(choice.chosen())
    );
    Ok(choice)
}
