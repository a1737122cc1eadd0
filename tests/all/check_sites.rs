//! `check` holds a program to its site's rules. With no site named, it fails only what every site
//! would.

use crate::check::{PROGRAMS, run};
use crate::check_sources::{run_with, student};
use crate::cli::firemaze;
use crate::verdicts::{assert_says, folder_with};

#[test]
fn white_space_fails_where_every_site_refuses_it_and_is_mentioned_elsewhere() {
    for (judge, output, status, phrase) in [
        ("uva", "1\\n1\\n", 0, "!Note"),
        ("uva", "1\\n1", 1, "no line end"),
        ("uva", "1 \\n1\\n", 1, "white space at the end"),
        ("uva", "1\\n\\n1\\n", 1, "extra blank lines"),
        ("uva", "1\\n1\\n\\n", 1, "extra blank lines"),
        ("boj-4179", "1", 0, "!Note"),
        ("boj-4179", "1  \\n", 0, "!Note"),
        ("boj-4179", "1\\n\\n", 1, "BOJ would refuse"),
        ("kattis-fire3", "\\n 1\\n\\n", 0, "!Note"),
        ("waterloo", "1", 0, "!Note"),
        ("waterloo", "1\\n\\n", 0, "Note: it prints extra blank lines, which BOJ would refuse"),
        ("bapc", "1 1", 0, "line of its own"),
        ("boj-5427", "1 1", 1, "line of its own"),
        ("lightoj", "Case 1: 1\\nCase 2: 1", 0, "LightOJ may refuse"),
    ] {
        let has_count = output.matches('1').count() > 1;
        // It crashes on any other input, so that shrinking keeps both cases.
        let script =
            format!("[ $(grep -c '[J@]') = {} ] && printf '{output}'", 1 + usize::from(has_count));
        let folder = folder_with(&[
            ("in.txt", if has_count { "2\n1 1\nJ\n1 1\nJ\n" } else { "J" }),
            ("a.sh", &script),
        ]);
        assert_says(run(&folder, &format!("in.txt --judge {judge} -- sh a.sh")), status, &[phrase]);
    }
}

#[test]
fn memory_is_reported_and_fails_a_compiled_program_over_its_sites_limit() {
    let hungry = student("WATERLOO").replace(
        "int cases = 1;",
        "int cases = 1; static volatile char big[300 << 20]; memset((char *)big, 1, sizeof big); spin(0.1);",
    );
    let folder = folder_with(&[("in.txt", "J"), ("main.c", &hungry)]);
    assert_says(
        run(&folder, "in.txt main.c --judge boj-4179"),
        1,
        &["Too much memory", "BOJ allows 256 MB"],
    );
    assert_says(
        run(&folder, "in.txt main.c"),
        0,
        &["memory was seen to reach 30", "Note: BOJ allows 256 MB"],
    );
    assert_says(
        run(&folder, "in.txt main.c --judge kattis-fire3"),
        0,
        &["memory was seen to reach 30", "!Note"],
    );
}

#[test]
fn the_sites_time_limit_says_what_is_slow() {
    let folder = folder_with(&[("in.txt", "J"), ("main.c", &student("WATERLOO SLOW"))]);
    assert_says(
        run(&folder, "in.txt main.c --judge boj-4179"),
        0,
        &["Right but slow: BOJ allows 1 second"],
    );
    assert_says(run(&folder, "in.txt main.c --judge kattis-fire3"), 0, &["!slow:"]);
    let folder = folder_with(&[
        ("in.txt", "J"),
        ("main.c", &student("WATERLOO SLOW").replace("spin(1.1)", "spin(300)")),
    ]);
    assert_says(run(&folder, "in.txt main.c --judge boj-4179"), 1, &["Time-out"]);
}

#[test]
fn online_judge_is_defined_as_the_site_does() {
    let guarded = student("WATERLOO").replace("#if FREOPEN", "#ifndef ONLINE_JUDGE");
    let folder = folder_with(&[("in.txt", "J"), ("main.c", &guarded)]);
    assert_says(run(&folder, "in.txt main.c --judge boj-4179"), 0, &["Passed"]);
    assert_says(
        run(&folder, "in.txt main.c --judge kattis-fire3"),
        1,
        &["Needs a file", "freopen"],
    );
    assert_says(
        run(&folder, "main.c"),
        0,
        &["unless ONLINE_JUDGE is defined, and Kattis does not"],
    );
}

#[test]
fn c_is_built_as_gnu17_and_a_stricter_site_is_mentioned() {
    let old = format!(
        "typedef enum {{ false, true }} bool;\n#if __STDC_VERSION__ > 201710L\n#error\n#endif\n{}",
        student("LIGHTOJ")
    );
    let folder = folder_with(&[("in.txt", "J"), ("old.c", &old), ("main.c", &student(""))]);
    assert_says(run(&folder, "in.txt old.c"), 0, &["Passed"]);
    assert_says(
        run(&folder, "main.c"),
        0,
        &["UVa builds C with -ansi, and with that it does not compile"],
    );
}

