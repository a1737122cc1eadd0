//! Checks against files that are not part of the project, and against other toolchains.
//!
//! `.ci/run` runs these, with `FIREMAZE_SHARED` naming the folder that holds `cases` and `bench`.

use crate::cli::{firemaze, outcome};
use crate::decks::screens;
use crate::driver::{Driver, start};
use crate::oracle::Oracle;
use firemaze::maze::{Maze, Pos, Tile};
use firemaze::player::Start;
use firemaze::reader::ReadOptions;
use firemaze::source::Source;
use std::fs;
use std::path::{Path, PathBuf};

fn shared(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("FIREMAZE_SHARED").expect("FIREMAZE_SHARED"))
        .canonicalize()
        .unwrap()
        .join(path)
}

fn inputs(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<PathBuf> =
        files.filter(|path| path.extension().is_some_and(|extension| extension == "in")).collect();
    assert!(!inputs.is_empty(), "{}", folder.display());
    inputs
}

fn published(input: &Path) -> Option<String> {
    fs::read_to_string(input.with_extension("ans")).ok().map(|answers| answers.replace('\r', ""))
}

/// Joe's place at the start and after each of `moves`.
fn walked(maze: &Maze, moves: &str) -> Vec<Pos> {
    let step = |at: &mut Pos, letter: char| {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)]["UDLR".find(letter).unwrap()];
        *at = Pos::new(at.row.strict_add_signed(down), at.col.strict_add_signed(right));
        Some(*at)
    };
    [maze.joe()].into_iter().chain(moves.chars().scan(maze.joe(), step)).collect()
}

#[test]
#[ignore = "needs FIREMAZE_SHARED"]
fn every_file_with_a_goal_gets_its_published_answer() {
    for judge in ["labyrinth", "slikar"] {
        for input in inputs(&shared("cases/goals").join(judge)) {
            let (status, answer, stderr) = outcome(firemaze("solve").arg(&input));
            let (expected, document) = (
                published(&input).unwrap(),
                Source::from_file(&input, &ReadOptions::default()).unwrap().document,
            );
            assert_eq!((status, &*stderr, document.judge().name), (0, "", judge));
            assert!(answer.lines().take(2).eq(expected.lines().take(2)), "{}", input.display());
            if let ["YES", length, moves] = answer.lines().collect::<Vec<_>>()[..] {
                let maze = document.maze(0);
                let route = walked(&maze, moves);
                assert_eq!(
                    (length.parse(), maze.at(route[moves.len()])),
                    (Ok(moves.len()), Tile::Goal)
                );
                assert!(
                    route
                        .iter()
                        .all(|&pos| maze.size().contains(pos) && maze.at(pos) != Tile::Wall)
                );
            }
        }
    }
}

#[test]
#[ignore = "needs FIREMAZE_SHARED"]
fn every_judges_file_gets_its_published_answers_and_plays() {
    for folder in fs::read_dir(shared("cases/judges")).unwrap().map(|entry| entry.unwrap().path()) {
        for input in inputs(&folder) {
            let (status, answers, stderr) = outcome(
                firemaze(if folder.ends_with("lightoj") {
                    "solve --judge lightoj"
                } else {
                    "solve"
                })
                .arg(&input),
            );
            let (expected, source) = (
                published(&input).unwrap(),
                Source::from_file(&input, &ReadOptions::default()).unwrap(),
            );
            let compared = if folder.ends_with("cses") { 2 } else { usize::MAX };
            assert_eq!((status, &*stderr), (0, ""));
            assert!(
                answers.lines().take(compared).eq(expected.lines().take(compared)),
                "{}",
                input.display()
            );
            let maze = source.document.maze(0);
            if answers.starts_with("YES") {
                let route = walked(&maze, answers.lines().nth(2).unwrap());
                Oracle::of(&maze).assert_is_shortest_route(&maze, &route);
            }
            let mut player = Driver::open(source.document.text());
            for answer in expected
                .lines()
                .filter(|_| compared > 2)
                .map(|line| line.rsplit(' ').next().unwrap())
            {
                player
                    .press("End")
                    .shows(&if answer == "IMPOSSIBLE" {
                        answer.to_owned()
                    } else {
                        format!("ESCAPED in {answer} minute")
                    })
                    .press("n");
            }
        }
    }
}

