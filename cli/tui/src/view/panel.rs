//! The text that goes with the board: players, tally, what is happening, and the moves.

use std::cmp::Ordering;

use connect4_messages::{Message, list, message};
use connect4_rules::{Color, Preset};
use connect4_session::{Controller, HintStage, labels, phrases};
use itertools::{Itertools, chain};
use ratatui::{
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span, Text},
};

use super::{
    canvas::{Canvas, take_bottom, take_top, wrapped_height},
    keys,
};
use crate::{App, Theme, action::Target};

/// The heading, the players and the tally.
const PLAYER_LINES: u16 = 5;
const STATUS_LINES: u16 = 4;
const MILLIS_PER_DOT: u128 = 300;

pub fn draw_beside(app: &App, canvas: &mut Canvas, mut area: Rect) {
    let (session, theme) = (app.session(), app.theme);
    let mut keys = keys::of_game(app);
    // A long remark, such as a reason or why a file cannot be read, gets the room of the moves, and
    // then that of the later keys.
    let status = status(app);
    let needed = wrapped_height(&status, area.width);
    let spare = area.height.saturating_sub(PLAYER_LINES + needed + 1).max(1);
    // The last two stay, because they lead to the rest.
    let hidden = (2 * usize::from(spare) - 2)..keys.len() - 2;
    keys.drain(hidden.start.min(hidden.end)..hidden.end);
    keys::draw_in_two_columns(&keys, canvas, &mut area);
    take_bottom(&mut area, 1);

    let title = match session.game().rules().variant() {
        Some(_) => labels::caption(session.game(), false).to_string(),
        None => message!("panel-title", connect = session.game().size().connect()).to_string(),
    };
    canvas.heading(take_top(&mut area, 2), title.to_uppercase(), message!("panel-wins"));
    for side in Color::ALL {
        let line = take_top(&mut area, 1);
        let player = message!("panel-player", side, name = session.players.name(side));
        let mut name = Span::from(format!(" {player}"));
        if session.outcome().is_none() && session.seat() == side {
            name = Span::from(format!("{name} {}", theme.symbol("◂", "<"))).bold();
        }
        canvas.put(Line::from(vec![badge(theme, side), name]), line);
        let wins = session.tally.wins(side).to_string().bold();
        canvas.put(wins.into_right_aligned_line(), line);
    }
    let line = take_top(&mut area, 1);
    if let draws @ 1.. = session.tally.draws {
        canvas.put(Line::raw(message!("panel-draws", draws).to_string()).right_aligned(), line);
    }

    let is_long = needed > STATUS_LINES;
    canvas.wrap(status, if is_long { area } else { take_top(&mut area, STATUS_LINES) });
    if !is_long && area.height >= 2 {
        draw_moves(app, canvas, area);
    }
}

pub fn draw_around(app: &App, canvas: &mut Canvas, above: Rect, mut below: Rect) {
    let (session, theme) = (app.session(), app.theme);
    let mut tally = Line::default().centered();
    for (side, gap) in Color::ALL.into_iter().zip(["  ", ""]) {
        let (name, wins) = (session.players.name(side), session.tally.wins(side));
        tally.extend([badge(theme, side), format!(" {name}: {wins}{gap}").into()]);
    }
    if let draws @ 1.. = session.tally.draws {
        tally.push_span(format!("  {}", message!("panel-draws", draws)));
    }
    canvas.put(tally, above);
    let status = status(app).centered();
    let lines = wrapped_height(&status, below.width).min(below.height.saturating_sub(1));
    canvas.wrap(status, take_top(&mut below, lines.max(STATUS_LINES - 1)));
    keys::draw_in_lines(&keys::of_game(app), canvas, take_top(&mut below, 3));
}

/// A side's colour, with the symbol of its discs.
pub fn badge(theme: Theme, side: Color) -> Span<'static> {
    Span::styled(format!(" {} ", theme.disc_symbol(side)), theme.badge(side))
}

