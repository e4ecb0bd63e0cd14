//! Finding where each picture of a board begins and ends.

use connect4_rules::{Game, GridLine, ParseGridError};
use itertools::Itertools;

use super::{
    line_form,
    lines::{LONGEST_RECORD, Line, Lines, Wait},
    literal,
    options::Settings,
    position,
    record::Entry,
};

/// The fewest rows of a board.
pub const FEWEST_ROWS: usize = 4;

/// More rows than any board has.
const TOO_MANY_ROWS: usize = 32;

/// More lines than any picture has, with its rules and blank lines.
const MOST_LINES: usize = 256;

/// The lines of text above a grid, and those under it, that may say whose turn it is.
const CAPTION_LINES: usize = 2;

/// The part that `line` plays in a picture. An array that brackets its own rows is none.
pub fn part(line: &Line) -> GridLine {
    let text = line.text.trim_start();
    let is_value = literal::begins(text)
        && (!text.starts_with('[')
            || text[1..].trim_start().starts_with('[')
            || !text.contains(']')
            || text.split([',', ' ']).filter(|cell| !cell.is_empty()).count() > 25
                && !text.contains("[ ]"));
    if is_value || text.len() > 2000 { GridLine::Other } else { GridLine::of(&line.text) }
}

/// Whether `line` is blank, but for the tabs between the empty cells of a spreadsheet's row.
pub fn is_tab_row(line: &Line) -> bool {
    line.is_blank() && part(line) == GridLine::Row
}

/// Reads the pictures of one input.
#[derive(Debug, Default)]
pub struct Grids {
    /// Text that stands right above the next line.
    above: Vec<Line>,
    /// Whether the captions of this input stand above their grids, once that is known.
    captions_lead: Option<bool>,
    /// Whether a run of rows was cut off, so that the next rows are more of it.
    in_stack: bool,
}

impl Grids {
    /// Takes note of a line that is part of no grid. Returns a refusal if it completes what can
    /// only be a grid in symbols that we do not know.
    pub fn pass_caption(&mut self, line: Line) -> Option<Entry> {
        if self.above.last().is_some_and(|last| last.number + 1 != line.number) {
            self.above.clear();
        }
        self.above.push(line);
        if self.above.len() > FEWEST_ROWS + 1 {
            self.above.remove(0);
        }
        let length = |line: &Line| line.text.chars().count();
        let last = self.above.last().map(length);
        let alike = self.above.iter().rev().take_while(|line| Some(length(line)) == last);
        let first = alike.clone().last().filter(|_| alike.count() == FEWEST_ROWS)?;
        let cause = "these lines are no grid that can be read; draw it with x, o and dots";
        Some(Entry::refused(first.number, cause))
    }

    /// Reads the picture that begins at the next line, or the pictures if nothing separates them.
    pub fn read(&mut self, lines: &mut Lines, settings: Settings) -> Vec<Entry> {
        let height = settings.size().height();
        let (body, cut_off) = gather(lines, height);
        let (Some(first), Some(last)) = (body.first(), body.last()) else { return Vec::new() };
        if self.above.last().is_some_and(|above| above.number + 1 != first.number) {
            self.above.clear();
        }
        // `#` may draw a disc, but no column of a game is all one side's.
        if body.len() > FEWEST_ROWS && body.iter().all(Line::is_comment) {
            return Vec::new();
        }
        let stacked = std::mem::replace(&mut self.in_stack, cut_off) || cut_off;
        let mut block = self.above.split_off(self.above.len().saturating_sub(CAPTION_LINES));
        self.above.clear();
        let leads = *self.captions_lead.get_or_insert(!block.is_empty());
        let under =
            if cut_off { Vec::new() } else { captions_under(lines, last.number, leads, settings) };
        block.extend(body.iter().cloned().chain(under));

        let rows = body.iter().filter(|line| part(line) == GridLine::Row).cloned().collect_vec();
        // Grids that nothing separates are cut by the height that is given, or the usual one.
        let cut = || rows.chunks(height).filter_map(|rows| picture(rows, settings)).collect_vec();
        if stacked {
            return cut();
        }
        let whole = picture(&block, settings);
        let refused = whole.as_ref().is_some_and(|entry| entry.read.is_err());
        let splits = rows.len() > height && rows.len().is_multiple_of(height);
        if splits && (refused || settings.size.is_some()) {
            let parts = cut();
            let fits = |entry: &Entry| {
                entry.read.as_ref().is_ok_and(|reading| reading.game.size() == settings.size())
            };
            if parts.iter().all(fits) {
                return parts;
            }
        }
        whole.into_iter().collect()
    }
}

