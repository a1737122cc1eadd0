//! `check --like`, and grades that depend on no clock.

use crate::check::run;
use crate::cli::{firemaze, outcome};
use crate::pty::Pty;
use crate::verdicts::{assert_says, folder_with};
use serde_json::Value;

/// It reads what its macros say, and skips white space and commas between cells.
const SOLUTION: &str = r#"
#include <stdio.h>
#include <string.h>
char g[101][101], line[999]; int d[101][101], q[20402], R, C;
int read_row(int r) {
    C = 0;
    if (!fgets(line, sizeof line, stdin)) return 0;
    for (char *at = line; *at; at++) if (!strchr(" ,\n", *at)) g[r][C++] = *at;
    return C;
}
int main() {
    int T = 1;
    if (COUNTED) scanf("%d ", &T);
    while (T--) {
        int head = 0, tail = 0, best = -1;
        if (SIZED) { scanf("%d %d ", &R, &C); for (int r = 0; r < R; r++) read_row(r); }
        else { int width = 0; for (R = 0; read_row(R); R++) width = C; C = width; }
        for (int r = 0; r < R; r++) for (int c = 0; c < C; c++)
            if ((d[r][c] = g[r][c] == START ? 0 : -1) == 0) q[tail++] = r, q[tail++] = c;
        while (head < tail) {
            int r = q[head++], c = q[head++];
            if (g[r][c] == GOAL) best = d[r][c];
            for (int k = 0; k < 4; k++) {
                int y = r + (k == 0) - (k == 1), x = c + (k == 2) - (k == 3);
                if (y < 0 || x < 0 || y >= R || x >= C || g[y][x] == WALL || d[y][x] >= 0) continue;
                d[y][x] = d[r][c] + 1, q[tail++] = y, q[tail++] = x;
            }
        }
        best < 0 ? puts(NO_WAY) : printf("%d\n", best);
    }
}
"#;

fn solution(counted: bool, sized: bool, symbols: [char; 3], no_way: &str) -> String {
    let [wall, start, goal] = symbols;
    let (counted, sized) = (u8::from(counted), u8::from(sized));
    format!(
        "#define COUNTED {counted}\n#define SIZED {sized}\n#define WALL '{wall}'\n\
         #define START '{start}'\n#define GOAL '{goal}'\n#define NO_WAY \"{no_way}\"\n{SOLUTION}"
    )
}

const SAMPLE: &str = "3 4\nS..#\n.#..\n...G\n";

fn usual() -> String {
    solution(false, true, ['#', 'S', 'G'], "-1")
}

#[test]
fn a_sample_says_the_format() {
    let digits = "--symbols=wall=1 floor=0 start=2 goal=3";
    for (sample, symbols, source, no_way, format) in [
        (SAMPLE, None, usual(), "-1", "one maze with its rows and columns, up to 100x100; # wall"),
        (
            "2\r\n2 3\r\ns.x\r\n..e\r\n\r\n1 2\r\nse\r\n",
            None,
            solution(true, true, ['x', 's', 'e'], "No path"),
            "No path",
            "a count of mazes",
        ),
        (
            "2,0,1\n0,0,3\n",
            Some(digits),
            solution(false, false, ['1', '2', '3'], "0"),
            "0",
            "no size line",
        ),
        (
            "2 3\nA . #\n. . B",
            None,
            solution(false, true, ['#', 'A', 'B'], "NO"),
            "NO",
            "\" \" between cells",
        ),
    ] {
        let wrong = source.replace("k < 4", "k < 3");
        let folder = folder_with(&[("in.txt", sample), ("a.c", &source), ("b.c", &wrong)]);
        let check = |file: &str| {
            let mut command = firemaze(&format!("check {file} --like in.txt --no-way"));
            let (status, stdout, stderr) =
                outcome(command.arg(no_way).args(symbols).current_dir(&folder));
            (status, stderr + &stdout)
        };
        assert_says(check("a.c"), 0, &["Passed", format, &format!("or {no_way}.")]);
        assert_says(check("b.c"), 1, &["(joe-never-moves-left)", "--like in.txt --no-way"]);
        assert_says(check("b.c"), 1, &["failing.txt, a saved failure, still fails"]);
    }
}