#[test]
#[ignore = "needs FIREMAZE_SHARED"]
fn every_paste_gives_its_answers_or_names_its_fault() {
    for input in
        ["cases/pastes", "cases/reported"].into_iter().flat_map(|folder| inputs(&shared(folder)))
    {
        let (status, answers, stderr) = outcome(firemaze("solve").arg(&input));
        if let Some(expected) = published(&input) {
            assert_eq!(
                (status, answers, stderr.contains("warning")),
                (0, expected, input.ends_with("count-too-small.in")),
                "{}",
                input.display()
            );
            continue;
        }
        let must_name = fs::read_to_string(input.with_extension("err")).unwrap();
        let numbers = |text: &str| {
            text.split(|c: char| !c.is_ascii_digit())
                .filter(|number| !number.is_empty())
                .map(String::from)
                .collect::<Vec<_>>()
        };
        let named = numbers(&stderr.replace(input.to_str().unwrap(), ""));
        assert!(
            status == 2
                && (stderr.contains(&must_name[..6])
                    || must_name.starts_with("line")
                        && stderr.contains(&format!(":{}:", numbers(&must_name)[0])))
                && numbers(&must_name).iter().all(|number| named.contains(number)),
            "{stderr}"
        );
    }
}

#[test]
#[ignore = "needs FIREMAZE_SHARED"]
fn every_brought_maze_and_edge_case_gives_its_answer_or_names_its_fault() {
    let blanks = "--symbols 'wall=___";
    let messages = [
        ("computed-rows", &["no literal row", ":1:"][..]),
        ("coordinate-lines", &["there is no", "(the start)", "--start"]),
        ("digits", &["0 (", "1 (", blanks, "--start"]),
        ("ellipsis-row", &["…", ":1:"]),
        ("named-rows", &["no literal row", ":1:"]),
        ("other-wall-letter", &["W (", blanks]),
        ("percent-walls", &["% (", "P (1)", blanks]),
        ("repeated-rows", &["computed", ":1:"]),
        ("spaces-trimmed", &["line 3: short rows"]),
        ("collapsed-spaces", &["lines 2 and 4: short rows"]),
        ("last-row-of-spaces", &["line 4: short rows"]),
        ("note-under-options", &["could be a row", ":5:"]),
        ("picture-in-two-parts", &["stands apart", ":4:"]),
        ("unknown-row", &["? (3)"]),
    ];
    for input in ["cases/brought", "cases/edges"].map(|folder| inputs(&shared(folder))).concat() {
        let options = fs::read_to_string(input.with_extension("args")).unwrap_or_default();
        let (status, answers, stderr) =
            outcome(firemaze("solve").arg(&input).args(shlex::split(&options).unwrap()));
        let name = input.file_stem().unwrap();
        let words = messages.iter().find(|row| row.0 == name).map_or(&[][..], |row| row.1);
        assert!(words.iter().all(|word| stderr.contains(word)), "{name:?}: {stderr}");
        let is_refused = input.with_extension("err").exists();
        assert_eq!(status, if is_refused { 2 } else { 0 }, "{name:?}: {stderr}");
        assert_eq!(stderr.contains("warning"), !is_refused && !words.is_empty(), "{name:?}");
        if let Some(expected) = published(&input) {
            assert_eq!(answers, expected, "{name:?}");
        }
    }
}

