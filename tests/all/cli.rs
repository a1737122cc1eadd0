//! The real binary's commands that need no terminal.

use crate::mazes::SAMPLE;
use assert_cmd::Command;
use std::io::{Read, Write};
use std::process::Stdio;

pub const BINARY: &str = env!("CARGO_BIN_EXE_firemaze");

pub fn firemaze(args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args.split_whitespace()).env_remove("FIREMAZE_THEME");
    command
}

/// The exit status, standard output and standard error.
pub fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn solve_prints_what_each_judge_expects() {
    for (args, expected) in [
        ("solve", "3\nIMPOSSIBLE\n"),
        ("solve - --judge boj-4179", "3\nIMPOSSIBLE\n"),
        ("solve sample --judge lightoj", "Case 1: 3\nCase 2: IMPOSSIBLE\n"),
        (
            "solve unreached-looks-burnt --json --algorithm unreached-looks-burnt",
            "{\"case\":1,\"rows\":7,\"cols\":9,\"escaped\":false}\n",
        ),
        ("solve --judge cses", "YES\n2\nDD\nNO\n"),
        ("solve --algorithm per-fire", "3\nIMPOSSIBLE\n"),
        ("solve --algorithm tie-is-safe", "3\n2\n"),
        (
            "solve --json",
            concat!(
                r#"{"case":1,"rows":4,"cols":4,"escaped":true,"minutes":3,"route":[[1,1],[2,1],[3,1]]}"#,
                "\n",
                r#"{"case":2,"rows":3,"cols":3,"escaped":false,"reason":"cut-off"}"#,
                "\n"
            ),
        ),
        (
            "solve walled-in --json",
            concat!(r#"{"case":1,"rows":11,"cols":15,"escaped":false,"reason":"walled-in"}"#, "\n"),
        ),
    ] {
        firemaze(args).write_stdin(SAMPLE).assert().success().stdout(expected).stderr("");
    }
}

#[test]
fn mazes_with_goals_are_solved_exported_and_made() {
    for (args, input, expected) in [
        ("solve", "1 3\nA.B", "YES\n2\nRR\n"),
        ("solve", "1 3\nS*D", "KAKTUS\n"),
        ("solve --judge cses", "J.G", "YES\n2\nRR\n"),
        ("solve --judge uva", "1 3\nS.D", "2\n"),
        ("export -o -", "J#G", "1 3\nJ#G\n"),
        ("export -o - --judge uva", "1 4\nSX*D", "1\n1 4\nJ#FG\n"),
        ("export -o - --judge boj-3055", "J#FG", "1 4\nSX*D\n"),
        ("gen open --size 1x2 --seed 1 --judge labyrinth", "", "1 2\nAB\n"),
    ] {
        firemaze(args).write_stdin(input).assert().success().stdout(expected).stderr("");
    }
}

#[test]
fn export_leaves_the_file_alone_if_the_judge_cannot_have_the_maze() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    std::fs::write(&path, "old").unwrap();
    for (judge, input, cause) in [
        ("bapc", "J.G", "has a goal"),
        ("labyrinth", "JFG", "has fire"),
        ("slikar", "J.F", "has no goal"),
        ("slikar", "J..GG", "has several goals"),
    ] {
        let (status, _, stderr) =
            outcome(firemaze(&format!("export --judge {judge} -o")).arg(&path).write_stdin(input));
        assert!(status == 2 && stderr.contains(cause), "{stderr}");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    }
}

#[test]
fn answers_from_many_cores_come_in_order() {
    let input = firemaze("gen close --size 40x40 --cases 300 --seed 5").output().unwrap().stdout;
    let document =
        firemaze::reader::Document::read(String::from_utf8(input.clone()).unwrap()).unwrap();
    let expected: String = document
        .mazes()
        .map(|maze| {
            firemaze::scene::sentence::answer(crate::oracle::Oracle::of(&maze).answer) + "\n"
        })
        .collect();
    firemaze("solve").write_stdin(input).assert().stdout(expected);
}

#[test]
fn the_sample_reads_the_same_in_every_encoding() {
    let marked = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for bytes in [
        marked.clone().into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [b"caf\xe9\n", SAMPLE.as_bytes()].concat(),
    ] {
        firemaze("solve").write_stdin(bytes).assert().success().stdout("3\nIMPOSSIBLE\n");
    }
}

#[test]
fn show_and_list_match_their_snapshots() {
    let commands =
        ["show sample", "show sample --case 2 --at 99", "show near-exit --times", "list"];
    insta::assert_snapshot!(
        commands
            .map(|args| format!("$ firemaze {args}\n{}\n", outcome(&mut firemaze(args)).1))
            .concat()
    );
}