/// What is happening, and under it the one remark that matters most.
fn status(app: &App) -> Text<'static> {
    let (controller, warning) = (&app.controller, app.theme.warning());
    let remark = if let Some(notice) = app.notice.as_ref().filter(|_| app.window.is_none()) {
        Text::styled(notice.text.clone(), if notice.is_warning { warning } else { Style::new() })
    } else if let Some(forfeit) = app.session().ending_notice() {
        Text::styled(forfeit.to_string(), warning)
    } else {
        remark(controller).map(|remark| Text::from(remark.to_string())).unwrap_or_default()
    };
    let mut text = Text::from(headline(controller).bold());
    text.extend(remark.lines.into_iter().map(|line| line.style(remark.style)));
    text
}

fn remark(controller: &Controller) -> Option<Message> {
    let session = controller.session();
    Some(if controller.wants_hint() {
        phrases::WAITING_FOR_HINT
    } else if let Some((hint, stage)) = controller.hint() {
        let more = (stage == HintStage::Idea).then_some(message!("hint-ask-again"));
        list::sentences(chain([hint.text(stage)], more))
    } else if let Some(news) = phrases::retry(controller).or_else(|| phrases::opening(controller)) {
        news
    } else if let Some(forecast) = phrases::forecast(controller) {
        forecast
    } else if session.outcome().is_some() {
        let next =
            message!(if session.began_from_position() { "press-restart" } else { "press-rematch" });
        list::sentences(chain(session.rating_notice(), [next]))
    } else if controller.is_paused() {
        message!("press-play-on")
    } else if session.game().moves().len() == Preset::given_discs(session.game())
        && controller.accepts_move()
    {
        phrases::goal(session.game())
    } else {
        return None;
    })
}

/// The session's headline, with moving dots while the computer thinks.
fn headline(controller: &Controller) -> String {
    let headline = phrases::headline(controller);
    if !controller.is_thinking() {
        return headline.to_string();
    }
    let dots = controller.time_in_position().as_millis() / MILLIS_PER_DOT % 4;
    format!("{headline}{:3}", ".".repeat(dots as usize))
}

/// Draws the moves played. The move on the board is marked, those after it are faint, and those
/// where another line differs are underlined.
fn draw_moves(app: &App, canvas: &mut Canvas, mut area: Rect) {
    let (timeline, theme) = (&app.session().timeline, app.theme);
    let (moves, ply) = (timeline.moves(timeline.line_index()).collect_vec(), timeline.ply());
    let title = match timeline.has_variations() {
        true => message!("line-name", line = timeline.line_index()),
        false => message!("panel-moves"),
    };
    let alternatives: Vec<usize> = timeline.moves_with_alternatives().collect();
    let count = if timeline.is_at_end() {
        ply.to_string()
    } else {
        message!("part-of", part = ply, whole = moves.len()).to_string()
    };
    canvas.heading(take_top(&mut area, 1), title.to_string(), count);

    let widest = moves.iter().map(|played| played.to_string().len());
    let digits = widest.fold(timeline.line().size().width().to_string().len(), usize::max);
    let pitch = digits as u16 + 1;
    // The number is even, so that each side's moves stand under each other.
    let per_line = usize::from(area.width / pitch) & !1;
    let lines_to_skip = ply.div_ceil(per_line).saturating_sub(area.height.into());
    let lines = moves.chunks(per_line).enumerate().skip(lines_to_skip);
    for ((index, moves), line) in lines.zip(area.rows()) {
        for (place, played) in moves.iter().enumerate() {
            let number = index * per_line + place + 1;
            let style = match number.cmp(&ply) {
                Ordering::Less => Style::new(),
                Ordering::Equal => theme.badge(app.session().game().to_move().opponent()).bold(),
                Ordering::Greater => theme.muted(),
            };
            let has_alternative = alternatives.contains(&(number - 1));
            let style = if has_alternative { style.underlined() } else { style };
            let cell = Rect { x: line.x + place as u16 * pitch, width: pitch, ..line };
            canvas.put(Span::styled(format!("{played:>digits$}"), style), cell);
            canvas.targets.push((cell, Target::Ply(number)));
        }
    }
}
