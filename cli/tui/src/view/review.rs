//! The review: its lessons or the verdict on the move that the board shows, and the course of the
//! whole game.

use connect4_ai::{Judgement, Score, Solution, Verdict};
use connect4_coach::{Accuracy, Review};
use connect4_messages::{Message, list, message};
use connect4_rules::Color;
use connect4_session::{
    review::{ExplainedReview, estimate_for_red, may_decide, wording},
    words,
};
use itertools::{Itertools, chain};
use ratatui::{
    crossterm::event::KeyCode,
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span, Text},
};

use super::{
    canvas::{Canvas, take_bottom, take_top, wrapped_height},
    keys::{self, Key},
    layout::TextPlace,
    panel::badge,
};
use crate::{action::Target, app::App};

/// The lines of the graph on each side of its axis.
const BAR_LINES: u16 = 2;
const GRAPH_LINES: u16 = 2 * BAR_LINES + 1;

pub fn draw(app: &App, review: &ExplainedReview, canvas: &mut Canvas, place: TextPlace) {
    let keys = review_keys(app, review);
    let weighted = accuracy(app, review, message!("panel-weighted"), wording::weighted);
    let mut area = match place {
        TextPlace::Beside(mut area) => {
            let note = match review.pending() {
                0 if review.is_finished() => Message::verbatim(""),
                0 => message!("panel-explaining"),
                pending => message!("panel-to-judge", pending),
            };
            let title = message!("panel-review").to_string().to_uppercase();
            canvas.heading(take_top(&mut area, 1), title, note);
            let share = accuracy(app, review, message!("panel-accuracy"), wording::share);
            canvas.put(Text::from(vec![share, weighted]), take_top(&mut area, 2));
            keys::draw_in_two_columns(&keys, canvas, &mut area);
            area
        }
        TextPlace::Around { above, mut below } => {
            canvas.put(weighted.centered(), above);
            keys::draw_in_lines(&keys, canvas, take_bottom(&mut below, 1));
            below
        }
    };
    // The words matter most, so the graph gives way to them, and then a shorter text is taken.
    let words = if app.shows_lessons { lessons } else { verdict };
    let [long, short] = [true, false].map(|is_long| words(app, review, is_long));
    let text = if wrapped_height(&long, area.width) <= area.height { long } else { short };
    let spare = area.height.saturating_sub(wrapped_height(&text, area.width));
    if spare >= GRAPH_LINES {
        draw_graph(app, review, canvas, take_top(&mut area, GRAPH_LINES));
    } else if spare > 0 {
        take_top(&mut area, 1);
    }
    canvas.wrap(if matches!(place, TextPlace::Beside(_)) { text } else { text.centered() }, area);
}

/// Those that matter most come first, for a window that has room for few.
fn review_keys(app: &App, review: &ExplainedReview) -> Vec<Key> {
    let mut keys = Vec::new();
    if !app.shows_lessons {
        if app.controller.walkthrough().is_some() {
            keys.push(Key::new("[ ]", message!("key-line"), KeyCode::Char(']')));
        }
        keys.extend([
            Key::new("Enter", message!("key-retry"), KeyCode::Enter),
            Key::letter('l', message!("key-lessons")),
        ]);
    } else if let count @ 1.. = review.lessons(app.session().players.you()).len() {
        keys.push(Key::new(&(1..=count).join(" "), message!("key-show"), KeyCode::Char('1')));
    }
    keys.extend([
        Key::new(app.theme.symbol("← →", "< >"), message!("key-step"), KeyCode::Left),
        Key::new(app.theme.symbol("↑ ↓", "Up Dn"), message!("key-mistakes"), KeyCode::Up),
        Key::letter('n', message!("key-new-game")),
        Key::new("Esc", message!("key-close"), KeyCode::Esc),
        Key::letter('q', message!("key-quit")),
    ]);
    keys
}

fn accuracy(
    app: &App,
    review: &Review,
    name: Message,
    measure: fn(Accuracy) -> Message,
) -> Line<'static> {
    let mut line = Line::from(name.to_string());
    for side in Color::ALL {
        let share = measure(review.accuracy(side));
        line.extend(["  ".into(), badge(app.theme, side), format!(" {share:4}").into()]);
    }
    line
}

/// The lessons, each with its reason if the text `is_long`.
fn lessons(app: &App, review: &ExplainedReview, is_long: bool) -> Text<'static> {
    let learner = app.session().players.you();
    let lessons = review.lessons(learner);
    if lessons.is_empty() && !review.is_finished() {
        return Text::from(message!("panel-seeking-lessons").to_string());
    }
    let mut text = Text::from(wording::lessons_heading(review, learner).to_string().bold());
    for (number, &index) in (1..).zip(&lessons) {
        let title = || {
            let title = wording::lesson_title(&review.moves()[index]);
            list::sentences(chain([title], wording::repeats(review, index)))
        };
        let lesson = if is_long { wording::lesson(review, index) } else { title() };
        let number = Span::styled(format!("{number} "), app.theme.accent());
        text.push_line(number + Span::raw(lesson.to_string()));
    }
    if lessons.is_empty() {
        text.push_line(wording::turning_point(review).to_string());
    }
    text
}