#[test]
fn answers_may_have_a_prefix() {
    let source = solution(true, true, ['#', 'S', 'G'], "No path")
        .replace("int T = 1;", "int T = 1, n = 0;")
        .replace("best < 0 ?", "printf(\"Maze #%d takes \", ++n); best < 0 ?");
    let folder = folder_with(&[
        ("in.txt", &format!("1\n{SAMPLE}")),
        ("right.c", &source),
        ("wrong.c", &source.replace("k < 4", "k < 3")),
        ("from_zero.c", &source.replace("++n", "n++")),
    ]);
    let check = |file: &str| {
        let mut command = firemaze(&format!("check {file} --like in.txt"));
        command.args(["--no-way", "No path", "--prefix", "Maze #{} takes "]);
        let (status, stdout, stderr) = outcome(command.current_dir(&folder));
        (status, stderr + &stdout)
    };
    assert_says(check("right.c"), 0, &["Passed", "after \"Maze #1 takes \""]);
    assert_says(check("wrong.c"), 1, &["(joe-never-moves-left)", "--prefix 'Maze #{} takes '"]);
    assert_says(check("from_zero.c"), 1, &["Wrong form", "Maze #0 takes"]);
}

#[test]
fn no_maze_is_larger_than_the_size() {
    let source = usual().replace("int head", "if (R > 9 || C > 12) return 1; int head");
    let source = source.replace("while (head < tail)", "while (head < tail && R < 10 && C < 13)");
    let wrong = source.replace("x >= C", "x >= C || x > 10");
    let folder = folder_with(&[("in.txt", SAMPLE), ("a.c", &source), ("b.c", &wrong)]);
    let like = "--like in.txt --no-way -1";
    assert_says(run(&folder, &format!("a.c {like} --size 9x12")), 0, &["Passed"]);
    assert_says(run(&folder, &format!("b.c {like} --size 9x12")), 1, &["Wrong answer"]);
    assert_says(run(&folder, &format!("a.c {like}")), 1, &["Wrong answer"]);
}

#[test]
fn a_sample_that_cannot_be_written_is_refused_with_its_line() {
    for (sample, options, words) in [
        (&*format!("{SAMPLE}0 0\n"), "", "line 5 is \"0 0\""),
        (&format!("Sample input\n{SAMPLE}"), "", "line 1"),
        ("2 2\n..\n#G\n", "--start 0,0", "its start has no symbol"),
        ("2 2\nSG\n#G\n", "", "several goals"),
    ] {
        let folder = folder_with(&[("in.txt", sample), ("a.c", &usual())]);
        assert_says(run(&folder, &format!("a.c --like in.txt {options}")), 2, &[words]);
    }
}

#[test]
fn a_missing_test_of_the_bounds_is_found() {
    let source =
        usual().replace("x = c + (k == 2) - (k == 3)", "x = (c + C + (k == 2) - (k == 3)) % C");
    let folder = folder_with(&[("in.txt", SAMPLE), ("a.c", &source)]);
    assert_says(run(&folder, "a.c --like in.txt --no-way -1"), 1, &["With a wall all round"]);
}

#[test]
fn it_works_beside_the_player_and_a_misfit_mentions_it() {
    let folder = folder_with(&[("in.txt", SAMPLE), ("a.c", &usual()), ("shut.txt", "S#G\n")]);
    Pty::firemaze(&folder, "shut.txt --like in.txt --no-way -1 -- a.c").sees("answers -1");
    assert_says(run(&folder, "a.c"), 1, &["No judge fits", "--like"]);
}

/// A program that is slow to start stands for a busy machine.
#[test]
fn a_slow_start_changes_no_grade() {
    let grades = ["", "usleep(3000);"].map(|pause| {
        let right = "#include <unistd.h>\n".to_owned()
            + &usual().replace("int T = 1;", &format!("int T = 1; {pause}"));
        let rare = right.replace("best = d[r][c];", "best = d[r][c] + (d[r][c] == 17);");
        let folder = folder_with(&[("in.txt", SAMPLE), ("a.c", &right), ("b.c", &rare)]);
        let grade = || {
            let json = run(&folder, "a.c b.c --like in.txt --no-way -1 --json").1;
            let rows = json.lines().flat_map(serde_json::from_str::<Value>);
            let timeless = |row: Value| row.to_string().split("The slowest").next().unwrap().into();
            Vec::<String>::from_iter(rows.map(timeless))
        };
        // The second time, a saved failure is there.
        [grade(), grade()]
    });
    let first = &grades[0][0];
    assert!(first[0].contains("1208") && first[1].contains("Wrong answer"), "{first:?}");
    assert!(grades.as_flattened().iter().all(|other| other == first), "{grades:?}");
}
