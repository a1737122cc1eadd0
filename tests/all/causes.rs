//! What `check` says of the cause, for right programs in `tests/programs/causes` that are given a
//! bug.

use crate::check::{PROGRAMS, run};
use crate::verdicts::{assert_says, folder_with};
use std::fs;
use std::process::Command;

/// Some text of a program, and what takes its place.
type Edit<'a> = (&'a str, &'a str);

fn edited(file: &str, edits: &[Edit]) -> String {
    edits.iter().fold(
        fs::read_to_string(format!("{PROGRAMS}/causes/{file}")).unwrap(),
        |text, (old, new)| {
            assert_eq!(text.matches(old).count(), 1, "{old} in {file}");
            text.replace(old, new)
        },
    )
}

#[track_caller]
fn says(file: &str, edits: &[Edit], phrases: &[&str]) {
    let judge = if ["py", "rs", "go"].iter().any(|one_case| file.ends_with(one_case)) {
        "waterloo"
    } else {
        "uva"
    };
    let folder = folder_with(&[(file, &edited(file, edits))]);
    assert_says(run(&folder, &format!("--judge {judge} -- {file}")), 1, phrases);
}

/// The report must name the line that has `code`, and say `what` happened there.
#[track_caller]
fn points_at(file: &str, edit: Edit, code: &str, what: &str) {
    let text = edited(file, &[edit]);
    let (line, number) = text.lines().zip(1..).find(|(line, _)| line.contains(code)).unwrap();
    says(
        file,
        &[edit],
        &[
            &format!("\n{file}:{number}: {what}"),
            &format!("\n  {}\n", line.trim()),
            "!print its tables",
        ],
    );
}

