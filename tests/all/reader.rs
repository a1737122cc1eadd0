//! The reader: every ordinary form gives the same mazes, and no damage goes unnoticed.

use crate::mazes::{SAMPLE, any_maze, config, drawn};
use firemaze::judge::{Document, JUDGES, Judge, UVA};
use firemaze::maze::{Maze, Pos, Tile};
use proptest::prelude::*;

pub fn read(text: &str) -> Document {
    Document::read(text.to_owned()).unwrap_or_else(|error| panic!("{error}\nin {text:?}"))
}

/// `maze` as the symbols of `judge` can have it, if it has room for the goal that they need. Ours
/// get up to two.
pub fn fitted(judge: &Judge, maze: &Maze) -> Option<Maze> {
    let (size, joe) = (maze.size(), maze.joe());
    let is_kept = |tile| tile == Tile::Wall || tile == Tile::Fire && judge.has_fire();
    let mut fitted =
        Maze::from_fn(
            size,
            joe,
            |pos| if is_kept(maze.at(pos)) { maze.at(pos) } else { Tile::Floor },
        );
    let others: Vec<Pos> = size.positions().filter(|&pos| pos != joe).collect();
    let pick =
        size.positions().filter(|&pos| maze.at(pos) == Tile::Wall).count() + joe.row + joe.col;
    let goals = if judge.has_goal {
        1
    } else if judge.symbols.has_goal() {
        pick % 3
    } else {
        0
    };
    others.iter().cycle().skip(pick).take(goals).for_each(|&pos| fitted.set(pos, Tile::Goal));
    judge.symbols.can_write(&fitted).then_some(fitted)
}

