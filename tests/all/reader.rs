//! The reader: every ordinary form gives the same mazes, and no damage goes unnoticed.

use crate::mazes::{SAMPLE, any_maze, config, drawn};
use firemaze::deck::Caption;
use firemaze::judge::{JUDGES, Judge, UVA};
use firemaze::maze::{Maze, Pos, Tile};
use firemaze::reader::Document;
use firemaze::source::Source;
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
    |text| format!("/*\n{} */\n", prefixed(text, " * ")),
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

/// Each turns rows of our own symbols into a grid with no size line.
pub const BARE_FORMS: &[fn(&str) -> String] = &[
    str::to_owned,
    |rows| rows.replace('\n', "\r\n"),
    |rows| rows.replace('\n', "\n\n"),
    |rows| rows.replace('.', " "),
    str::to_lowercase,
    spaced,
    |rows| spaced(rows).replace(' ', ","),
    |rows| spaced(rows).replace(' ', ";").replace('.', ""),
    |rows| spaced(rows).replace(' ', "\t").replace('.', ""),
    |rows| each_line(&spaced(rows), |row| format!("|{}|", row.replace(' ', "|"))),
    |rows| prefixed(rows, "    "),
    |rows| prefixed(rows, "// "),
    |rows| prefixed(rows, "> "),
];

pub fn rows_of(maze: &Maze) -> String {
    UVA.write(maze).split_once('\n').unwrap().1.to_owned()
}

/// `maze` with a wall above it and down each side, and floor beside the left one, so that it is
/// whole with spaces for floor too, and a damaged row still has two walls.
pub fn framed(maze: &Maze) -> Maze {
    let wall = "#".repeat(maze.size().cols + 4);
    format!("{wall}\n{}", each_line(&rows_of(maze), |row| format!("#.{row}##"))).parse().unwrap()
}

fn differing_cells(a: &Maze, b: &Maze) -> Option<usize> {
    let is_different = |pos: Pos| a.at(pos) != b.at(pos);
    (a.size() == b.size() && a.joe() == b.joe())
        .then(|| a.size().positions().filter(|&pos| is_different(pos)).count())
}

/// The numbers that follow `line`, `lines` or `input:` in a message.
fn lines_named(message: &str) -> Vec<usize> {
    let places = message.split("input:").skip(1).map(|rest| rest.split(':').next().unwrap());
    let lists = message.split("line").skip(1).map(|rest| rest.split([':', ')']).next().unwrap());
    let numbers = places.chain(lists).flat_map(|list| list.split([' ', ',']));
    numbers.flat_map(str::parse).collect()
}

