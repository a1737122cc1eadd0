//! The real player with a real program beside it.

use crate::docs::read;
use crate::pty::{Pty, eventually, signal};
use std::fs;
use tempfile::{TempDir, tempdir};

/// Ties go to whoever `TIE` says. It prints Joe's table.
const SOURCE: &str = r#"
#include <stdio.h>
int R, C, T, fire[99][99], joe[99][99]; char g[99][99];
void spread(int t[99][99], char from) {
    for (int r = 0; r < R; r++) for (int c = 0; c < C; c++) t[r][c] = g[r][c] == from ? 0 : 99999;
    for (int m = 0; m < R * C; m++) for (int r = 0; r < R; r++) for (int c = 0; c < C; c++)
        for (int d = 0; d < 4 && t[r][c] == m; d++) {
            int y = r + (d == 0) - (d == 1), x = c + (d == 2) - (d == 3);
            if (y < 0 || x < 0 || y >= R || x >= C || g[y][x] == '#' || t[y][x] != 99999) continue;
            if (t == fire || m + 1 TIE fire[y][x]) t[y][x] = m + 1;
        }
}
int main() {
    for (scanf("%d", &T); T--;) {
        if (scanf("%d %d", &R, &C) != 2) return 0;
        for (int r = 0; r < R; r++) scanf("%98s", g[r]);
        spread(fire, 'F'); spread(joe, 'J');
        int best = 99999;
        fputs("joe\n", stderr);
        for (int r = 0; r < R; r++) for (int c = 0; c < C; c++) {
            fprintf(stderr, "%d%c", joe[r][c], c + 1 < C ? ' ' : '\n');
            if ((!r || !c || r == R - 1 || c == C - 1) && joe[r][c] < best) best = joe[r][c];
        }
        best == 99999 ? puts("IMPOSSIBLE") : printf("%d\n", best + 1);
    }
}
"#;

fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), "3\n1 2\nJ.\n3 3\n###\n#J.\n#.F\n1 1\nJ\n").unwrap();
    fs::write(folder.path().join("main.c"), SOURCE.replace("TIE", "<=")).unwrap();
    folder
}

#[test]
fn it_opens_at_the_wrong_case_and_follows_the_maze_and_the_source() {
    let folder = folder();
    let save = |source: &str| fs::write(folder.path().join("main.c"), source).unwrap();
    let mut player = Pty::firemaze(&folder, "in.txt -- main.c");
    player.sees("case 2/3").sees("answers 2").sees("First difference: Joe's table, at (1, 2).");
    player.send("o").sees("case 2 WRONG").sees("it answers 2").send("o");
    player.send("e\x1b[B\x1b[C.").sees("The two agree").send("u").sees("First difference");
    save("int main() { oops }");
    player.sees("Compile error").sees("oops");
    save(
        "#include <stdlib.h>\n#include <stdio.h>\nint main() { fputs(\"\\033[?1049lhelp\", stderr); abort(); }",
    );
    player.sees("Crash").sees("help");
    assert!(!player.raw().contains("\x1b[?1049l"));
    save(&SOURCE.replace("TIE", "<"));
    player.sees("The two agree").send("q").ends_cleanly_with(0);
}

#[test]
fn the_program_and_its_children_end_with_the_player() {
    let folder = folder();
    fs::write(folder.path().join("slow.sh"), "sleep 100 & echo $! > pid.new; mv pid.new pid; wait")
        .unwrap();
    let mut player = Pty::firemaze(&folder, "in.txt --judge uva -- sh slow.sh");
    let pid = || {
        fs::read_to_string(folder.path().join("pid")).ok().map(|pid| pid.trim().parse().unwrap())
    };
    eventually(|| pid().is_some(), || "it never started".into());
    player.sees("running...").send("l").sees("minute 1/1").send("q").ends_cleanly_with(0);
    eventually(|| !signal("0", pid().unwrap()), || "its child lives on".into());
}

#[test]
fn a_failure_of_the_whole_file_alone_is_marked() {
    let folder = folder();
    let glued = SOURCE.replace("TIE", "<").replace("%d\\n", "%d").replace("puts(", "printf(");
    fs::write(folder.path().join("main.c"), glued).unwrap();
    let mut player = Pty::firemaze(&folder, "in.txt --judge uva -- main.c");
    player
        .sees("right on this case alone")
        .sees("It fails 1 of 3 cases")
        .send("q")
        .ends_cleanly_with(0);
}

#[test]
fn a_file_of_answers_stands_in_for_a_program() {
    let folder = folder();
    fs::write(folder.path().join("my.out"), "1\r\n2\r\n").unwrap();
    let mut player = Pty::firemaze(&folder, "in.txt --answers my.out");
    player
        .sees("case 2/3")
        .sees("answers 2")
        .sees("It fails 2 of 3 cases")
        .send("n")
        .sees("No answer");
    fs::write(folder.path().join("my.out"), "1\nIMPOSSIBLE\n1\n").unwrap();
    player.sees("The two answers agree").send("q").ends_cleanly_with(0);
}