/// The verdict on the move that the review is at. Unless it `is_long`, a mistake gets little more
/// than its reason.
fn verdict(app: &App, review: &ExplainedReview, is_long: bool) -> Text<'static> {
    let ply = app.session().timeline.ply();
    let mut text = Text::default();
    if let Some(judged) = ply.checked_sub(1).and_then(|index| review.moves().get(index)) {
        let (judgement, style) = match judged.judgement() {
            _ if judged.swing().is_some() => (message!("panel-swing"), app.theme.warning()),
            Judgement::Unknown if ply <= review.pending() => {
                (message!("panel-judging"), Style::new())
            }
            Judgement::Blunder => (message!("panel-blunder"), app.theme.warning()),
            judgement => (wording::judgement(judgement), Style::new().bold()),
        };
        let (number, side, column) = (judged.number(), judged.color(), judged.chosen().to_string());
        let label = format!("{} ", message!("panel-move", number, side, column)).bold();
        text.push_line(vec![label, Span::styled(judgement.to_string(), style)]);
        let outlook = words::full_stop(wording::outlook(judged)).to_string();
        if let Some(walkthrough) = app.controller.walkthrough() {
            let caption = Line::styled(walkthrough.caption().to_string(), app.theme.accent());
            if is_long {
                let sentences = wording::explanation(review, ply - 1);
                let sentences =
                    list::sentences(chain(sentences, wording::repeats(review, ply - 1)));
                text.extend([outlook.into(), sentences.to_string().into(), caption]);
            } else {
                let reason = wording::short_reason(review, ply - 1);
                let sentences = list::sentences(chain([reason], wording::better(judged)));
                text.extend([caption, sentences.to_string().into()]);
            }
            return text;
        }
        text.extend([outlook, String::new()]);
    }
    if review.pending() == 0 || review.turning_point().is_some() {
        text.push_line(wording::turning_point(review).to_string());
    }
    text
}

/// Red's bars rise and yellow's hang, the longer the sooner the win. An estimate is shaded. On the
/// axis, `!` is a blunder, `~` an estimate, and `?` a swing or a position that is not solved.
fn draw_graph(app: &App, review: &Review, canvas: &mut Canvas, area: Rect) {
    let (theme, moves, width) = (app.theme, review.moves(), usize::from(area.width));
    let for_red: Vec<Solution> = review.evaluation(Color::Red).collect();
    let highest = Score::highest(app.session().game().size()).value().unsigned_abs();
    // Beside estimates, a proved win stands for chances of 100%.
    let has_estimates = moves.iter().any(|judged| estimate_for_red(judged).is_some());
    let (axis, shown) = (area.y + BAR_LINES, app.session().timeline.ply());
    for (place, strip) in area.columns().enumerate() {
        // One character stands for several moves in a long game, and for part of one in a short game.
        let first = place * moves.len() / width;
        let span = first..((place + 1) * moves.len() / width).max(first + 1);
        let blunder = span.clone().rfind(|&index| may_decide(&moves[index]));
        let index = blunder.unwrap_or(span.end - 1);
        canvas.targets.push((strip, Target::Ply(index + 1)));

        let estimate = estimate_for_red(&moves[index]);
        let is_new = place == 0 || (place - 1) * moves.len() / width < first;
        let (symbol, style) = match for_red[index].verdict() {
            _ if blunder.is_some() && is_new => {
                (if moves[index].swing().is_some() { "?" } else { "!" }, theme.warning())
            }
            None if estimate.is_some() => ("~", theme.muted()),
            None => ("?", theme.muted()),
            Some(_) => (theme.symbol("─", "-"), theme.muted()),
        };
        let is_shown = shown > 0 && span.contains(&(shown - 1));
        let style = if is_shown { Style::new().reversed() } else { style };
        canvas.buffer.set_string(strip.x, axis, symbol, style);

        let of_score = |score: Score| match has_estimates {
            true => 2 * BAR_LINES,
            false => {
                (u16::from(score.value().unsigned_abs()) * 2 * BAR_LINES).div_ceil(highest.into())
            }
        };
        let (side, halves) = match (for_red[index].verdict(), estimate) {
            (Some(Verdict::Win), _) => (Color::Red, of_score(for_red[index].lower_bound())),
            (Some(Verdict::Loss), _) => (Color::Yellow, of_score(for_red[index].upper_bound())),
            (_, Some(it)) => {
                let side = if it > -it { Color::Red } else { Color::Yellow };
                (side, it.percent().abs_diff(50) as u16 / 10)
            }
            _ => continue,
        };
        for line in 1..=halves.div_ceil(2).min(BAR_LINES) {
            let (y, half) = match side {
                Color::Red => (axis - line, theme.symbol("▄", ".")),
                Color::Yellow => (axis + line, theme.symbol("▀", "'")),
            };
            let symbol = match (halves >= 2 * line, estimate) {
                (true, None) => theme.symbol("█", "#"),
                (false, None) => half,
                (true, Some(_)) => theme.symbol("▒", ":"),
                (false, Some(_)) => theme.symbol("░", ","),
            };
            canvas.buffer.set_string(strip.x, y, symbol, Style::new().fg(theme.shades(side).deep));
        }
    }
}
