//! Drawing a puzzle.

use connect4_messages::message;
use connect4_session::puzzle::{Phase, wording};
use ratatui::{
    buffer::Buffer,
    crossterm::event::KeyCode,
    style::Stylize,
    text::{Line, Text},
};

use super::{
    board::BoardView,
    canvas::{Canvas, draw_too_small, take_bottom, take_top},
    keys::{self, Key},
    layout::{Layout, TextPlace},
    panel::{badge, heading},
};
use crate::{action::Target, puzzle_screen::PuzzleScreen};

pub fn draw(screen: &mut PuzzleScreen, buffer: &mut Buffer) {
    let (window, size) = (buffer.area, screen.game().size());
    let mut canvas = Canvas { buffer, targets: Vec::new() };
    let layout = Layout::fit(window, size);
    screen.is_visible = layout.is_some();
    if let Some(Layout { board, text }) = layout {
        screen.lowest_row = screen.lowest_row.min(size.height() - usize::from(board.rows));
        let is_to_move = screen.trainer.phase() == Some(Phase::ToMove);
        let view = BoardView {
            game: screen.game(),
            theme: screen.theme,
            layout: board,
            lowest_row: screen.lowest_row,
            aim: is_to_move.then(|| (screen.cursor, screen.game().to_move())),
            falling: screen.falling(),
            marks: &screen.trainer.marks(),
            analysis: None,
        };
        view.draw(canvas.buffer);
        let columns =
            size.columns().map(|column| (board.click_area(column), Target::Column(column)));
        canvas.targets.extend(columns);
        draw_text(screen, &mut canvas, text);
    } else {
        draw_too_small(&mut canvas, size);
    }
    screen.targets = canvas.targets;
}

fn draw_text(screen: &PuzzleScreen, canvas: &mut Canvas, place: TextPlace) {
    let (trainer, theme, keys) = (&*screen.trainer, screen.theme, keys(screen));
    let Some(puzzle) = trainer.puzzle() else { return };
    let (title, difficulty) = (wording::title(trainer), puzzle.difficulty().name());
    let side = badge(theme, puzzle.game().to_move());
    let (goal, with_badge) =
        (wording::goal(puzzle), |text| Line::from(vec![side, format!(" {text}").into()]));
    let headline = wording::headline(trainer).to_string().bold();
    let remarks = match &screen.warning {
        Some(warning) => vec![Line::styled(warning.to_string(), theme.warning())],
        None => trainer.remarks().iter().map(|remark| Line::raw(remark.to_string())).collect(),
    };
    match place {
        TextPlace::Beside(mut area) => {
            let place = take_bottom(&mut area, keys::lines_in_two_columns(&keys));
            keys::draw_in_two_columns(&keys, theme, canvas, place);
            take_bottom(&mut area, 1);
            heading(
                theme,
                canvas,
                take_top(&mut area, 2),
                title.to_string().to_uppercase(),
                message!("difficulty", difficulty),
            );
            canvas.put(with_badge(goal), take_top(&mut area, 2));
            canvas.put(headline, take_top(&mut area, 1));
            canvas.wrap(remarks, area);
        }
        TextPlace::Around { above, mut below } => {
            canvas.put(
                with_badge(message!("panel-puzzle", goal, title, difficulty)).centered(),
                above,
            );
            let sentences = remarks.into_iter().flat_map(|line| {
                let style = line.style;
                line.spans.into_iter().flat_map(move |span| [span.style(style), " ".into()])
            });
            keys::draw_in_lines(&keys, theme, canvas, take_bottom(&mut below, 1));
            let text = Line::from_iter(sentences);
            let text = if text.width() == 0 { headline.into() } else { text };
            canvas.wrap(Text::from(text).centered(), below);
        }
    }
}

fn keys(screen: &PuzzleScreen) -> Vec<Key> {
    let (theme, digits) = (screen.theme, format!("1-{}", screen.game().size().width()));
    let onward = message!(if screen.trainer.is_at_last() { "key-finish" } else { "key-next" });

    let mut keys = match screen.trainer.phase() {
        Some(Phase::Refuted) => vec![
            Key::new("Enter", message!("key-retry"), KeyCode::Enter),
            Key::arrows(theme, "← →", message!("key-step")),
            Key::letter('h', message!("key-hint")),
        ],
        Some(Phase::Solved) | None => Vec::new(),
        Some(Phase::ToMove | Phase::Judging) => vec![
            Key::new(&digits, message!("key-drop"), KeyCode::Enter),
            Key::arrows(theme, "← →", message!("key-aim")),
            Key::letter('h', message!("key-hint")),
        ],
    };
    keys.extend([Key::letter('n', onward), Key::letter('q', message!("key-quit"))]);
    keys
}
