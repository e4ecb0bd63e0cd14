//! The command line itself: completions, and commands that are mistyped or out of place.

use crate::support::run;

#[test]
fn completions_know_the_commands_their_flags_and_the_players() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = run(&format!("completions {shell}"), "").ok();
        assert!(script.contains("analyze") && script.contains("up-to-mirror"), "{shell}");
    }
    assert!(run("completions bash", "").ok().contains("-W \"human random greedy"));
}

#[test]
fn a_command_is_not_taken_for_moves() {
    run("slove 44", "").fails(2, "'solve'");
    run("--size 9x7 solve 44", "").fails(2, "the command comes before its flags");
}
