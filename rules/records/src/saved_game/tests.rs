use connect4_rules::Column;

use super::*;

#[test]
fn random_games_read_back() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let width = rng.usize(4..=25);
        let size = Size::new(width, rng.usize(4..128 / width)).unwrap();
        let size = size.with_connect(rng.usize(3..=8)).unwrap_or(size);
        let mut game = Game::with_starter(size, Color::ALL[rng.usize(..2)]);
        for _ in 0..rng.usize(..size.area()) {
            let columns: Vec<_> = game.legal_moves().collect();
            let Some(column) = rng.choice(columns) else { break };
            game.play(column).unwrap();
            if rng.u8(..50) == 0 {
                game = Game::from_board(*game.board(), game.to_move()).unwrap();
            }
        }
        let mut saved = SavedGame::new(game.clone());
        for _ in 0..rng.usize(..3) {
            let mut variation = game.rewound(rng.usize(..=game.moves().len()));
            if let Some(column) = rng.choice(variation.legal_moves().collect::<Vec<_>>()) {
                variation.play(column).unwrap();
            }
            saved = saved.with_variation(variation.history()).unwrap();
        }
        saved = saved.with_shown_line(rng.usize(..3)).with_shown(rng.usize(..size.area()));
        saved = saved.with_opening(rng.choice(OpeningRule::ALL).filter(|_| rng.bool()), rng.bool());
        if rng.bool() {
            saved = saved.with_players("human", &format!("level:{}", rng.u8(1..=10)));
        }
        assert_eq!(saved.to_string().parse::<SavedGame>().unwrap(), saved, "{saved}");
    }
}

#[test]
fn any_line_ending_will_do() {
    let text = "connect4 game 3\nsize 7x6\nstarter red\nmoves 44\nvariation 45\n";
    for ending in ["\r\n", "\r"] {
        assert_eq!(text.replace('\n', ending).parse::<SavedGame>().unwrap().to_string(), text);
    }
}

#[test]
fn a_program_is_never_written() {
    for player in ["cmd:true", " Cmd:true", "human\nyellow cmd:true", ""] {
        let text = SavedGame::new(Game::default()).with_players(player, "human").to_string();
        assert_eq!(text, "connect4 game 3\nsize 7x6\nstarter red\nmoves start\n");
    }
}

#[test]
fn a_damaged_file_is_refused_with_the_cause() {
    let good = "connect4 game 1\nsize 7x6\nstarter red\nmoves 44\n";
    for (old, new, cause) in [
        ("connect4 game 1\n", "", "not a saved game"),
        ("game 1", "game 4", "version 4"),
        ("game 1", "game 3\nopening drawn", "line 2: `drawn` is no opening rule"),
        ("game 1", "game 3\nswapped yes", "line 2: `swapped` needs an `opening`"),
        ("game 1", "game 3\nopening pie\nswapped no", "line 3: `swapped` is `yes`"),
        ("44", "44\nvariation 45", "line 5: `variation` needs `connect4 game 2`"),
        ("7x6", "3x3", "line 2: the board is too small"),
        ("starter red\n", "", "no `starter` line"),
        ("moves 44\n", "", "no `moves` line"),
        ("moves 44", "moves", "line 4: `moves` has no value"),
        ("44", "4444444", "line 4: move 7: column 4 is full"),
        ("44", "44\nmoves 55", "line 5: `moves` is given twice"),
        ("44", "44\nclock 5", "line 5: a line begins with"),
        ("44", "44\nshown 3", "ends at move 2"),
        ("44", "44\ngrid 4/4/4/r3 y", "does not agree"),
        ("44", "44\nred cmd:true", "may not name a program"),
        ("44", "44\nyellow CMD:true", "may not name a program"),
    ] {
        let error = good.replace(old, new).parse::<SavedGame>().unwrap_err().to_string();
        assert!(error.contains(cause), "{new}: {error}");
    }
}

#[test]
fn a_damaged_variation_is_refused_with_the_cause() {
    let good = "connect4 game 2\nsize 7x6\nstarter red\nmoves 4455\nvariation 45\n";
    let too_many = "variation 43\n".repeat(SavedGame::MAX_VARIATIONS);
    for (more, cause) in [
        ("variation 48", "line 6: move 2"),
        ("variation", "line 6: `variation` has no value"),
        ("shown-variation 2", "line 6: there is no variation 2"),
        ("shown-variation 0", "line 6: there is no variation 0"),
        ("shown-variation 1\nshown 3", "ends at move 2"),
        (&too_many, "line 1005: a game has at most 1000 variations"),
    ] {
        let error = format!("{good}{more}").parse::<SavedGame>().unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_variation_that_could_not_be_read_back_is_not_added() {
    let (empty, column) = (SavedGame::new(Game::default()), Column::new(0));
    assert_eq!(empty.clone().with_variation([column; 7]), None);
    let add = |saved: SavedGame, _| saved.with_variation([column]);
    let full = (0..SavedGame::MAX_VARIATIONS).try_fold(empty, add).unwrap();
    assert_eq!(full.to_string().parse(), Ok(full.clone()));
    assert_eq!(full.with_variation([column]), None);
}

#[test]
fn a_game_of_popout_keeps_its_rules_and_its_pops_in_a_file_and_in_an_address() {
    let text = "connect4 game 3\nrules popout\nsize 7x6\nstarter yellow\nred human\nyellow human\n\
                moves 4 4 p4 3\nvariation 445\n";
    let saved: SavedGame = text.parse().unwrap();
    assert_eq!(
        (saved.game().to_string(), saved.to_string()),
        ("popout:4 4 p4 3:y".into(), text.into())
    );
    let query = crate::address::query(&saved);
    assert_eq!(query, "v=1&rules=popout&starter=yellow&moves=4:4:p4:3&variation=445");
    assert_eq!(
        crate::address::parse(query.split('&').filter_map(|it| it.split_once('='))),
        Ok(saved)
    );

    let error = format!("{text}opening pie").parse::<SavedGame>().unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with("an opening rule is only for the standard rules, and not for popout")
    );
    assert!(text.replace("rules popout\n", "").parse::<SavedGame>().is_err());
}