#[test]
fn bad_input_and_usage_end_with_status_2_and_a_cause() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("short.txt"), "2 2\nJ.\n.\n").unwrap();
    std::fs::write(folder.path().join("empty.txt"), "").unwrap();
    std::fs::write(folder.path().join("a.out"), b"\x7fELF\0\0\0").unwrap();
    std::fs::File::create(folder.path().join("huge.txt")).unwrap().set_len(257 << 20).unwrap();
    for (args, cause) in [
        ("solve short.txt", "short.txt:3:2"),
        ("show empty.txt", "empty"),
        ("solve a.out", "binary"),
        ("solve .", "directory"),
        ("solve huge.txt", "256 MiB"),
        ("solve warehuose", "did you mean warehouse?"),
        ("solve \x1b[2J", "\\u{1b}[2J"),
        ("solve --judge \x1b]0;x\x07", "invalid value"),
        ("show sample --case 3", "has 2 cases"),
        ("sample", "`firemaze solve` prints the answers, and `firemaze show`"),
        ("solve open-field --algorithm marked-on-dequeue", "work limit"),
        ("gen open --size 5001x5000", "25 million"),
        ("gen open --judge cses --cases 2", "one case"),
        ("gen open --goal --judge bapc", "mazes for bapc have no goal"),
        ("gen open --fires 1 --judge labyrinth", "mazes for labyrinth have no fire"),
        ("gen open --goal --size 1x1", "no room for a goal"),
    ] {
        let (status, stdout, stderr) = outcome(firemaze(args).current_dir(&folder));
        assert!(
            status == 2 && stdout.is_empty() && stderr.contains(cause) && !stderr.contains('\x1b'),
            "{args}: {stderr}"
        );
    }
}

#[test]
fn a_misspelt_option_in_a_file_is_named() {
    let errors = |text: &str| outcome(firemaze("solve").write_stdin(text)).2;
    assert_eq!(
        errors("J.\n..\n\n--goals 1,1\nJ.\n..\n"),
        "warning: stdin: case 2: The caption's options are ignored: unexpected argument '--goals' found\n"
    );
    assert!(errors("// --goals 1,1\n// J.\n// ..\n").contains("case 1: The caption's options"));
    assert_eq!(errors("--ask --goal 1,1\nJ.\n..\n"), "");
}

#[test]
fn an_empty_theme_variable_means_unset() {
    let folder = tempfile::tempdir().unwrap();
    let picture = |command: &mut Command| {
        command.current_dir(&folder).assert().success();
        std::fs::read_to_string(folder.path().join("out.svg")).unwrap()
    };
    let export = || firemaze("export two-doors -o out.svg");
    let unset = picture(&mut export());
    assert_eq!(picture(export().env("FIREMAZE_THEME", "")), unset);
    assert_ne!(picture(export().env("FIREMAZE_THEME", "light")), unset);
    // With no terminal, the player gets as far as asking for one.
    for args in ["sample", "edit sample"] {
        let complaint = |theme: &str| outcome(firemaze(args).env("FIREMAZE_THEME", theme)).2;
        assert!(complaint("").contains("needs a terminal"), "{}", complaint(""));
        assert!(complaint("pink").contains("invalid value 'pink'"));
    }
}

#[test]
fn a_file_wins_over_a_built_in_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("sample"), "2\n1 1\nJ").unwrap();
    let (_, stdout, stderr) = outcome(firemaze("solve sample").current_dir(&folder));
    assert_eq!(
        (&*stdout, &*stderr),
        (
            "1\n",
            "warning: sample: line 1: the count says 2, but the input holds 1 maze; all are read\n"
        )
    );
}

#[test]
fn an_endless_pipe_is_refused() {
    let mut child = std::process::Command::new(BINARY)
        .arg("solve")
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, rows) = (child.stdin.take().unwrap(), "....\n".repeat(200_000));
    while pipe.write_all(rows.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("256 MiB")
    );
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for args in [&["show", "spiral"][..], &["gen", "open", "--size", "900x900", "--seed", "1"]] {
        let mut child = std::process::Command::new(BINARY)
            .args(args)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]));
    }
}

#[test]
fn gen_names_the_seed_that_repeats_it() {
    let (_, maze, seed) = outcome(&mut firemaze("gen rooms --judge bapc"));
    assert!(maze.starts_with("1\n23 19\n"));
    firemaze(&format!("gen rooms --judge bapc --{seed}")).assert().stdout(maze).stderr("");
}

#[test]
fn completions_and_the_man_page_know_every_name() {
    for shell in ["bash", "zsh"] {
        let script = outcome(&mut firemaze(&format!("completions {shell}"))).1;
        assert!(
            ["warehouse", "per-fire", "tie-is-safe", "lightoj"]
                .iter()
                .all(|name| script.contains(name)),
            "{shell}"
        );
    }
    let page = outcome(&mut firemaze("man")).1;
    for command in ["solve", "show", "edit", "gen", "check", "export", "list", "completions", "man"]
    {
        assert!(page.contains(&format!("FIREMAZE {}", command.to_uppercase())));
        let help = outcome(&mut firemaze(&format!("{command} --help"))).1;
        assert!(
            help.lines().last().unwrap().starts_with(&format!("  firemaze {command}")),
            "{help}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn solve_works_within_a_judges_memory_limit() {
    // The second is longer than the room that a pipe gets at first.
    for (padding, cases) in [(0, 1), (20 << 20, 30_000)] {
        let mut limited = Command::new("sh");
        limited
            .args(["-c", "ulimit -v 262144; exec \"$0\" solve", BINARY])
            .env("RAYON_NUM_THREADS", "2");
        let input = SAMPLE.repeat(cases) + &"\n".repeat(padding) + SAMPLE;
        limited.write_stdin(input).assert().success().stdout("3\nIMPOSSIBLE\n".repeat(cases + 1));
    }
}

#[test]
fn show_prints_only_the_marks_that_its_docs_list() {
    // The nearest miss has not burnt yet when Joe's frontier dies.
    let (_, shown, _) =
        outcome(firemaze("show --at 99").write_stdin("######/#JF.../######".replace('/', "\n")));
    assert_eq!(shown.lines().nth(2), Some("#FfF.."));
}