#[test]
fn mistakes_outside_the_catalogue_are_named() {
    for (edit, name) in [
        (("k < 4", "k < 3"), "fire-never-moves-left"),
        (("int d = 0", "int d = 1"), "joe-never-moves-down"),
        (("{0, 0, 1, -1}", "{0, 0, 1, 1}"), "neither-moves-left"),
        (("a < 0 || b < 0", "a <= 0 || b <= 0"), "fire-never-enters-top-or-left"),
        (("x == 0 || ", "x == 0 && 0 || "), "no-exit-left"),
        (("qc[tail++] = j; }", "qc[tail++] = j; break; }"), "one-fire-a-row"),
        (("qr[tail] = a, qc[tail++] = b;", ""), "fire-spreads-once"),
        (("fire[r][c] + 1", "fire[r][c]"), "fire-is-instant"),
        (("<= t)", "<= t + 1)"), "fire-a-minute-early"),
        (("fire[u][v] <= t", "fire[y][x] <= t"), "tests-the-cell-he-leaves"),
        (("g[u][v] == '#' || ", ""), "joe-through-walls"),
        ((" || fire[u][v] <= t", ""), "joe-ignores-fire"),
        (("best = t; break;", "best = t; continue;"), "last-exit"),
        (("best = t;", "best = t + 1;"), "one-too-many"),
    ] {
        says(
            "two_pass.c",
            &[edit],
            &[&format!("Likely cause ({name})"), "!--versus", "!It is right", "!its tables"],
        );
    }
    let plain = (" || fire[u][v] <= t", " || g[u][v] == 'F'");
    says(
        "two_pass.c",
        &[plain, ("best = t;", "best = fire[y][x] < t ? -1 : t;")],
        &["(nearest-exit-only)"],
    );
    let as_read = ("jx = i, jy = j;", "fx[nf] = i, fy[nf++] = j;");
    let unmarked = ("qt[t] = 0, qf[t++] = 1;", "qt[t] = 0, qf[t++] = g[fx[i]][fy[i]] == 'F';");
    let no_second_joe = ("qx[t] = jx, qy[t] = jy, qt[t] = 0, qf[t++] = 0;", "");
    says("one_queue.c", &[as_read, unmarked, no_second_joe], &["Likely cause (queued-as-read)"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_mistake_is_named_whichever_exit_a_route_takes() {
    let program =
        edited("routes.cpp", &[("A[i][j] < M[i][j]", "A[i][j] < 1e9 && A[i][j] <= M[i][j]")]);
    let report = run(&folder_with(&[("main.cpp", &program)]), "--judge cses -- main.cpp");
    assert_says(report, 1, &["Likely cause (tie-is-safe)", "Its route, which ends at X"]);
}

#[test]
fn a_missing_direction_is_named_where_it_is_also_a_way_out() {
    says("one_queue.c", &[("k < 4", "k < 3")], &["neither-moves-up", "no-exit-top"]);
}

#[test]
fn of_two_mistakes_the_one_that_explains_the_maze_comes_first() {
    let tie = ("<= t)", "< t)");
    let phrases =
        ["got 0\nLikely cause (exit-off-by-one)", "this input fails:\nLikely cause (tie-is-safe)"];
    says("two_pass.c", &[tie, ("best = t;", "best = t - 1;")], &phrases);
    says(
        "two_pass.c",
        &[tie, ("k < 4", "k < 3")],
        &["at once", "(tie-is-safe)", "(fire-never-moves-left)"],
    );
}

#[test]
fn a_hint_from_other_mazes_is_marked_as_another_finding() {
    // The first maze fails for its slow fire. The other bug needs a long way, and no fire.
    let slow_fire = ("fire[a][b] = fire[r][c] + 1;", "fire[a][b] = fire[r][c] + 2;");
    let gives_up = ("fire[u][v] <= t", "fire[u][v] <= t || t > 4");
    let phrases =
        ["With no fire it is right on this maze.", "this input fails:\nIt fails even with no fire"];
    says("two_pass.c", &[slow_fire, gives_up], &phrases);
}

#[test]
fn a_harmless_read_does_not_hide_a_small_infinity() {
    let reads = (
        "int a = r + dr[k], b = c + dc[k];",
        "int a = r + dr[k], b = c + dc[k]; volatile int old = joe[1][k - 1];",
    );
    let always = (
        "head = 0, tail = 1,",
        "volatile int minus = -1; minus = joe[1][minus]; head = 0, tail = 1,",
    );
    let phrases = ["two_pass.c:2: this line has the number 500", "!sanitizers"];
    says("two_pass.c", &[("1000000000", "500"), reads, always], &phrases);
}

#[test]
fn mistakes_at_the_border_are_named() {
    says(
        "two_pass.c",
        &[("best = t;", "best = t == 1 ? 0 : t;")],
        &["Likely cause (zero-on-the-border)"],
    );
    let bounds = ("if (g[u][v] == '#'", "if (u >= R || v >= C || g[u][v] == '#'");
    says(
        "two_pass.c",
        &[("y == R - 1 || x == C - 1", "y == C - 1 || x == R - 1"), bounds],
        &["(border-swapped)"],
    );
    // A scan of the border whose loops have each other's bounds.
    let scan = "{ if ((y == 0 || y == R - 1) && x < R || (x == 0 || x == C - 1) && y < C) { best = t; break; } continue; }";
    says(
        "two_pass.c",
        &[("{ best = t; break; }", scan)],
        &["rows and columns swapped", "scans or tests the border"],
    );
    says(
        "two_pass.c",
        &[("b >= C", "b >= C || b >= R")],
        &["rows and columns swapped", "!the border"],
    );
}

#[test]
fn a_small_wrong_answer_goes_before_any_other_failure() {
    let runs_away =
        ("int head = 0,", "if (R == 4 && C == 4) for (volatile int i = 1; i;); int head = 0,");
    let folder = folder_with(&[("main.c", &edited("two_pass.c", &[("<= t)", "< t)"), runs_away]))]);
    let phrases = [
        "Wrong answer, shrunk to 3x3",
        "Another finding: it also fails on a maze of 4x4 (time-out)",
    ];
    assert_says(run(&folder, "--judge uva --time-limit 0.5 main.c"), 1, &phrases);
}

#[test]
fn a_search_that_enters_cells_again_is_slow_on_open_floor() {
    let folder = folder_with(&[("main.c", &edited("recursive.c", &[]))]);
    let phrases = ["Right but slow", "enters a cell again whenever it comes sooner", "!queue"];
    assert_says(run(&folder, "--judge lightoj --time-limit 1 main.c"), 1, &phrases);
}

#[test]
fn a_bug_that_only_looks_like_a_known_one_gets_no_name() {
    for edit in [
        // Like a stack: too long a way out.
        ("joe[u][v] = t,", "joe[u][v] = tail,"),
        // Like a stack, even in a ring.
        ("joe[u][v] = t,", "joe[u][v] = t + 2 * (u < y && t > 1),"),
        // Like a fire that spreads once.
        ("fire[a][b] != INF", "fire[a][b] != INF || fire[r][c] > 2"),
        // Like a limit: right at 6 minutes, and wrong at 7.
        ("best = t;", "best = t > 6 && t % 2 ? -1 : t;"),
        // Like a fire that never enters the last column.
        ("b >= C", "b >= C || b >= 4"),
    ] {
        says("two_pass.c", &[edit], &["Wrong answer", "!Likely cause"]);
    }
}

#[test]
fn a_limit_is_given_with_its_value() {
    let phrases = [
        "right when Joe needs 500, and finds no way when he needs 501",
        "two_pass.c:2: this line has",
    ];
    says("two_pass.c", &[("1000000000", "500")], &phrases);
    says(
        "one_queue.c",
        &[("qt[N*N], qf[N*N];", "qf[N*N]; unsigned char qt[N*N];")],
        &["256 minutes", "8 bits"],
    );
    says(
        "one_queue.c",
        &[("i < nf", "i < nf && i < 30")],
        &["right with 30 fires, and fails with 31"],
    );
}

#[test]
fn a_limit_of_the_sides_is_told_from_one_of_the_minutes() {
    says(
        "two_pass.c",
        &[("{ best = t;", "{ best = x > 200 ? -1 : t;")],
        &["a limit of 201 columns", "!minutes."],
    );
    says(
        "two_pass.c",
        &[("{ best = t;", "{ best = y > 300 ? -1 : t;")],
        &["a limit of 301 rows", "!buffer"],
    );
}

#[test]
fn an_unknown_mistake_is_narrowed_down_to_a_part_of_the_program() {
    let step = "fire[a][b] = fire[r][c] + 1;";
    let border = ("if (y == 0 ||", "if (t == 1 && x == 0) return 0; if (y == 0 ||");
    let later_exit = ("best = t; break;", "if (best < 0 || y == 0) best = t; continue;");
    let wraps = ("b = c + dc[k];", "b = (c + dc[k] + C) % C;");
    for (edit, phrase) in [
        (
            ("fire[u][v] <= t", "fire[u][v] <= t || t == 5 && u == 2"),
            "fails even with no fire and one way out",
        ),
        (border, "when he starts on the border"),
        (later_exit, "how it chooses among the exits"),
        ((step, "fire[a][b] = fire[r][c] + 2;"), "but it lets Joe through even at minute 9"),
        (
            (step, "fire[a][b] = fire[r][c] + (k > 0);"),
            "when that fire moves down, it stops Joe there even at minute 1",
        ),
        ((step, "fire[a][b] = head;"), "when the fire also has a room to fill"),
        (("fire[u][v] <= t", "fire[u][v] <= head"), "when Joe also has a room to fill"),
        (wraps, "an index wraps around"),
        (
            (
                "b >= C || g[a][b] == '#' || fire[a][b] != INF",
                "b > C || g[a][b] == '#' || (b < C ? fire[a][b] != INF : fire[a][b] > 0)",
            ),
            "it spreads outside the maze",
        ),
        (
            ("fire[u][v] <= t", "fire[u][v] && fire[u][v] <= t"),
            "steps onto a cell where a fire starts",
        ),
    ] {
        says("two_pass.c", &[edit], &[phrase, "!Likely cause"]);
    }
}

#[test]
fn a_time_out_that_needs_many_fires_says_so() {
    let hangs = (
        "while (head < tail) {\n        int r",
        "for (volatile int fires = tail; fires > 100;);\n while (head < tail) { int r",
    );
    let folder = folder_with(&[("main.c", &edited("two_pass.c", &[hangs]))]);
    assert_says(
        // The judge-size maze with one fire gets a quarter of the limit, which must be ample.
        run(&folder, "--judge uva --time-limit 4 -- main.c"),
        1,
        &["With one fire in place of"],
    );
}

#[test]
fn copies_in_the_queue_are_blamed_on_the_side_that_makes_them() {
    let fire = ("fire[a][b] != INF", "fire[a][b] <= fire[r][c]");
    let joe = ("joe[u][v] >= 0", "joe[u][v] >= 0 && joe[u][v] < t");
    // A full queue stops it at once, on any machine.
    let full = ("int a = r", "if (tail == N * N) __builtin_trap(); int a = r");
    says(
        "two_pass.c",
        &[fire, full],
        &["the fire's search enters a cell once", "--versus marked-on-dequeue"],
    );
    let full = ("int u = y", "if (tail == N * N) __builtin_trap(); int u = y");
    says("two_pass.c", &[joe, full], &["Joe's search enters a cell once"]);
    // With no marks at all it fails in the straight passage too.
    says("two_pass.c", &[("joe[u][v] >= 0 || ", ""), full], &["Crash", "!shortest way"]);
}

#[test]
fn an_unknown_cause_gets_the_first_difference() {
    let bug = ("b >= C", "b >= C || b >= 4");
    let print = r#"for (int i = 0; i < R * C; i++) fprintf(stderr, i ? " %d" : "\nfire: %d", fire[i / C][i % C]);
        return best;"#;
    says(
        "two_pass.c",
        &[bug, ("return best;", print)],
        &["\nFirst difference:", "!print its tables", "!not one that"],
    );
    let stale = ("fire[i][j] = INF", "fire[i][j] = fire[i][j] ? fire[i][j] : INF");
    says("two_pass.c", &[stale], &["two cases", "leaves for the next"]);
}

#[test]
#[ignore = "needs a C++ compiler and its sanitizers"]
fn the_sanitizers_give_the_line() {
    let short = ("ft[1005][1005]", "ft[105][105]");
    points_at(
        "two_pass.cpp",
        short,
        "ft[i][j] = INF",
        "under the sanitizers, index 105 out of bounds",
    );
    let empty =
        ("while (!f.empty())", "for (bool first = true; first || !f.empty(); first = false)");
    points_at("two_pass.cpp", empty, "f.front()", "under the sanitizers, ");
    let vector = ("int ans = -1;", "int ans = -1; vector<int> none; if (n == 3) ans = none[2];");
    points_at(
        "two_pass.cpp",
        vector,
        "none[2]",
        "under the sanitizers, attempt to subscript container",
    );
    let heap = (
        "int ans = -1;",
        "int ans = -1, *few = new int[n]; if (n == 3) { few[n] = 1; puts(\"7\"); }",
    );
    points_at(
        "two_pass.cpp",
        heap,
        "few[n]",
        "under the sanitizers, a write out of bounds (heap-buffer-overflow)",
    );
}

#[test]
fn without_sanitizers_the_check_goes_on() {
    let compiler = "case \"$*\" in *-fsanitize*) exit 1;; esac; exec cc \"$@\"";
    let program = edited("two_pass.c", &[("<= t)", "< t)")]);
    let folder = folder_with(&[("main.c", &program), ("plain.sh", compiler)]);
    let mut check = crate::cli::firemaze("check --judge uva -- main.c");
    let (status, report, _) =
        crate::cli::outcome(check.env("CC", "sh plain.sh").current_dir(&folder));
    assert_says((status, report), 1, &["Likely cause (tie-is-safe)", "!sanitizers"]);
}

#[test]
fn a_panic_gives_its_line() {
    points_at("one_queue.rs", ("b < c", "b <= c"), "b <= c", "index out of bounds: the len is");
}

#[test]
#[ignore = "needs Python"]
fn a_python_program_gets_its_line_or_its_mistake() {
    points_at(
        "lockstep.py",
        ("0 <= b < c", "0 <= b <= c"),
        "b <= c",
        "IndexError: list index out of range",
    );
    says(
        "lockstep.py",
        &[("while joe:", "while joe and fire:")],
        &["Likely cause (ends-with-the-fire)"],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_exception_gives_its_line() {
    points_at(
        "Main.java",
        ("x >= R", "x > R"),
        "x > R",
        "java.lang.ArrayIndexOutOfBoundsException",
    );
}

#[test]
#[ignore = "needs Node.js"]
fn a_javascript_error_gives_its_line() {
    points_at(
        "frontiers.js",
        ("a >= 0 && ", ""),
        "a < R",
        "TypeError: Cannot read properties of undefined",
    );
    says(
        "frontiers.js",
        &[("a >= 0 && ", "")],
        &["From its standard error:", "\n  TypeError", "!node:internal"],
    );
}

#[test]
#[ignore = "needs Go"]
fn a_go_panic_gives_its_line() {
    points_at("one_queue.go", ("b < c", "b <= c"), "b <= c", "index out of range");
}

/// A Java program for a judge with one case gets about this many runs, so these bugs must show by
/// then.
#[test]
fn subtle_bugs_show_within_two_hundred_runs() {
    let only_at_first =
        "echo >> runs; [ $(wc -l < runs) -le 210 ] && p=wrong || p=right; (echo 1; cat) | ./$p";
    for edit in [
        ("g[a][b] == '#'", "g[r][b] == '#'"),
        ("qr[tail] = a, qc[tail++] = b;", "if (tail - head < 12) qr[tail] = a, qc[tail++] = b;"),
        ("b = c + dc[k];", "b = (c + dc[k] + C) % C;"),
    ] {
        let (wrong, right) = (edited("two_pass.c", &[edit]), edited("two_pass.c", &[]));
        let folder =
            folder_with(&[("wrong.c", &wrong), ("right.c", &right), ("run.sh", only_at_first)]);
        for name in ["wrong", "right"] {
            let built = Command::new("cc")
                .args(["-w", "-o", name, &format!("{name}.c")])
                .current_dir(&folder)
                .status();
            assert!(built.unwrap().success());
        }
        assert_says(run(&folder, "--judge waterloo -- sh run.sh"), 1, &["Wrong answer"]);
    }
}

#[test]
fn a_missing_line_end_does_not_hide_a_wrong_answer() {
    let unended = (
        r#"puts("IMPOSSIBLE"); else printf("%d\n", answer);"#,
        r#"printf("IMPOSSIBLE"); else printf("%d", answer); if (cases) puts("");"#,
    );
    says(
        "two_pass.c",
        &[unended, ("x == 0 || ", "")],
        &["(no-exit-left)", "Another finding: it prints no line end"],
    );
    says(
        "two_pass.c",
        &[unended],
        &["Wrong form", "no line end after its last answer, which UVa would refuse", "!Another"],
    );
}

#[test]
fn rows_in_the_place_of_columns_show_in_one_shape_only() {
    let narrow = (
        "for (int j = 0; j < C; j++) fire",
        "for (int j = 0; j < C; j++) fire[i][j] = 0;\n for (int j = 0; j < R; j++) fire",
    );
    says("two_pass.c", &[narrow], &["rows and columns swapped", "many wide ones fail"]);
}

#[test]
fn what_a_larger_case_leaves_beyond_the_edge_is_found() {
    let unpadded = ("x >= R || y >= C", "!g[x][y]");
    says("one_queue.c", &[unpadded], &["two cases", "leaves for the next"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_wrong_length_is_not_blamed_on_two_mistakes_that_undo_each_other() {
    let program = edited("routes.cpp", &[("<< s.size() <<", "<< 0 <<")]);
    let report = run(&folder_with(&[("main.cpp", &program)]), "main.cpp");
    assert_says(report, 1, &["Judge: cses", "Its YES or NO is right", "!Likely cause", "!tables"]);
}

#[test]
fn answers_that_run_together_are_shown() {
    let glued = (
        r#"puts("IMPOSSIBLE"); else printf("%d\n","#,
        r#"printf("IMPOSSIBLE"); else printf("%d","#,
    );
    says("two_pass.c", &[glued], &["Wrong form, shrunk to two cases"]);
}

#[test]
fn an_infinity_that_follows_from_the_size_is_named() {
    says(
        "two_pass.c",
        &[("fire[u][v] <= t", "fire[u][v] <= t || t > R + C")],
        &["such as rows + columns"],
    );
}

#[test]
fn a_slow_program_is_told_what_costs_the_time() {
    let work =
        |amount: &str| format!("for (volatile long n = {amount}; n > 0; n--); if (y == 0 ||");
    for (amount, phrase) in [
        ("t > 5000 ? t * 100L : 0", "It is the route of"),
        ("R * C > 500000 && t > 2 ? 9L * R * C : 0", "one straight corridor"),
    ] {
        let folder =
            folder_with(&[("main.c", &edited("two_pass.c", &[("if (y == 0 ||", &work(amount))]))]);
        assert_says(
            run(&folder, "--judge uva --time-limit 2 main.c"),
            1,
            &["Right but slow on", phrase],
        );
    }
}

#[test]
fn a_crash_is_no_evidence_about_a_search() {
    let crashes = ("for (int d = 0", "if (R * C < 9 || R == 4) __builtin_trap(); for (int d = 0");
    let folder = folder_with(&[("main.c", &edited("two_pass.c", &[("k < 4", "k < 3"), crashes]))]);
    let phrases = ["Wrong answer", "(fire-never-moves-left)", "also fails on", "!Joe's search"];
    assert_says(run(&folder, "--judge uva main.c"), 1, &phrases);
}

#[test]
#[ignore = "needs Node.js"]
fn a_program_that_fails_before_it_reads_gets_no_maze() {
    let folder = folder_with(&[("main.js", "require('./queue.js'); console.log('J', 'F');")]);
    let phrases = ["Crash, even with no input", "Cannot find module", "!node:internal", "!Saved"];
    assert_says(run(&folder, "main.js"), 1, &phrases);
}
