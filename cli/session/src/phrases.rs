//! Single sentences about a game in progress, the same in every front end.

use connect4_messages::{Message, list, message};
use connect4_rules::{Color, Game, Move, Outcome, Rules};
use itertools::chain;

use crate::{
    Controller, LineChange, OpeningStage, PlayedMove, Session, Timeline, review::wording, scores,
    words,
};

/// What is said until a hint arrives.
pub const WAITING_FOR_HINT: Message = message!("hint-waiting");

/// What a newcomer is told before the first move.
pub fn goal(game: &Game) -> Message {
    let size = game.size();
    match size.connect() {
        connect if game.rules() == Rules::PopOut => message!("goal-popout", connect),
        connect if game.rules() == Rules::Cylinder => message!("goal-cylinder", connect),
        connect if connect > size.width() => message!("goal-up", connect),
        connect if connect > size.height() => message!("goal-across", connect),
        connect => message!("goal", connect),
    }
}

/// The size, the players and who starts.
pub fn introduction(session: &Session) -> Message {
    let [red, yellow] = Color::ALL.map(|color| session.players.name(color));
    let (size, side) = (session.game().size(), session.game().starter());
    let rules = session
        .game()
        .rules()
        .variant()
        .map(|it| message!("introduction-rules", rules = it.name()));
    list::sentences(chain(
        [message!("introduction", size, connect = size.connect(), red, yellow, side)],
        rules,
    ))
}

/// What is happening, without a full stop: "Your move", "Level 4 is thinking", "You have lost".
pub fn headline(controller: &Controller) -> Message {
    let session = controller.session();
    let (seat, you) = (session.seat(), session.players.you());
    match session.outcome() {
        Some(Outcome::Win(winner)) if you == Some(winner) => message!("you-have-won"),
        Some(Outcome::Win(_)) if you.is_some() => message!("you-have-lost"),
        Some(outcome) => words::ending(outcome),
        None if controller.is_thinking() => {
            message!("thinking", player = session.players.name(seat))
        }
        None => match session.opening_stage() {
            Some(OpeningStage::Placing(left)) => message!("opening-place", left),
            Some(OpeningStage::Choosing) => message!("opening-choose"),
            None if you == Some(seat) => message!("your-move"),
            None => words::state(session.game()),
        },
    }
}

/// What the opening rule asks of the user, or that the players have just swapped.
pub fn opening(controller: &Controller) -> Option<Message> {
    let (session, timeline) = (controller.session(), &controller.session().timeline);
    let is_fresh = session.game().board().disc_count() == timeline.opening_discs();
    match session.opening_stage() {
        Some(_) if controller.is_thinking() => None,
        Some(OpeningStage::Placing(_)) => Some(message!("opening-place-advice")),
        Some(OpeningStage::Choosing) => {
            Some(message!("opening-choose-advice", side = session.seat()))
        }
        None => (timeline.is_swapped && is_fresh).then(|| swapped(session)),
    }
}

/// "The colours are swapped: you now play Yellow."
pub fn swapped(session: &Session) -> Message {
    match session.players.you() {
        Some(side) => message!("swapped-you", side),
        None => message!("swapped", side = session.game().starter().opponent()),
    }
}

/// "Red plays column 4 row 1."
pub fn played(played: &PlayedMove) -> Message {
    match played.chosen {
        Move::Drop(_) => message!("played", side = played.color, cell = played.cell),
        Move::Pop(column) => message!("played-pop", side = played.color, column),
        Move::Draw => message!("played-draw", side = played.color),
    }
}

/// "After move 3 of 5.", followed by "This is variation 2." if the game has variations.
pub fn place(timeline: &Timeline) -> Message {
    let place = message!("place", ply = timeline.ply(), moves = timeline.line().moves().len());
    if !timeline.has_variations() {
        return place;
    }
    list::sentences([place, message!("line-shown", line = timeline.line_index())])
}

/// What another try at a move has come to, while the board shows one or waits for one.
pub fn retry(controller: &Controller) -> Option<Message> {
    let timeline = &controller.session().timeline;
    if controller.is_retrying() {
        let (side, number) = (timeline.shown().to_move(), timeline.first_number() + timeline.ply());
        return Some(message!("retry", side, number));
    }
    let waiting = || controller.shows_try().then_some(message!("retry-checking"));
    let judged = controller.retried().zip(controller.try_result());
    judged.map(|(review, result)| wording::verdict_on_try(review, result)).or_else(waiting)
}

/// "Yellow wins in 6 moves." once the score of the position on the board is proved, and until then
/// the estimate with its line.
pub fn forecast(controller: &Controller) -> Option<Message> {
    let (findings, game) = (controller.findings()?, controller.session().game());
    let solution = findings.analysis.solution();
    let outlook = match findings.outlook() {
        Some(estimate) => scores::wording::estimated(estimate, game.to_move()),
        None => solution.verdict().map(|_| scores::wording::describe(solution, game, false))?,
    };
    let line = scores::wording::expected_line(findings.expected_line());
    Some(list::sentences([words::full_stop(outlook)].into_iter().chain(line)))
}

/// Says which line a move has led into.
pub fn line_change(change: LineChange) -> Message {
    match change {
        LineChange::Began(line) => message!("line-began", line),
        LineChange::Joined(line) => message!("line-joined", line),
        LineChange::Replaced(line) => message!("line-replaced", line),
    }
}

/// Says, without a full stop, why a save under this `name` needs the user's consent.
pub fn occupied(name: &str) -> Message {
    message!("file-occupied", name = words::printable(name))
}