#[test]
#[ignore = "needs FIREMAZE_SHARED"]
fn every_listed_mistake_gives_its_listed_answers() {
    for line in fs::read_to_string(shared("cases/mistakes.tsv")).unwrap().lines().skip(1) {
        let [name, _, grid, right, wrong] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        for (algorithm, answer) in [("lockstep", right), (name, wrong)] {
            firemaze(&format!("solve --algorithm {algorithm}"))
                .write_stdin(grid.replace('/', "\n"))
                .assert()
                .stdout(format!("{answer}\n"));
        }
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs FIREMAZE_SHARED, a C++ compiler and Python"]
fn the_baselines_and_a_python_program_pass_check() {
    let folder = tempfile::tempdir().unwrap();
    for (compiler, name) in [("c++", "textbook.cpp"), ("cc", "tuned.c")] {
        assert!(
            std::process::Command::new(compiler)
                .arg("-O2")
                .arg(shared("bench").join(name))
                .current_dir(&folder)
                .status()
                .unwrap()
                .success()
        );
        firemaze("check -- ./a.out").current_dir(&folder).assert().success();
    }
    let (status, _, stderr) = outcome(
        firemaze("check -- python3")
            .arg(format!("{}/one_case.py", crate::check::PROGRAMS))
            .current_dir(&folder),
    );
    assert!(status == 0 && stderr.contains("Judge: waterloo"), "{stderr}");
}

#[test]
#[ignore = "needs FIREMAZE_SHARED"]
fn every_deck_opens_and_its_worksheet_has_the_questions_or_is_refused() {
    let decks = [
        ("comment-first.md", 3, Ok(&["Try it"][..])),
        ("diagram.md", 2, Ok(&["Try it"])),
        ("end-slide.md", 3, Ok(&["A maze"])),
        ("front-matter.md", 2, Ok(&["Try it"])),
        ("lecture.md", 5, Ok(&["Searching by layers", "Moves are up", "Count the steps"])),
        ("list-numbers.md", 2, Ok(&["Maze"])),
        ("no-maze.md", 2, Err("no maze")),
        ("one-sheet.md", 1, Ok(&["Homework 3", "Write each", "Then shade"])),
        ("title-is-the-task.md", 2, Ok(&["Shade every cell"])),
        ("explanation-below.txt", 2, Err("line 7")),
        ("solution-below.txt", 2, Err("line 4")),
    ];
    for (name, slides, expected) in decks {
        let path = shared("cases/decks").join(name);
        let source = Source::from_file(&path, &ReadOptions::default()).unwrap();
        assert_eq!(source.slides(), slides, "{name}");
        let mut player = Driver::new(Start { source: source.into(), ..start("J") });
        let seen = screens(&mut player).concat();
        for raw in ["<!--", "marp", "quiz", "answer is 7", "ask who", "$", "**", "--- | ---"] {
            assert!(!seen.contains(raw), "{name}: {raw}");
        }
        let folder = tempfile::tempdir().unwrap();
        let mut export = firemaze("export --worksheet -o a.html");
        let (_, _, stderr) = outcome(export.arg(&path).current_dir(&folder));
        let sheet = fs::read_to_string(folder.path().join("a.html"));
        match expected {
            Ok(words) => assert!(words.iter().all(|word| sheet.as_ref().unwrap().contains(word))),
            Err(cause) => assert!(sheet.is_err() && stderr.contains(cause), "{name}: {stderr}"),
        }
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs FIREMAZE_SHARED, a C++ compiler, Python and Node.js"]
fn every_listed_program_gets_its_report() {
    let programs = shared("cases/programs");
    for (args, status, phrases) in [
        ("last_fire.py", 1, &["(only-last-fire)", "NameError", "!Joe's search"][..]),
        ("crash_hides_wrong.py", 1, &["Wrong answer, shrunk to 3x3", "KeyError"]),
        ("missing_module.js", 1, &["even with no input", "Cannot find module"]),
        ("needs_cpp17.cpp", 0, &["UVa builds C++ with -std=c++11"]),
        ("old_gets.c", 0, &["Passed"]),
        ("table_base.cpp table_base.txt", 1, &["table, at (2, 2)", "!not one that"]),
        ("homework.py --like homework.txt --no-way -1", 0, &["Format: ", "Passed"]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut check = firemaze(&format!("check --seed 1 {args} --save"));
        let (actual, stdout, stderr) =
            outcome(check.arg(folder.path().join("failing.txt")).current_dir(&programs));
        crate::verdicts::assert_says((actual, stderr + &stdout), status, phrases);
    }
}