#[test]
fn a_compile_error_is_never_about_a_standard_that_the_compiler_lacks() {
    let compiler = r#"case "$*" in *-std=gnu17*) echo "cc: error: unrecognized option '-std=gnu17'" >&2; exit 1;; esac; exec cc "$@""#;
    let folder = folder_with(&[("main.c", "int main(void) { oops; }"), ("old.sh", compiler)]);
    assert_says(run_with(&folder, "CC", "sh old.sh", "main.c"), 2, &["oops", "!gnu17"]);
}

#[test]
fn mingw_is_asked_for_a_large_stack() {
    let compiler = r#"case "$*" in -dumpmachine) echo x86_64-w64-mingw32;; *) echo "main.c: $*" >&2; exit 1;; esac"#;
    let folder = folder_with(&[("main.c", ""), ("mingw.sh", compiler)]);
    assert_says(run_with(&folder, "CC", "sh mingw.sh", "main.c"), 2, &["-Wl,--stack,268435456"]);
}

#[test]
#[ignore = "needs a C++ compiler, and clang with libc++"]
fn cpp_of_each_standard_is_built_with_all_the_headers() {
    let program = |globals: &str, body: &str| {
        format!(
            "#include <bits/stdc++.h>\nusing namespace std;\n{globals}\nint main() {{ {body} }}"
        )
    };
    let folder = folder_with(&[
        ("in.txt", "J"),
        ("17.cpp", &program("int numbers;", "vector v(1, 0); cout << v.size() + numbers << endl;")),
        ("23.cpp", &program("", r#"cout << string("ab").contains('a') << endl;"#)),
        ("typo.cpp", &program("", r#"cout << string("ab").contains('a') << endll;"#)),
        ("throws.cpp", &program("", "vector<int> none; return none.at(0);")),
    ]);
    for compiler in ["c++", "clang++ -stdlib=libc++"] {
        assert_says(
            run_with(&folder, "CXX", compiler, "in.txt --judge uva --no-suite 17.cpp 23.cpp"),
            0,
            &["Passed"],
        );
    }
    assert_says(run(&folder, "typo.cpp"), 2, &["endll", "!no member named"]);
    let report =
        run_with(&folder, "CXX", "clang++ -stdlib=libc++", "in.txt --judge uva throws.cpp");
    assert_says(report, 1, &["Crash", "out_of_range"]);
}

#[test]
#[ignore = "needs a C++ compiler, Java and Node.js"]
fn a_pass_says_what_the_site_would_not_build_or_start() {
    let program = |name: &str| std::fs::read_to_string(format!("{PROGRAMS}/{name}")).unwrap();
    let answer_one = "#include <utility>\n#include <cstdio>\nint main() { int n = 1, a[n]; BINDING puts(\"1\"); }";
    let [new, old] = ["auto [r, c] = std::make_pair(1, 2);", ""]
        .map(|binding| answer_one.replace("BINDING", binding));
    let node = "const file = process.platform === 'linux' ? '/dev/stdin' : './input.txt';\n\
                require('fs').readFileSync(file); console.log(1);";
    let folder = folder_with(&[
        ("new.cpp", &new),
        ("old.cpp", &old),
        ("Fire.java", &program("one_case.java")),
        ("main.js", node),
        ("mac.cjs", "Object.defineProperty(process, 'platform', { value: 'darwin' });"),
        ("in.txt", "1 1\nJ\n"),
    ]);
    assert_says(run(&folder, "new.cpp in.txt --judge uva"), 0, &["UVa builds C++ with -std=c++11"]);
    assert_says(run(&folder, "old.cpp in.txt --judge uva"), 0, &["!Note"]);
    assert_says(run(&folder, "Fire.java in.txt --judge boj-4179"), 0, &["class Main with no"]);
    assert_says(run(&folder, "Fire.java in.txt --judge kattis-fire3"), 0, &["!class Main"]);
    let mut on_a_mac = firemaze("check main.js in.txt --judge boj-4179");
    let preload = format!("--require {}", folder.path().join("mac.cjs").display());
    on_a_mac.env("NODE_OPTIONS", preload).current_dir(&folder).assert().success();
}

#[test]
fn a_row_says_that_a_pass_is_too_slow_for_its_site() {
    let spins = "#include <stdio.h>\n#include <time.h>\n\
                 int main() { while (clock() < 2.1 * CLOCKS_PER_SEC); puts(\"1\"); }";
    let gets = "#include <stdio.h>\nchar l[99];\n\
                int main() { for (int i = 0; i < 2; i++) gets(l); puts(\"1\"); }";
    let folder = folder_with(&[("a.c", spins), ("b.c", gets), ("in.txt", "1 1\nJ\n")]);
    let (_, rows) = run(&folder, "a.c b.c in.txt --no-suite --judge boj-4179");
    let row = |name: &str| rows.lines().find(|row| row.starts_with(name)).unwrap();
    assert!(row("a.c").contains("Right but slow") && row("b.c").contains("Passed"), "{rows}");
}