pub fn all_fitted(judge: &Judge, mazes: &[Maze]) -> Option<Vec<Maze>> {
    mazes.iter().map(|maze| fitted(judge, maze)).collect()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn is_size(line: &str) -> bool {
    line.contains(' ')
}

fn spaced(text: &str) -> String {
    let spread = |line: &str| line.chars().map(String::from).collect::<Vec<_>>().join(" ");
    each_line(text, |line| {
        if line.starts_with(|c: char| c.is_ascii_digit()) { line.to_owned() } else { spread(line) }
    })
}

fn prefixed(text: &str, mark: &str) -> String {
    each_line(text, |line| format!("{mark}{line}"))
}

fn uncounted(text: &str) -> String {
    text.lines().skip_while(|line| !is_size(line)).map(|line| format!("{line}\n")).collect()
}

fn before_each_case(text: &str, lines: &str) -> String {
    each_line(text, |line| format!("{}{line}", if is_size(line) { lines } else { "" }))
}

/// Each turns a clean input into one as people have it, with the size lines still there.
pub const FORMS: &[fn(&str) -> String] = &[
    |text| spaced(text).replace('\n', " "),
    str::to_owned,
    |text| text.replace('\n', "\r\n"),
    |text| text.replace('\n', "\r"),
    |text| text.replace('\n', "\r\r\n"),
    |text| format!("\u{feff}{text}"),
    |text| text.trim_end().to_owned(),
    |text| text.replace('\n', " \t\n"),
    |text| text.replace('\n', "\n\n"),
    |text| text.replace('\n', " "),
    |text| spaced(text).replace(' ', "\u{a0}"),
    str::to_lowercase,
    spaced,
    uncounted,
    |text| uncounted(text).replace('\n', " "),
    |text| prefixed(text, "    "),
    |text| prefixed(text, "// "),
    |text| prefixed(text, "//"),
    |text| prefixed(text, "> > "),
    |text| prefixed(text, "-- "),
    |text| prefixed(text, "# "),
    |text| prefixed(text, "#"),
    |text| format!("/*\n{} */\n", prefixed(text, " * ")),
    |text| prefixed(&spaced(text), "# "),
    |text| prefixed(&text.replace('\n', "\n\n"), "# "),
    |text| before_each_case(text, "\n"),
    |text| before_each_case(&uncounted(text), "1\n"),
    |text| {
        format!(
            "Sample Input\n{}Sample Output\n3\nIMPOSSIBLE\n",
            before_each_case(text, "Test case:\n")
        )
    },
    |text| before_each_case(&uncounted(text), "IMPOSSIBLE\n\nThe next one\n"),
];

fn differing_cells(a: &Maze, b: &Maze) -> Option<usize> {
    (a.size() == b.size() && a.joe() == b.joe())
        .then(|| a.size().positions().filter(|&pos| a.at(pos) != b.at(pos)).count())
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn every_form_gives_the_same_mazes(mazes in prop::collection::vec(any_maze(12), 1..4)) {
        for judge in &JUDGES {
            let Some(mazes) = all_fitted(judge, &mazes) else { continue };
            for form in FORMS {
                let document = read(&form(&judge.input(&mazes)));
                prop_assert_eq!(&document.mazes().collect::<Vec<_>>(), &mazes, "{:?}", document.text());
                prop_assert_eq!(document.warnings(), &[] as &[String], "{:?}", document.text());
                prop_assert_eq!(document.judge().symbols, judge.symbols);
            }
        }
    }

    #[test]
    fn one_damaged_character_never_goes_unnoticed(mazes in prop::collection::vec(any_maze(4), 1..3), judge in 0..JUDGES.len()) {
        let Some(mazes) = all_fitted(&JUDGES[judge], &mazes) else { return Ok(()) };
        // Damage can leave a last cell `G`, or a row such as `GG` or `BA`, where it is a note or a
        // caption.
        let may_be_text = |maze: &Maze| maze.goals().any(|goal| maze.size().cols == 2 || maze.pos(goal).col + 1 == maze.size().cols);
        // With no dot or a single row, `J G #` also fits as five cells with spaces for floor. In a
        // single column, whatever follows a cell is a note.
        let has_no_dot = |maze: &Maze| maze.size().positions().all(|pos| pos == maze.joe() || maze.at(pos) != Tile::Floor);
        let has_two_readings = |maze: &Maze| maze.size().cells() > 1 && (maze.size().rows.min(maze.size().cols) == 1 || has_no_dot(maze));
        prop_assume!(!mazes.iter().any(|maze| may_be_text(maze) || has_two_readings(maze)));
        for form in FORMS {
            let text = form(&JUDGES[judge].input(&mazes));
            // Single cells on one line have no shape to check: `2 1 . A` and `2 1 . @` are both
            // flawless.
            if !text.contains(['\n', '\r']) && text.split(' ').any(|word| word.len() == 1 && word.parse::<u8>().is_err()) {
                continue;
            }
            for (at, old) in text.char_indices() {
                let replacements = "#.JFG@*AMBSDx 1370-/\n＃".chars().map(String::from);
                for new in replacements.chain([String::new(), format!("{old}{old}")]) {
                    let damaged = format!("{}{new}{}", &text[..at], &text[at + old.len_utf8()..]);
                    let Ok(document) = Document::read(damaged) else { continue };
                    let changes: Option<usize> = document.mazes().zip(&mazes).map(|(read, maze)| differing_cells(&read, maze)).sum();
                    let is_cell = |text: &str| text.len() == 1 && "#. FG*MBXfgmbx".contains(text);
                    let allowed = usize::from(is_cell(&old.to_string()) && is_cell(&new));
                    let is_same = document.cases() == mazes.len() && changes.is_some_and(|changes| changes <= allowed);
                    prop_assert!(is_same || !document.warnings().is_empty(), "{:?} became {:?}", text, document.text());
                }
            }
        }
    }

    #[test]
    fn any_line_can_be_quoted(lines in prop::collection::vec("[ \t]{0,40}[#.Jx \x07\u{301}\u{200d}\u{202e}＃🔥]{0,70}", 50)) {
        for error in lines.iter().filter_map(|line| Document::read(format!("2 60\n{line}")).err()) {
            let report = error.to_string();
            prop_assert_eq!(&firemaze::text::printable_lines(&report), &report);
            prop_assert!(report.lines().nth(4).is_some_and(|caret| caret.ends_with('^')), "{}", report);
        }
    }

    #[test]
    fn bare_grids_read_in_every_dress(maze in any_maze(9).prop_filter("a room", |maze| maze.size().rows.min(maze.size().cols) > 1)) {
        let maze = fitted(UVA, &maze).unwrap();
        // Beside a grid of two columns, `# G` and `# GG` are captions.
        prop_assume!(maze.size().cols > 2 || !maze.has_goal());
        let bare = UVA.symbols.write(&maze).split_once('\n').unwrap().1.to_owned();
        let dressed = [spaced(&bare), prefixed(&bare, "// "), prefixed(&bare, "# "), prefixed(&bare, " * "), prefixed(&spaced(&bare), " * "), bare.replace('\n', "\n\n"), bare.replace('\n', " "), format!("A maze.\n{bare}Answer: 3\n")];
        for text in dressed {
            prop_assert_eq!(read(&text).mazes().collect::<Vec<_>>(), [maze.clone()], "{:?}", text);
        }
        prop_assert_eq!(read(&format!("{bare}\n{bare}")).cases(), 2);
    }
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (text, place, words) in [
        (
            "2 3\n#J.\n##\n",
            ":3:3",
            "case 1: row 2 is too short: 2 cells where the size line says 3",
        ),
        ("1 1\nJ\n2 3\n#J.\n####\n", ":5:4", "case 2: row 2 is too long"),
        ("3 3\n#J.\n###\n", ":3:4", "ends after 2 rows where the size line says 3"),
        ("3 3\n#J.\n###\nSample Output\n", ":3:4", "rows are missing"),
        ("1 3\n#J.\n###\n", ":3:1", "extra row"),
        ("3 2\n#J.\n###\n", ":1:1", "swapped"),
        ("2 3\n#@.\n###\n", ":1:1", "width, then the height"),
        ("1 3\n#F.\n", ":1:1", "no J"),
        ("3 1\n#*.\n", ":1:1", "no @"),
        ("2 2\nJ.\n.J\n", ":3:2", "row 1, column 1 (line 2) and row 2, column 2 (line 3)"),
        ("1 3\nJ.x\n", ":2:3", "the character x (U+0078)"),
        ("1 3\nJ.＃\n", ":2:3", "full-width"),
        ("1 3\nJ.*\n", ":2:3", "two judges' symbols"),
        ("1 1\nJ\n2 1\n@.\n", ":4:1", "two judges' symbols"),
        ("2 4\n#J #\n#..#\n", ":2:3", "write floor as ."),
        ("2 3 5\n#J.\n###\n", ":1:1", "three numbers"),
        (",A,B,C\n1,#,#,#\n2,#,J,\n", ":1:", "headings"),
        ("0 3\n", ":1:1", "at least 1"),
        ("-2 3\nJ..\n", ":1:1", "negative"),
        ("99999999999999999999999 3\nJ..\n", ":1:1", "25 million"),
        ("5001 5000\nJ\n", ":1:1", "25 million"),
        ("5000 5000\nJ\n", ":2:2", "too short"),
        ("hello\n", ":1:1", "no maze"),
        (" \n\n", "input", "empty"),
        ("####\n#J.#\n#x.#\n", ":3:2", "the character x"),
        ("#xx#\n#J.#\n####\n", ":1:2", "the character x"),
        ("###\n#J#\n### is IMPOSSIBLE\n", ":3:1", "its line has other text"),
        ("input: ####\n#J.#\n####\n", ":1:8", "its line has other text"),
        ("3 3 // sample\n###\n#J#\n", ":3:4", "rows are missing"),
        ("입력: 3 3\n###\n#J#\n", ":3:4", "rows are missing"),
        ("1 3\nABB\n", ":2:3", "a second B (the goal)"),
        ("1 3\nA.B\n1 2\nA.\n", ":3:1", "case 2: there is no B"),
        ("2 3\nA?.\n#.B\n", ":2:2", "not one of # . A B"),
        ("2 3\nA.B\n#B.\n", ":3:2", "a second B"),
        ("1 3\nS.*\n", ":1:1", "no D"),
        ("1 3\nD.*\n", ":1:1", "no S"),
        ("2 3\nSXD\nXX\n", ":3:3", "row 2 is too short"),
        ("3 2\nSXD\nXXX\n", ":1:1", "swapped"),
        ("2 3\nSXD\nX#X\n", ":3:2", "# (U+0023) is not one of X . S * D"),
        ("2 3\nXXD\nX@S\n", ":3:2", "two judges' symbols"),
        ("3 1\n@.G\n", ":2:3", "not one of # . @ *"),
        ("#2 4\n#J..\n#...\n", ":2:5", "row 1 is too short"),
        ("* # # #\n* @ . .\n", ":1:1", "two plausible readings"),
        ("1 3\r\r\nJ\x1b[\r\r\n", ":2:2", "2 | J\\u{1b}[\n  |  ^"),
    ] {
        let error = Document::read(text.to_owned()).expect_err(text).to_string();
        assert!(
            error.contains(words) && error.contains(place) && error.contains("\nhelp: "),
            "{text:?} gave:\n{error}"
        );
    }
}

#[test]
fn labels_and_notes_share_a_line_with_a_maze() {
    let text =
        "입력: 2 3\n#J#  <- here\n### 답: 1\n출력\n1\n반례 2)\ncase 2: 1 1 J\n1 2 // last\nFJ";
    let document = read(text);
    assert_eq!(document.mazes().collect::<Vec<_>>(), ["#J#/###", "J", "FJ"].map(drawn));
    assert_eq!((document.warnings().len(), &*document.caption(1).scene), (0, "반례 2) case 2:"));
    assert_eq!(read("### 반례\n####\n#J.#").maze(0), drawn("####/#J.#"));
}

#[test]
fn a_long_line_is_cut_around_the_fault() {
    let error =
        Document::read(format!("1 1000\nJ{0}x{0}", ".".repeat(499))).unwrap_err().to_string();
    let [_, _, _, quote, mark, ..] = error.lines().collect::<Vec<_>>()[..] else {
        panic!("{error}")
    };
    assert!(quote.len() < 80 && error.contains(":2:501"));
    assert_eq!(quote.find('x'), mark.find('^'));
}

#[test]
fn an_error_starts_with_the_cause_and_the_true_column() {
    // A wide character and an escaped one stand before the fault, on a line with a number of two
    // digits.
    let text = format!("{}입력\x07: 1 3 J.x", "\n".repeat(11));
    let expected = [
        "case 1: row 1, column 3: the character x (U+0078) is not one of # . J F G",
        "  --> in\\u{1b}.txt:12:12",
        "   |",
        "12 | 입력\\u{7}: 1 3 J.x",
        "   |                  ^",
        "help: replace it with one of those",
    ];
    let error = Document::read(text).unwrap_err().in_input("in\x1b.txt").to_string();
    assert!(error.starts_with(&expected.join("\n")), "{error}");
}

#[test]
fn a_wrong_count_drops_no_maze() {
    for count in ["0", "1", "3", "99999999999999999999"] {
        let document = read(&SAMPLE.replacen('2', count, 1));
        assert_eq!(document.cases(), 2);
        assert!(
            document.warnings()[0].contains(&format!("says {count}, but the input holds 2 mazes"))
        );
    }
    assert!(
        read("1 1\nJ\nThen try 1 3 #J# as well").warnings()[0].contains("line 3 is read as text")
    );
    assert!(read(&SAMPLE.repeat(2)).warnings().is_empty());
    assert!(read(&SAMPLE.replace("3 3", "3\n3 3")).warnings().is_empty());
}

#[test]
fn the_judge_is_seen_from_the_input() {
    for name in ["uva", "waterloo", "bapc", "cses", "labyrinth", "slikar"] {
        let judge = JUDGES.iter().find(|judge| judge.name == name).unwrap();
        assert_eq!(read(&judge.input(&[fitted(judge, &drawn("J.F")).unwrap()])).judge().name, name);
    }
}

#[test]
fn a_caption_has_a_scene_an_explanation_and_options() {
    let document = read(
        "// Two\n// doors.\x07\n//\n// One burns.\n// --versus tie-is-safe\n// 1 1\n// J\n// 1\n// Next\n// 1 1\n// J",
    );
    let caption = document.caption(0);
    assert_eq!((&*caption.scene, &*caption.explanation), ("Two doors.\\u{7}", "One burns."));
    assert_eq!(caption.options, ["--versus", "tie-is-safe"]);
    assert_eq!(document.caption(1).scene, "Next");
    for short in ["Joe.", "A.", "A", "F", "..."] {
        assert_eq!(read(&format!("{short}\n1 2\nJF")).caption(0).scene, short);
    }
}

#[test]
fn a_bare_grid_never_loses_a_goal_unnoticed() {
    for (text, sized) in [
        ("JG\nGG", "2 2 JG GG"),
        ("J\nG\n.", "3 1 J G ."),
        ("J .\n. G", "2 2 J. .G"),
        ("[\"J.\", \"..\", \".G\"]", "3 2 J. .. .G"),
        ("[\"J.\", \".G\", \"..\"]", "3 2 J. .G .."),
        ("GG\nJ..\n.GG\nGo!", "2 3 J.. .GG"),
    ] {
        let document = read(text);
        assert_eq!(
            (document.maze(0), document.warnings()),
            (read(sized).maze(0), &[] as &[String]),
            "{text:?}"
        );
    }
    for text in [
        "J\n.\nG",
        "G\nJ",
        "J.\nGG",
        "J .\n# G",
        "# J.\n# GG",
        "J,.\n.,.\nG,G",
        "J.\n..\n\nNext\nJ G",
        "1 3\nJ..\n..G",
    ] {
        assert!(
            Document::read(text).map_or(true, |read| read.mazes().any(|maze| maze.has_goal())
                || !read.warnings().is_empty()),
            "{text:?}"
        );
    }
}

#[test]
fn kaktus_is_an_expected_answer_in_slikars_symbols() {
    let document = read("1 3\nS*D\nOutput:\nKAKTUS\n\nDS\n1 2\nSD");
    assert_eq!((document.cases(), &*document.caption(1).scene), (2, "DS"));
}

/// The files were saved in format 1, or in 2 or 3 if their names say so. Each `.expected` is what that
/// release read in them.
#[test]
fn files_saved_by_earlier_releases_read_as_they_did() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved")).unwrap();
    let paths = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().unwrap() != "expected");
    let compare = |path: std::path::PathBuf| {
        let [text, expected] = [path.clone(), path.with_extension("expected")]
            .map(|path| std::fs::read_to_string(path).unwrap());
        let document = read(&text);
        let describe = |case| {
            let (caption, maze) = (document.caption(case), UVA.symbols.write(&document.maze(case)));
            format!("Caption: {}\n{maze}", caption.scene)
        };
        // That release took the bracket and the quote of a first row of cells for part of the
        // caption.
        let expected = expected.replace(" {'\n", "\n");
        assert_eq!(
            (0..document.cases()).map(describe).collect::<String>(),
            expected,
            "{}",
            path.display()
        );
    };
    assert!(paths.map(compare).count() >= 70);
}