#[test]
fn marks_that_come_late_are_not_applied_to_a_shorter_file() {
    let folder = folder();
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text).unwrap();
    write("in.txt", format!("400000\n{}", "1 1\nJ\n".repeat(400_000)));
    write("my.out", "1\n".repeat(399_999) + "2\n");
    let mut player = Pty::firemaze(&folder, "in.txt --answers my.out");
    player.sees("/400000");
    write("in.txt", "2\n1 1\nJ\n1 1\nJ\n".to_owned());
    player.sees("/2 ").sees("The two answers agree").send("q").ends_cleanly_with(0);
}

#[test]
fn a_caption_cannot_name_a_program() {
    let folder = folder();
    fs::write(folder.path().join("in.txt"), "Run me.\n\n--ask -- touch ran\n1 2\nJ.\n").unwrap();
    Pty::firemaze(&folder, "in.txt").sees("caption").send("q").ends_cleanly_with(0);
    assert!(!folder.path().join("ran").exists());
}

#[test]
fn the_bug_in_the_manual_is_found_and_fixed_as_it_says() {
    let (folder, page) = (tempdir().unwrap(), read("docs/debugging.md"));
    let block = |language: &str| {
        page.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
    };
    let save = |source: &str| fs::write(folder.path().join("main.c"), source).unwrap();
    let source = read("tests/programs/left_column.c");
    save(&source);
    Pty::firemaze(&folder, "check main.c --seed 1").ends_cleanly_with(1);
    let mut player = Pty::firemaze(&folder, "failing.txt -- main.c");
    block("c").lines().for_each(|line| _ = player.sees(line));
    let source = source.replace("minutes ?", &format!("{}minutes ?", block("c")));
    save(&source);
    block("text").lines().for_each(|line| _ = player.sees(line));
    save(&source.replace("x <= 0", "x < 0"));
    player.sees("The two agree").send("q").ends_cleanly_with(0);
}

#[test]
fn check_reads_tables_on_standard_output_and_still_refuses_them() {
    let folder = folder();
    let check = |tie: &str| {
        fs::write(
            folder.path().join("main.c"),
            SOURCE.replace("TIE", tie).replace("stderr", "stdout"),
        )
        .unwrap();
        fs::write(folder.path().join("in.txt"), "2\n1 2\nJ.\n3 3\n###\n#J.\n#.F\n").unwrap();
        crate::check::run(&folder, "main.c in.txt")
    };
    let (status, report) = check("<=");
    assert!(
        status == 1
            && ["(tie-is-safe)", "\nFirst difference: Joe's", "it also prints its tables"]
                .iter()
                .all(|phrase| report.contains(phrase)),
        "{report}"
    );
    let (status, report) = check("<");
    assert!(
        status == 1 && !report.contains("Wrong answer") && !report.contains("First difference"),
        "{report}"
    );
    assert!(report.contains("With those set aside, no wrong answer was found"), "{report}");

    fs::write(folder.path().join("in.txt"), "1\n3 3\n###\n#J.\n#.F\n").unwrap();
    fs::write(folder.path().join("my.out"), "joe\n-1 -1 -1\n-1 0 1\n-1 1 -1\n2\n").unwrap();
    let (status, report) = crate::check::run(&folder, "in.txt --answers my.out");
    assert!(status == 1 && report.contains("got 2\nFirst difference: Joe's"), "{report}");
}

#[test]
fn a_program_that_fails_the_plain_mazes_still_finds_its_judge() {
    let folder = folder();
    fs::write(folder.path().join("main.c"), SOURCE.replace("TIE", "<").replace("(d == 0) - ", "-"))
        .unwrap();
    let (status, report) = crate::check::run(&folder, "main.c");
    assert!(
        status == 1 && report.contains("Judge: uva") && report.contains("Wrong answer"),
        "{report}"
    );
}

#[test]
fn a_case_that_never_ends_does_not_keep_the_player_from_a_wrong_one() {
    let folder = folder();
    let hangs = SOURCE
        .replace("TIE", "<=")
        .replace("int best =", "for (volatile int i = R == 2; i;); int best =");
    fs::write(folder.path().join("main.c"), hangs).unwrap();
    let cases = format!("12\n1 1\nJ\n{}3 3\n###\n#J.\n#.F\n", "2 1\nJ\n.\n".repeat(10));
    fs::write(folder.path().join("in.txt"), cases).unwrap();
    let mut player = Pty::firemaze(&folder, "in.txt --judge uva -- main.c");
    player
        .sees("The others are still being tried")
        .sees("case 12/12")
        .sees("answers 2")
        .send("q")
        .ends_cleanly_with(0);
}

#[test]
fn a_picture_holds_no_path_from_a_traceback() {
    let trace = r#"echo "  File \"$PWD/my work/main.py\", line 3" >&2; echo "    at f ($PWD/main.js:1:2)" >&2; exit 1"#;
    let folder = crate::verdicts::folder_with(&[("crashes.sh", trace)]);
    let mut export =
        crate::cli::firemaze("export sample --size 160x40 -o out.svg --judge uva -- sh crashes.sh");
    assert_eq!(crate::cli::outcome(export.current_dir(&folder)).0, 0);
    let picture = fs::read_to_string(folder.path().join("out.svg")).unwrap();
    let name = folder.path().file_name().unwrap().to_str().unwrap();
    assert!(
        picture.contains("main.py")
            && picture.contains("main.js")
            && !picture.contains(name)
            && !picture.contains("work")
    );
}
