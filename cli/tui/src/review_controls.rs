//! What the keys do in the review.

use ratatui::crossterm::event::KeyCode;

use crate::App;

impl App {
    pub(crate) fn press_in_review(&mut self, key: KeyCode) {
        let Some(review) = self.controller.review() else { return };
        let ply = self.session().timeline.ply();
        let lessons = review.lessons(self.session().players.you());
        let mut mistakes = review.first_mistakes().into_iter().map(|index| index + 1);
        let lesson = |place: usize| lessons.get(place).map(|index| index + 1);
        let destination = match key {
            KeyCode::Left => Some(ply.saturating_sub(1)),
            KeyCode::Right => Some(ply + 1),
            // The lessons hide the move on the board, which may itself be a mistake.
            KeyCode::Up => {
                mistakes.rfind(|&mistake| mistake < ply + usize::from(self.shows_lessons))
            }
            KeyCode::Down => mistakes.find(|&mistake| mistake > ply),
            KeyCode::Char(digit @ '1'..='9') => lesson(digit as usize - '1' as usize),
            KeyCode::Enter | KeyCode::Char(' ' | ']') if self.shows_lessons => lesson(0),
            KeyCode::Char('l') => return self.shows_lessons = true,
            KeyCode::Char(' ' | ']') => return self.step_line(1),
            KeyCode::Char('[') | KeyCode::Backspace => return self.step_line(-1),
            KeyCode::Char('}') => return self.step_line(isize::MAX),
            KeyCode::Char('{') => return self.step_line(isize::MIN),
            KeyCode::Enter => {
                return self.navigate(|controller| controller.retry(ply.saturating_sub(1)));
            }
            KeyCode::Char('v') => return self.controller.close_review(),
            KeyCode::Char(',' | '<' | '.' | '>' | 'a' | 'n' | 'g')
            | KeyCode::Home
            | KeyCode::End
            | KeyCode::PageUp
            | KeyCode::PageDown => return self.press_in_game(key),
            _ => None,
        };
        if let Some(ply) = destination {
            self.go_to(ply);
        }
    }

    fn step_line(&mut self, moves: isize) {
        // The key is on screen only at a mistake, so elsewhere nothing need be said.
        if self.controller.step_walkthrough(moves).is_ok() {
            let last_move = self.controller.walkthrough().and_then(|line| line.game.last_move());
            self.board.scroll_to = last_move.map(|cell| cell.row());
        }
    }
}