/// The entry for the picture in `lines`, unless they hold no row.
fn picture(lines: &[Line], settings: Settings) -> Option<Entry> {
    let text = lines.iter().map(|line| &line.text).join("\n");
    let begins = lines.iter().find(|line| part(line) != GridLine::Other).or(lines.first())?.number;
    match Game::from_grid(&text, settings.to_move) {
        Ok(game) => Some(Entry { line: begins, read: Ok(position::with_move_order(game)) }),
        Err(ParseGridError::NoGrid) => None,
        // The library counts the lines of this picture, and the user those of the input.
        Err(ParseGridError::Ragged { line, cells, width }) => {
            let number = lines.get(line - 1).map_or(begins, |ragged| ragged.number);
            let error = ParseGridError::Ragged { line: number as usize, cells, width };
            let cause = position::explain_grid(&error);
            Some(Entry::refused(number, cause.replacen(&format!("line {number}"), "the row", 1)))
        }
        Err(error) => Some(Entry::refused(begins, position::explain_grid(&error))),
    }
}

/// Takes the rows, rules and labels of one picture. Also tells whether it had to cut a run short.
fn gather(lines: &mut Lines, height: usize) -> (Vec<Line>, bool) {
    let most_rows = TOO_MANY_ROWS.next_multiple_of(height);
    let (mut body, mut parts) = (Vec::<Line>::new(), Vec::new());
    let (mut rows, mut bytes, mut double_spaced) = (0, 0, true);
    while let Some(line) = lines.peek(0, Wait::Yes) {
        let (part, blank) = (part(line), line.is_blank());
        // Rules between the rows go on. Any other after them is the bottom of the frame.
        let closed = rows >= FEWEST_ROWS
            && matches!(
                parts[..],
                [.., GridLine::Labels]
                    | [.., GridLine::Labels | GridLine::Frame, GridLine::Frame]
                    | [.., GridLine::Row, GridLine::Row, GridLine::Frame]
            );
        match part {
            _ if body.len() >= MOST_LINES || bytes > LONGEST_RECORD => break,
            GridLine::Row if closed => break,
            GridLine::Row if rows == most_rows => return (body, true),
            GridLine::Labels if parts.ends_with(&[GridLine::Labels]) && rows > 0 => break,
            GridLine::Row | GridLine::Frame | GridLine::Labels => {
                double_spaced &= body.last().is_none_or(Line::is_blank);
                rows += usize::from(part == GridLine::Row);
                parts.push(part);
            }
            _ if rows == 0 && !blank || closed || line.too_long => break,
            _ => {
                // A stray line inside a grid is looked past, but two grids are never joined.
                let unfinished = rows < FEWEST_ROWS;
                let wait = if unfinished { lines.patience() } else { Wait::No };
                let more = if unfinished || double_spaced || rows < height {
                    rows_after(lines, wait)
                } else {
                    0
                };
                if more == 0 || more >= FEWEST_ROWS && (rows == 0 || rows + more != height) {
                    break;
                }
            }
        }
        body.extend(lines.pop().inspect(|line| bytes += line.text.len()));
    }
    (body, false)
}

/// The rows and rules that follow the next line without a break.
fn rows_after(lines: &mut Lines, wait: Wait) -> usize {
    let mut part_at = |index| lines.peek(index, wait).map(part);
    (1..=TOO_MANY_ROWS)
        .take_while(|&index| matches!(part_at(index), Some(GridLine::Row | GridLine::Frame)))
        .count()
}

/// Takes the text right under a grid, unless it is a position or heads the next grid.
fn captions_under(lines: &mut Lines, last: u64, leads: bool, settings: Settings) -> Vec<Line> {
    let is_caption = |line: &Line| {
        !line.is_blank()
            && !line.too_long
            && part(line) == GridLine::Other
            && !literal::begins(&line.text)
            && !is_position_beside_grid(line, settings)
    };
    let mut count = 0;
    while count < CAPTION_LINES
        && lines
            .peek(count, Wait::No)
            .is_some_and(|line| line.number == last + 1 + count as u64 && is_caption(line))
    {
        count += 1;
    }
    let next_is_grid =
        lines.peek(count, Wait::No).is_some_and(|line| part(line) != GridLine::Other);
    if leads && next_is_grid {
        return Vec::new();
    }
    (0..count).filter_map(|_| lines.pop()).collect()
}

/// Whether a line that touches a grid is a position of its own. A word or a small number is a caption,
/// even if it spells moves.
pub fn is_position_beside_grid(line: &Line, settings: Settings) -> bool {
    let text = line.text.trim();
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    text == "start"
        || digits > 2 && (digits == text.len() || line_form::is_position(text, settings))
        || position::is_one_line_grid(text) && text.matches('/').count() >= FEWEST_ROWS - 1
}