/// Damages each character of `text` in turn. The result must be the same `mazes`, or those with that
/// one cell changed, or a message that names the line.
fn assert_damage_is_noticed(text: &str, mazes: &[Maze], has_sizes: bool) {
    let line_ends = |text: &str| {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").matches(['\n', '\r']).count()
    };
    for (at, old) in text.char_indices() {
        // A row that is glued to its size is text, unless it has two walls or floors.
        if "\r\n".contains(old) && text[..at].trim_end().ends_with(|c: char| c.is_ascii_digit()) {
            continue;
        }
        let replacements = "#.JFG@*AMBSDx 1370-?＃".chars().map(String::from);
        // A line end in an input on one line leaves text, of which only a count could tell.
        // One inside a comment mark makes two lines of text.
        let line_end = (line_ends(text) > 0 && !"/-".contains(old)).then(|| format!("\n{old}"));
        for new in replacements.chain([String::new(), format!("{old}{old}")]).chain(line_end) {
            let damaged = format!("{}{new}{}", &text[..at], &text[at + old.len_utf8()..]);
            let message = match Document::read(damaged.clone()) {
                Ok(document) => {
                    let pairs = document.mazes().zip(mazes);
                    let changes: Option<usize> =
                        pairs.map(|(read, maze)| differing_cells(&read, maze)).sum();
                    let is_cell = |text: &str| text.len() <= 1 && "#. FG*MBXDfgmbxd".contains(text);
                    let allowed = usize::from(is_cell(&new));
                    if document.cases() == mazes.len()
                        && changes.is_some_and(|changes| changes <= allowed)
                    {
                        continue;
                    }
                    // A note says which alphabet was taken, if the damage has made that another.
                    if document.alphabet(0) != read(text).alphabet(0) {
                        continue;
                    }
                    document.warnings().join("\n")
                }
                Err(error) => error.to_string(),
            };
            // A damaged size shows only in its rows, and a lost start or goal only in the whole.
            let is_about_whole = [
                "there is no",
                "the grid has",
                "the size line says",
                "another form",
                "swapped",
                "the count says",
            ]
            .iter()
            .any(|words| {
                message.contains(words)
                    && (has_sizes || !words.contains("size") && !words.contains("form"))
            });
            // A symbol that comes or goes may change the alphabet, and then other rows are at odds.
            let is_about_alphabet = message.contains("is not one of") && new != "?" && new != "x"
                || new.contains(['J', 'A', '@', 'S']) && !message.is_empty();
            let line = line_ends(&text[..at]) + 1;
            // Two rows that differ are both to blame.
            let is_beside = |named: usize| {
                let between = damaged.split('\n').take(named.max(line) - 1).skip(named.min(line));
                between.filter(|line| !["", "#"].contains(&line.trim())).count()
                    <= usize::from(new.starts_with('\n') || old == '\n')
            };
            // Whether `# ` is a comment mark is settled for a whole run of lines at once.
            let is_marked = text.contains("\n# ") || text.contains("\n * ");
            let is_named =
                lines_named(&message).into_iter().any(|named| is_marked || is_beside(named));
            assert!(
                is_named || is_about_whole || is_about_alphabet,
                "{text:?} became {damaged:?}:\n{message}"
            );
        }
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn every_form_gives_the_same_mazes(mazes in prop::collection::vec(any_maze(12), 1..4)) {
        for judge in &JUDGES {
            let Some(mazes) = all_fitted(judge, &mazes) else { continue };
            // Only its size line tells these marks from a wall, so it cannot survive damage to that.
            let marked: fn(&str) -> String = |text| prefixed(&spaced(text), "# ");
            for form in FORMS.iter().chain([&marked]) {
                let document = read(&form(&judge.input(&mazes)));
                prop_assert_eq!(&document.mazes().collect::<Vec<_>>(), &mazes, "{:?}", document.text());
                prop_assert_eq!(document.warnings(), [""; 0], "{:?}", document.text());
                prop_assert_eq!(document.judge().symbols, judge.symbols);
            }
        }
    }

    #[test]
    fn any_line_can_be_quoted(lines in prop::collection::vec("[ \t]{0,40}[#.Jx \x07\u{301}\u{200d}\u{202e}＃🔥]{0,70}", 50)) {
        for error in lines.iter().filter_map(|line| Document::read(format!("2 60\nJ{}\n{line}", ".".repeat(59))).err()) {
            let report = error.to_string();
            prop_assert_eq!(&firemaze::text::printable_lines(&report), &report);
            prop_assert!(report.lines().nth(4).is_some_and(|caret| caret.ends_with('^')), "{}", report);
        }
    }

    #[test]
    fn bare_grids_read_in_every_form(maze in any_maze(9).prop_filter("two rows", |maze| maze.size().rows > 1)) {
        let maze = framed(&fitted(UVA, &maze).unwrap());
        let rows = rows_of(&maze);
        let others = [prefixed(&rows, "# "), prefixed(&rows, " * "), prefixed(&spaced(&rows), " * "), format!("A maze.\n{rows}Answer: 3\n")];
        for text in BARE_FORMS.iter().map(|form| form(&rows)).chain(others) {
            let document = read(&text);
            prop_assert_eq!((Vec::from_iter(document.mazes()), document.warnings()), (vec![maze.clone()], vec![]), "{:?}", text);
        }
        prop_assert_eq!(read(&format!("{rows}\n{rows}")).cases(), 2);
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn damage_to_an_input_with_sizes_is_noticed(mazes in prop::collection::vec(any_maze(5), 1..3), judge in 0..JUDGES.len()) {
        let Some(mazes) = all_fitted(&JUDGES[judge], &mazes) else { return Ok(()) };
        // With fewer than three walls or floors, a damaged first row cannot be known for one, and then its size is text.
        let is_terrain = |maze: &Maze, col| !matches!(maze.at(Pos::new(0, col)), Tile::Fire | Tile::Goal) && maze.joe() != Pos::new(0, col);
        prop_assume!(mazes.iter().all(|maze| (0..maze.size().cols).filter(|&col| is_terrain(maze, col)).count() >= 3));
        // With no dot, spaced cells are a sound picture under another size.
        prop_assume!(mazes.iter().all(|maze| rows_of(maze).contains('.')));
        for form in FORMS {
            assert_damage_is_noticed(&form(&JUDGES[judge].input(&mazes)), &mazes, true);
        }
    }

    #[test]
    fn damage_to_a_bare_grid_is_noticed(maze in any_maze(4).prop_filter("two rows", |maze| maze.size().rows > 1)) {
        let mazes = [framed(&fitted(UVA, &maze).unwrap())];
        for form in BARE_FORMS {
            assert_damage_is_noticed(&form(&rows_of(&mazes[0])), &mazes, false);
        }
    }
}

#[test]
fn errors_name_the_cause_and_the_place() {
    #[rustfmt::skip]
    let errors = [
        ("2 3\n#J.\n##\n", ":3:3", "case 1: row 2 is too short: 2 cells where the size line says 3"),
        ("1 1\nJ\n2 3\n#J.\n####\n", ":5:4", "case 2: row 2 is too long"),
        ("3 3\n#J.\n###\n", ":3:4", "ends after 2 rows where the size line says 3"),
        ("3 3\n#J.\n###\nSample Output\n", ":3:4", "rows are missing"),
        ("1 3\n#J.\n###\n", ":3:1", "extra row"),
        ("3 2\n#J.\n###\n", ":1:1", "swapped"),
        ("2 3\n#@.\n###\n", ":1:1", "width, then the height"),
        ("1 3\n#F.\n", ":1:1", "no J"),
        ("3 2\n#*.\n###\n", ":2:1", "no @"),
        ("2 2\nJ.\n.J\n", ":3:2", "row 1, column 1 (line 2) and row 2, column 2 (line 3)"),
        ("1 3\nJ.x\n", ":2:3", "row 1, column 3: the character x (U+0078)"),
        ("1 3\nJ.＃\n", ":2:3", "type # in its place"),
        ("1 1\nJ\n1 2\n@.\n", ":4:1", "case 2: row 1, column 1: the character @"),
        ("2 4\n#J #\n#..#\n", ":3:1", "write floor as ."),
        ("#J.#\n#. #\n####\n", ":2:3", "both dots and blanks"),
        ("#,J,.,\n#,.,#,\n", ":1:7", "an outer row or column that is empty"),
        (",A,B,C\n1,#,#,#\n2,#,J,\n", ":", "1 (1), 2 (1)"),
        ("99999999999999999999999 3\nJ..\n", ":1:1", "25 million"),
        ("5001 5000\nJ\n", ":1:1", "25 million"),
        ("5000 5000\nJ\n", ":2:2", "too short"),
        ("hello\n", "input", "no grid"),
        (" \n\n", "input", "empty"),
        ("####\n#J.#\n#x.#\n", ":3:2", "the character x"),
        ("#xx#\n#J.#\n####\n", ":1:2", "the character x"),
        ("####\n#J.#\n###\n", ":3:4", "row 3 is too short: 3 cells where other rows have 4"),
        ("###\n#J#\n### is IMPOSSIBLE\n", ":3:5", "could be a row"),
        ("input: ####\n#J.#\n####\n", ":1:1", "could be a row"),
        ("####\n#J.#\n\n####\n", ":4:1", "stands apart"),
        ("Try\n#J.#\n", ":2:1", "stands alone"),
        ("3 3 // sample\n###\n#J#\n", ":3:4", "rows are missing"),
        ("입력: 3 3\n###\n#J#\n", ":3:4", "rows are missing"),
        ("1 3\nA.B\n1 2\nA.\n", ":3:1", "case 2: there is no B"),
        ("2 3\nA?.\n#.B\n", ":2:2", "the character ? (U+003F) is not known"),
        ("1 3\nS.*\n", ":1:1", "no D"),
        ("2 3\nSXD\nXX\n", ":3:3", "row 2 is too short"),
        ("3 2\nSXD\nXXX\n", ":1:1", "swapped"),
        ("2 3\nSXD\nX#X\n", ":3:2", "# (U+0023) is not one of X . S * D"),
        ("--start x\n..\n..\n", ":1:1", "--start: write it as ROW,COL"),
        ("1 3\r\r\nJ\x1b.\r\r\n", ":2:2", "2 | J\\u{1b}.\n  |  ^"),
    ];
    for (text, place, words) in errors {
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
    assert_eq!(
        (document.warnings().len(), &*Caption::of(&document, 1).question),
        (0, "반례 2) case 2:")
    );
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
    assert_eq!(read("1 1\nJ\nThen try 1 3 #J# as well").cases(), 2);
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
    let caption = Caption::of(&document, 0);
    assert_eq!((&*caption.question, &*caption.answer), ("Two doors.\\u{7}", "One burns."));
    assert_eq!(caption.options, ["--versus", "tie-is-safe"]);
    assert_eq!(Caption::of(&document, 1).question, "Next");
    for short in ["Joe.", "A.", "A", "F", "..."] {
        assert_eq!(Caption::of(&read(&format!("{short}\n1 2\nJF")), 0).question, short);
    }
}

#[test]
fn a_row_that_touches_a_grid_is_its_row_whatever_its_letters() {
    for (text, sized) in [
        ("JG\nGG", "2 2 JG GG"),
        ("J\nG\n.", "3 1 J G ."),
        ("J.\n..\nGG", "3 2 J. .. GG"),
        ("J .\n. G", "2 2 J. .G"),
        ("####\n#J.#\n#..#\nFf.#", "4 4 #### #J.# #..# FF.#"),
        ("[\"J.\", \"..\", \".G\"]", "3 2 J. .. .G"),
        ("G\nJ..\n.GG\nGo!", "2 3 J.. .GG"),
    ] {
        let document = read(text);
        assert_eq!(
            (document.maze(0), document.warnings()),
            (read(sized).maze(0), vec![]),
            "{text:?}"
        );
    }
}

#[test]
fn what_is_ambiguous_about_spaces_gets_a_warning_with_its_lines_and_the_size() {
    for (text, warning) in [
        (
            "#####\n#J #\n# # #\n# #\n",
            "lines 2 and 4: short rows are filled with floor, so the maze is 4x5",
        ),
        (
            "  ###\n   J#\n",
            "line 2: the spaces at the left are taken as an indent, not as floor, so the maze is 2x3",
        ),
        (
            "\t#\tJ\n\t#\t\n",
            "lines 1 and 2: the tabs at the left are taken as floor, not as an indent, so the maze is 2x3",
        ),
        (
            "#J.\n###\n\n\n#..\n###\n",
            "lines 5 and 6: these rows are passed over: there is no J (the start) in this grid",
        ),
    ] {
        assert_eq!(read(text).warnings(), [warning]);
    }
    assert_eq!(read("[\" J #\", \"    \", \" ## \"]").maze(0), drawn(".J.#/..../.##."));
}

#[test]
fn a_row_that_a_template_would_fill_in_gets_a_warning() {
    for (text, lines) in [
        ("m = f\"\"\"\n{wall}\n#J.#\n#F.#\n{wall}\n\"\"\"", &[2, 5][..]),
        ("m = f'''{wall}\n#J.#\n#F.#\n{wall}'''", &[1, 4]),
        ("m = `\n  #J.#\n  #F.#\n  ${wall}\n`;", &[4]),
        ("m = `\n${\"#\".repeat(4)}\n#J.#\n#F.#\n${\"#\".repeat(4)}\n`;", &[2, 5]),
        ("\\begin{verbatim}\n#J.#\n#F.#\n\\end{verbatim}", &[]),
        ("int main() { puts(\"hi\"); }\n// #J.#\n// #F.#", &[]),
        ("char *m[] =\n{\"#J.#\",\n\"#F.#\"}", &[]),
    ] {
        let warning = |line| format!("line {line}: code in braces is not run, so the maze is 2x4");
        assert_eq!(read(text).warnings(), lines.iter().map(warning).collect::<Vec<_>>(), "{text}");
    }
}

#[test]
fn kaktus_is_an_expected_answer_in_slikars_symbols() {
    let document = read("1 3\nS*D\nOutput:\nKAKTUS\n\nDS\n1 2\nSD");
    assert_eq!((document.cases(), &*Caption::of(&document, 1).question), (2, "DS"));
}

/// The files were saved in format 1, or in 2 or 3 if their names say so. Each `.expected` is what that
/// release read in them.
#[test]
fn files_saved_by_earlier_releases_read_as_they_did() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved")).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    let paths = paths.filter(|path| path.extension().unwrap() != "expected");
    let compare = |path: std::path::PathBuf| {
        let expected = std::fs::read_to_string(path.with_extension("expected")).unwrap();
        let text = std::fs::read_to_string(&path).unwrap();
        let name = path.file_name().unwrap().to_str().unwrap();
        // These have titles that are rows too, and take the changelog's step: a size line.
        let text = match name {
            "gen-as-wide.txt" => text.replace("XXX\n", "XXX\n2 3\n").replace("GG\n.", "GG\n2 2\n."),
            "gen-bare-column.txt" => text.replace("G\nF", "G\n3 1\nF"),
            _ => text,
        };
        let source = Source::from_text(name, text).unwrap();
        let describe = |case| {
            let maze = UVA.write(&source.document.maze(case));
            format!("Caption: {}\n{maze}", source.question(case))
        };
        // That release took the bracket and the quote of a first row of cells for part of the
        // caption.
        let expected = expected.replace(" {'\n", "\n");
        let described: String = (0..source.document.cases()).map(describe).collect();
        assert_eq!(described, expected, "{}", path.display());
    };
    assert!(paths.map(compare).count() >= 70);
}
