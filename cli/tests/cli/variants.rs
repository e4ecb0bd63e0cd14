//! PopOut and the cylinder, through every command.

use serde_json::json;

use crate::support::{Folder, PROGRAM, assert_in_order, ok, quote, run, run_light};

const POPOUT: &str = "--rules popout --size 4x4";

#[test]
fn every_move_of_popout_gets_a_score() {
    let answer = ok(&format!("analyze {POPOUT} '1 2 p1'"));
    assert_eq!(answer, "1:2:p1 91 92 90 92 -1000 0 -1000 -1000 -1000\n");
    let answer = &run(&format!("analyze {POPOUT} --json"), "1 2 p1").json()[0];
    assert_eq!([&answer["rules"], &answer["best"]], [&json!("popout"), &json!([2, 4])]);
    assert_eq!(ok("best 'popout:4/3r/rrry/yyrr r'"), "popout:4/3r/rrry/yyrr:r p4\n");
}

#[test]
fn what_is_written_about_a_variant_reads_back_as_that_variant() {
    for (position, score) in [
        ("popout:4x4:1:2:p1:2", "-93"),
        ("popout:4x4:1:2:p1", "92"),
        ("cylinder:77661", "-18"),
        ("cylinder:776611:y", "18"),
    ] {
        let styles =
            ["plain", "color", "boxed", "numbered", "emoji"].map(|it| format!("show --style {it}"));
        let others =
            ["solve", "analyze", "best", "analyze --json", "analyze --csv", "show --marks"];
        for command in styles.iter().map(String::as_str).chain(others) {
            let written = ok(&format!("{command} {position}"));
            let answer = run_light("solve", &written).ok();
            let (name, found) = answer.trim().rsplit_once(' ').unwrap();
            assert_eq!(
                (name.split(':').next(), found),
                (position.split(':').next(), score),
                "{written}"
            );
        }
    }
}

#[test]
fn a_game_of_popout_is_played_saved_and_reviewed() {
    let folder = Folder::new();
    let typed = "1\n2\np2\ndraw\np1\nidea\n2\n3\n2\n3\n2\n";
    let told =
        folder.run_light(&format!("play {POPOUT} --yellow human --save game.c4"), typed).ok();
    assert_in_order(
        &told,
        &[
            "PopOut",
            "Only your own",
            "full",
            "Red pops column 1",
            "Yellow wins in 9 moves.\n",
            "Yellow has won",
        ],
    );
    assert!(told.ends_with("popout:4x4:1 2 p1 2 3 2 3 2\n"), "{told}");
    let review = &folder.run("review --json --input game.c4 --time 60s", "").json()[0];
    assert_eq!(
        [&review["moves"][2]["column"], &review["moves"][2]["judgement"]],
        [&json!(5), &json!("blunder")]
    );
}

#[test]
fn a_match_keeps_its_rules_and_a_bot_is_told_them() {
    let folder = Folder::new();
    let bot =
        quote(&format!("cmd:{} engine --strategy level:4 --no-book --memory 1M", quote(PROGRAM)));
    let played = folder
        .run(
            &format!("match --rules popout {bot} random --games 6 --seed 1 --json --save games"),
            "",
        )
        .json();
    assert_eq!([&played[6]["rules"], &played[6]["a"]["forfeits"]], [&json!("popout"), &json!(0)]);
    let read = folder.run("solve --json --input games", "").json();
    assert!(
        read.len() == 6 && read.iter().all(|it| it["finished"] == true && it["rules"] == "popout")
    );
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    for (line, code, name) in [
        ("puzzle", 2, "a puzzle"),
        ("grade level:3", 2, "grading"),
        ("estimate 4", 2, "an estimate"),
        ("prove start --output proof", 2, "a proof file"),
        ("play --opening pie", 1, "an opening rule"),
        ("play --yellow greedy", 1, "greedy"),
        ("match level:3 negamax:depth=2", 1, "a limit on the depth"),
    ] {
        for rules in ["popout", "cylinder"] {
            let cause = format!("{name} is only for the standard rules, and not for {rules}");
            run(&format!("{line} --rules {rules}"), "").fails(code, &cause);
        }
    }
}
