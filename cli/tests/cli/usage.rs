//! The command line itself: completions, and commands that are mistyped or out of place.

use crate::support::run;

#[test]
fn completions_know_the_commands_their_flags_and_the_players() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = run(&format!("completions {shell}"), "").ok();
        assert!(script.contains("analyze") && script.contains("up-to-mirror"), "{shell}");
    }
    assert!(run("completions bash", "").ok().contains("-W \"human random greedy"));
    // Zsh must look for the command in the first word.
    let zsh = run("completions zsh", "").ok();
    assert!(zsh.contains("case $line[1] in") && !zsh.contains("case $line[2] in"));
}

/// What bash offers for the end of `line`, given the last two words as bash splits them.
#[cfg(unix)]
fn bash_offers(line: &str, previous: &str, current: &str) -> String {
    let folder = crate::support::Folder::new();
    folder.write("my games.txt", "");
    folder.write("completions", folder.ok("completions bash"));
    let script = r#"source ./completions
        COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDS=(${1/:/ : })
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        function=$(complete -p connect4 | sed 's/.*-F \([^ ]*\).*/\1/')
        $function connect4 "$3" "$2"
        printf '%s|' "${COMPREPLY[@]}""#;
    let mut bash = std::process::Command::new("bash");
    bash.args(["-c", script, "bash", line, previous, current]).current_dir(folder.path(""));
    crate::support::Ran::of(bash, "").ok()
}

#[test]
#[cfg(unix)]
fn bash_completes_levels_and_file_names_with_spaces() {
    assert_eq!(bash_offers("connect4 solve --input my", "--input", "my"), "my games.txt|");
    assert_eq!(bash_offers("connect4 play --save my", "--save", "my"), "my games.txt|");
    assert_eq!(bash_offers("connect4 play --red gr", "--red", "gr"), "greedy|");
    assert_eq!(bash_offers("connect4 play --red level:1", ":", "1"), "1|10|");
    assert_eq!(bash_offers("connect4 match level:", "level", ""), "1|2|3|4|5|6|7|8|9|10|");
}

#[test]
fn a_command_is_not_taken_for_moves() {
    run("slove 44", "").fails(2, "'solve'");
    run("--size 9x7 solve 44", "").fails(2, "the command comes before its flags");
}

#[test]
fn a_thousands_separator_is_named_as_the_cause() {
    for (command, plain) in [
        ("match greedy random --games 1,000", "1000"),
        ("puzzle --count 1.000", "1000"),
        ("solve --memory 1,024M", "1024M"),
        ("solve --time 1,500ms", "1500ms"),
        ("positions --ply 8 --random '10 000'", "10000"),
        ("book extend -o a --max-nodes 1_000_000", "1000000"),
    ] {
        run(command, "").fails(2, &format!("without a thousands separator, as {plain}\n"));
    }
    for command in ["solve --memory 1.500G", "solve --time 1,5s", "solve --size 7,6"] {
        let refused = run(command, "");
        assert!(refused.code == Some(2) && !refused.err.contains("thousands"), "{}", refused.err);
    }
}
