//! Whatever an engine is sent, it must keep to the protocol and write moves that read back.

#![no_main]

use std::sync::mpsc::{self, Sender};

use connect4_ai::{Choice, Column, Game, Limits, Position, Strategy, StrategyError, Thinking};
use connect4_ugi::Server;

const ANSWERS: [&str; 7] = ["id", "option", "ugiok", "readyok", "response", "info", "bestmove"];

/// Plays any legal move at once, and reports each game that it is asked about, with that move.
struct Recorder(Sender<(Game, Option<Column>)>);

impl Strategy for Recorder {
    fn choose(&mut self, _: &Position, _: &Limits) -> Result<Choice, StrategyError> {
        unreachable!("the server knows the whole game")
    }

    fn start_turn(&mut self, game: &Game, _: &Limits) -> Result<Thinking<Choice>, StrategyError> {
        let column = game.legal_moves().take(game.board().disc_count() + 1).last();
        self.0.send((game.clone(), column)).unwrap();
        column.map(Choice::new).map(Thinking::finished).ok_or(StrategyError::GameOver)
    }
}

/// The engine's output, and what its strategy recorded.
fn serve(commands: &[u8]) -> (String, Vec<(Game, Option<Column>)>) {
    let (sender, searches) = mpsc::channel();
    let mut output = Vec::new();
    Server::new("fuzz", Recorder(sender)).serve(commands, &mut output).unwrap();
    (String::from_utf8(output).unwrap(), searches.iter().collect())
}

/// How many lines of `text` begin with `word`, up to the first `quit`.
fn count_lines(text: &str, word: &str) -> usize {
    let lines = text.lines().map(|line| line.trim_start_matches('\u{feff}'));
    let first_words = lines.filter_map(|line| line.split_whitespace().next());
    first_words.take_while(|&first| first != "quit").filter(|&first| first == word).count()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (output, searches) = serve(bytes);
    for line in output.split_terminator('\n') {
        let first_word = line.split(' ').next().unwrap();
        assert!(ANSWERS.contains(&first_word) && !line.contains(char::is_control), "{line:?}");
    }
    let commands = String::from_utf8_lossy(bytes);
    assert_eq!(count_lines(&output, "readyok"), count_lines(&commands, "isready"));
    assert_eq!(count_lines(&output, "bestmove"), count_lines(&commands, "go"));

    // A second engine is sent each position and the answer to it, and must arrive where we do.
    let (mut replay, mut expected) = (String::new(), Vec::new());
    let best_moves = output.lines().filter_map(|line| line.strip_prefix("bestmove "));
    for ((mut game, column), best_move) in searches.into_iter().zip(best_moves) {
        assert_eq!(column.is_none(), best_move == "none");
        if let Some(column) = column {
            let (size, grid) = (game.size(), game.to_grid());
            let (width, height, connect) = (size.width(), size.height(), size.connect());
            let fen = grid.trim_end_matches(&format!(" c{connect}"));
            replay += &format!("setoption name Size value {width}x{height}c{connect}\n");
            replay += &format!("position fen {fen} 1\nmoves {best_move}\ngo\n");
            game.play(column).unwrap();
            expected.push(game.to_grid());
        }
    }
    let reached: Vec<_> =
        serve(replay.as_bytes()).1.iter().map(|(game, _)| game.to_grid()).collect();
    assert_eq!(reached, expected, "{replay}");
});
