use crate::support::{Folder, PROGRAM, json_lines, run_light};

#[test]
fn the_last_object_sums_the_games() {
    let objects = run_light("match level:3 level:2 --games 31 --seed 1 --json", "").json();
    let (summary, games) = objects.split_last().unwrap();
    assert_eq!(games.len(), 31);
    for (total, result) in [("wins", "win"), ("draws", "draw"), ("losses", "loss")] {
        assert_eq!(summary[total], games.iter().filter(|game| game["result"] == result).count());
    }
    assert!(summary["elo_interval"][0].as_f64() < summary["elo"].as_f64());
    assert_eq!((&games[0]["red"], &games[1]["red"]), (&"level:3".into(), &"level:2".into()));
    assert_eq!(games[0]["opening"], games[1]["opening"]);
}

#[test]
fn a_seed_repeats_a_match_on_any_number_of_threads() {
    for players in ["level:6 random", "level:10 perfect --size 5x4"] {
        let games = |settings: &str| {
            let command = format!("match {players} --games 12 --json {settings}");
            let mut objects = run_light(&command, "").json();
            objects.pop();
            objects
        };
        assert_eq!(games("--seed 5 --threads 1"), games("--seed 5 --threads 4"));
        assert_ne!(games("--seed 5 --threads 1"), games("--seed 6 --threads 1"));
    }
}

#[test]
fn a_clean_sweep_has_a_bound_in_place_of_an_estimate() {
    let output = run_light("match level:8 random --games 10 --seed 1", "").ok();
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(
        lines[..3],
        [
            "level:8 against random: 10 games on 7x6, seed 1",
            "Wins 10, draws 0, losses 0: 100.0% of the points",
            "Elo difference at least +46 (95% interval)"
        ]
    );
    assert!(lines[3].starts_with("level:8: ") && lines[3].contains(" ms a move, longest "));
}

#[test]
fn repeated_games_are_counted_and_named() {
    let command = "match greedy negamax:depth=2 --opening 0 --games 100";
    let output = run_light(command, "").ok();
    assert!(output.contains("interval -375 to +375"), "{output}");
    assert!(output.contains("2 distinct games in 100") && output.contains("--opening"), "{output}");

    let output = run_light(&format!("{command} --json"), "").fails(0, "2 distinct games in 100");
    let summary = json_lines(&output).pop().unwrap();
    assert!(summary["distinct_games"] == 2 && summary["distinct_pairs"] == 1, "{summary}");

    let output = run_light("match greedy negamax:depth=2 --seed 1", "").ok();
    assert!(!output.contains("distinct"), "{output}");
}

#[test]
fn saved_games_read_back_and_are_not_overwritten() {
    let folder = Folder::new();
    let command = "match greedy level:2 --size 10x5 --games 4 --seed 1 --save games.txt";
    folder.ok(command);
    let saved = folder.read("games.txt");
    let start = "# connect4 match games 2 10x5\n# Game 1, greedy (red) against level:2. ";
    assert!(saved.starts_with(start), "{saved}");

    let answers = folder.ok("best --input games.txt");
    assert_eq!(answers.lines().filter(|line| line.ends_with(" none")).count(), 4);
    folder.run(command, "").fails(1, "--force");
}

#[test]
fn wrong_usage_is_named() {
    for (command, cause) in [
        ("match human greedy", "human can only take part in `play`"),
        ("match level:11 greedy", "level:1 to level:10"),
        ("match random greedy --games 0", "--games"),
        ("match random greedy --opening 22", "lower --opening to 21"),
    ] {
        run_light(command, "").fails(2, cause);
    }
}

#[test]
fn a_missing_program_ends_the_match_before_a_file_is_made() {
    let folder = Folder::new();
    folder.run("match cmd:./absent greedy --save games.txt", "").fails(1, "cannot run `./absent`");
    assert!(folder.names().is_empty());
}

#[test]
fn saved_games_of_version_1_are_read_with_their_size() {
    let saved = include_str!("../../fixtures/match-games-v1.txt");
    let games = run_light("best --json", saved).json();
    assert_eq!(games.len(), 2);
    assert!(games.iter().all(|game| game["size"] == "5x4" && game["finished"] == true));

    let newer = run_light("best --json", saved.replace("games 1", "games 3"));
    assert_eq!(newer.fails(1, "version 3"), "");
}

#[test]
fn the_results_go_to_the_output_as_in_every_command() {
    let folder = Folder::new();
    let command = "match greedy random --games 2 --json --output results";
    assert_eq!(folder.ok(command), "");
    assert_eq!(json_lines(&folder.read("results"))[2]["games"], 2);

    folder.run(&format!("{command} --save games"), "").fails(1, "already exists");
    assert_eq!(folder.names(), ["results"]);
    folder.run(&format!("{command} --save ./results --force"), "").fails(2, "the same file");
    folder.ok("match greedy random --games 2 --save results --force");
    folder.run("match greedy random --force", "").fails(2, "required");

    folder.ok("grade greedy --random 3 --ply 36 --json --output grade");
    assert_eq!(json_lines(&folder.read("grade"))[0]["positions"], 3);
}

#[test]
fn no_file_or_report_has_the_arguments_of_a_program() {
    let folder = Folder::new();
    let bot = |seed| format!("\"cmd:'{PROGRAM}' engine --strategy greedy --seed {seed}\"");
    let (a, b) = (bot(918273645), bot(918273646));
    for command in [
        format!("match {a} {b} --games 2 --seed 1 --save out"),
        format!("match {a} greedy --games 2 --seed 1 --json -o out"),
        format!("grade {a} --random 1 --ply 36 --seed 1 --json -o out"),
        format!("play --plain --yellow {a} --save out"),
    ] {
        let ran = folder.run(&format!("{command} --force"), "4\n");
        let written = [folder.read("out"), ran.err.clone(), ran.ok()].concat();
        assert!(!written.contains("91827364"), "{written}");
        assert_eq!(written.contains("... (B)"), command.contains(&b), "{written}");
    }
}

#[test]
fn a_sequential_test_ends_a_match_early_either_way() {
    for (players, accepted) in [("level:4 level:1", true), ("level:1 level:4", false)] {
        let command = format!("match {players} --games 1000 --sprt 0,50 --seed 1 --json");
        let objects = run_light(&command, "").json();
        let summary = objects.last().unwrap();
        assert_eq!(summary["sprt"]["accepted"], accepted);
        assert!(objects.len() < 100 && summary["games"] == objects.len() - 1, "{summary}");
    }
    run_light("match random greedy --sprt 20,0", "").fails(2, "the smaller first");
}
