//! The review: the verdict on the move that the board shows, and the course of the whole game.

use connect4_ai::{Judgement, Review, Score, Solution, Verdict};
use connect4_rules::Color;
use connect4_session::review::wording;
use itertools::Itertools;
use ratatui::{
    crossterm::event::KeyCode,
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span, Text},
};

use super::{
    Canvas,
    keys::{self, Key},
    layout::TextPlace,
    panel::{badge, heading},
    take_bottom, take_top,
};
use crate::{app::App, controls::Target};

/// The lines of the graph on each side of its axis.
const BAR_LINES: u16 = 2;
const GRAPH_LINES: u16 = 2 * BAR_LINES + 1;
/// The graph is left out if it would leave the text fewer lines than this.
const MIN_TEXT_LINES: u16 = 4;

pub fn draw(app: &App, review: &Review, canvas: &mut Canvas, place: TextPlace) {
    let theme = app.theme;
    let keys = [
        Key::new(theme.symbol("← →", "< >"), "step", KeyCode::Left),
        Key::new(theme.symbol("↑ ↓", "Up Dn"), "mistakes", KeyCode::Up),
        Key::new("Enter", "retry", KeyCode::Enter),
        Key::letter('n', "new game"),
        Key::new("Esc", "close", KeyCode::Esc),
        Key::letter('q', "quit"),
    ];
    let mut area = match place {
        TextPlace::Beside(mut area) => {
            let note = match review.pending() {
                0 => String::new(),
                pending => format!("{pending} to judge"),
            };
            heading(theme, canvas, take_top(&mut area, 1), "REVIEW", &note);
            canvas.put(accuracy(app, review), take_top(&mut area, 1));
            let place = take_bottom(&mut area, keys::lines_in_two_columns(&keys));
            keys::draw_in_two_columns(&keys, theme, canvas, place);
            area
        }
        TextPlace::Around { above, mut below } => {
            canvas.put(accuracy(app, review).centered(), above);
            keys::draw_in_lines(&keys, theme, canvas, take_bottom(&mut below, 1));
            below
        }
    };
    if area.height >= GRAPH_LINES + MIN_TEXT_LINES {
        draw_graph(app, review, canvas, take_top(&mut area, GRAPH_LINES));
    }
    let text = verdict(app, review);
    canvas.wrap(if matches!(place, TextPlace::Beside(_)) { text } else { text.centered() }, area);
}

fn accuracy(app: &App, review: &Review) -> Line<'static> {
    let mut line = Line::from("Accuracy");
    for side in Color::ALL {
        let share = review.accuracy(side).share();
        let share = share.map_or("?".to_owned(), |share| format!("{:.0}%", 100.0 * share));
        line.extend(["  ".into(), badge(app.theme, side), format!(" {share:4}").into()]);
    }
    line
}

fn verdict(app: &App, review: &Review) -> Text<'static> {
    let ply = app.session().timeline().ply();
    let mut text = Text::default();
    if let Some(judged) = ply.checked_sub(1).and_then(|index| review.moves().get(index)) {
        let (judgement, style) = match judged.judgement() {
            Judgement::Unknown if ply <= review.pending() => ("judging".to_owned(), Style::new()),
            judgement @ Judgement::Blunder => (format!("{judgement}!"), app.theme.warning()),
            judgement => (judgement.to_string(), Style::new().bold()),
        };
        let (number, side, column) = (judged.number(), judged.color(), judged.column());
        let label = format!("Move {number}, {side} {column}: ").bold();
        text.push_line(vec![label, Span::styled(judgement, style)]);
        text.push_line(wording::outlook(judged) + ".");
        if judged.is_mistake() {
            text.push_line(wording::explanation(judged).iter().join(" "));
            return text;
        }
        text.push_line("");
    }
    if review.pending() == 0 || review.turning_point().is_some() {
        text.push_line(wording::turning_point(review));
    }
    text
}

/// Red's bars rise and yellow's hang, the longer the sooner the win. On the axis, `!` is a blunder
/// and `?` a position that is not solved.
fn draw_graph(app: &App, review: &Review, canvas: &mut Canvas, area: Rect) {
    let (theme, moves, width) = (app.theme, review.moves(), usize::from(area.width));
    let for_red: Vec<Solution> = review.evaluation(Color::Red).collect();
    let highest = Score::highest(app.session().game().size()).value().unsigned_abs();
    let (axis, shown) = (area.y + BAR_LINES, app.session().timeline().ply());
    for (place, strip) in area.columns().enumerate() {
        // One character stands for several moves in a long game, and for part of one in a short game.
        let first = place * moves.len() / width;
        let span = first..((place + 1) * moves.len() / width).max(first + 1);
        let blunder = span.clone().rfind(|&index| moves[index].judgement() == Judgement::Blunder);
        let index = blunder.unwrap_or(span.end - 1);
        canvas.targets.push((strip, Target::Ply(index + 1)));

        let is_new = place == 0 || (place - 1) * moves.len() / width < first;
        let (symbol, style) = match for_red[index].verdict() {
            _ if blunder.is_some() && is_new => ("!", theme.warning()),
            None => ("?", theme.muted()),
            Some(_) => (theme.symbol("─", "-"), theme.muted()),
        };
        let is_shown = shown > 0 && span.contains(&(shown - 1));
        let style = if is_shown { Style::new().reversed() } else { style };
        canvas.buffer.set_string(strip.x, axis, symbol, style);

        let (side, score) = match for_red[index].verdict() {
            Some(Verdict::Win) => (Color::Red, for_red[index].lower_bound()),
            Some(Verdict::Loss) => (Color::Yellow, for_red[index].upper_bound()),
            _ => continue,
        };
        let halves =
            (u16::from(score.value().unsigned_abs()) * 2 * BAR_LINES).div_ceil(highest.into());
        for line in 1..=halves.div_ceil(2).min(BAR_LINES) {
            let (y, half) = match side {
                Color::Red => (axis - line, theme.symbol("▄", ".")),
                Color::Yellow => (axis + line, theme.symbol("▀", "'")),
            };
            let symbol = if halves >= 2 * line { theme.symbol("█", "#") } else { half };
            canvas.buffer.set_string(strip.x, y, symbol, Style::new().fg(theme.shades(side).deep));
        }
    }
}
