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
    canvas::{Canvas, take_bottom, take_top},
    keys::{self, Key},
    layout::{Layout, TextPlace},
    panel::badge,
};
use crate::{Theme, puzzle_screen::PuzzleScreen};

pub fn draw(screen: &mut PuzzleScreen, theme: Theme, buffer: &mut Buffer) {
    let mut canvas = Canvas { buffer, theme, targets: Vec::new() };
    if let Some(Layout { board, text }) = canvas.lay_out(screen.game().size(), &mut screen.board) {
        let is_to_move = screen.trainer.phase() == Some(Phase::ToMove);
        let view = BoardView {
            game: screen.game(),
            theme,
            layout: board,
            lowest_row: screen.board.lowest_row,
            aim: is_to_move.then(|| (screen.board.column(), screen.game().to_move())),
            falling: screen.falling(),
            marks: &screen.trainer.marks(),
            analysis: None,
        };
        view.draw(canvas.buffer);
        draw_text(screen, &mut canvas, text);
    }
    screen.board.targets = canvas.targets;
}

fn draw_text(screen: &PuzzleScreen, canvas: &mut Canvas, place: TextPlace) {
    let (trainer, theme, keys) = (&*screen.trainer, canvas.theme, keys(screen, canvas.theme));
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
            keys::draw_in_two_columns(&keys, canvas, &mut area);
            take_bottom(&mut area, 1);
            let note =
                message!("panel-puzzle-level", difficulty, rating = puzzle.rating().to_string());
            canvas.heading(take_top(&mut area, 2), title.to_string().to_uppercase(), note);
            canvas.put(with_badge(goal), take_top(&mut area, 2));
            canvas.put(headline, take_top(&mut area, 1));
            canvas.wrap(remarks, area);
        }
        TextPlace::Around { above, mut below } => {
            let goal = message!("panel-puzzle", goal, title, difficulty);
            canvas.put(with_badge(goal).centered(), above);
            let sentences = remarks.into_iter().flat_map(|line| {
                let style = line.style;
                line.spans.into_iter().flat_map(move |span| [span.style(style), " ".into()])
            });
            keys::draw_in_lines(&keys, canvas, take_bottom(&mut below, 1));
            let text = Line::from_iter(sentences);
            let text = if text.width() == 0 { headline.into() } else { text };
            canvas.wrap(Text::from(text).centered(), below);
        }
    }
}

fn keys(screen: &PuzzleScreen, theme: Theme) -> Vec<Key> {
    let digits = format!("1-{}", screen.game().size().width());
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
