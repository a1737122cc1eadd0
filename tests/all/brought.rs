//! The mazes that teachers bring: other alphabets, sheets, and grids whose meaning the user gives.

use crate::cli::{firemaze, outcome};
use crate::driver::Driver;
use crate::mazes::{any_maze, config, drawn};
use crate::reader::{fitted, read};
use firemaze::deck::Caption;
use firemaze::judge::UVA;
use firemaze::reader::Document;
use proptest::prelude::*;

fn solve(text: &str, options: &str) -> (i32, String, String) {
    outcome(firemaze("solve --judge uva").args(shlex::split(options).unwrap()).write_stdin(text))
}

#[test]
fn common_alphabets_need_no_option_and_say_how_they_were_read() {
    for (text, rows, name) in [
        ("####B\n#    \nA ###\n", "####G/#..../J.###", "labyrinth"),
        ("  # B\nA    \n#####", "..#.G/J..../#####", "labyrinth"),
        ("S.#\n..E\n", "J.#/..G", "start-end"),
        ("2 3\nS.#\n..G\n", "J.#/..G", "start-goal"),
        ("XXX\nS.D\n*..\n", "###/J.G/F..", "slikar"),
        ("#@.\n#.*\n", "#J./#.F", "bapc"),
        ("S\t\t#\n\t\t\n\t\tE\n", "J.#/.../..G", "start-end"),
        ("2 3\nS\t\t#\n\t\tE\n", "J.#/..G", "start-end"),
        ("Two\n\t\tE\n\t\t\nS\t\t#\n\t\t\n", "..G/.../J.#/...", "start-end"),
        (",S,#\n,#,#\n,E,#\n", ".J#/.##/.G#", "start-end"),
        ("S  # #\n# #  E\n", "J..#.#/#.#..G", "start-end"),
        ("#\t\t#\nS\t\tE\n", "#.#/J.G", "start-end"),
        ("xxxx\nxS E\n", "####/#J.G", "start-end"),
        ("***\nS G\n", "###/J.G", "start-goal"),
        ("%%%\nS.G\n", "###/J.G", "start-goal"),
        ("███\nS E\n", "###/J.G", "start-end"),
    ] {
        let document = read(text);
        assert_eq!((document.maze(0), document.warnings().len()), (drawn(rows), 0), "{text:?}");
        assert!(
            document.assumption(0).unwrap().starts_with(&format!("read as {name}: ")),
            "{text:?}"
        );
    }
    for beyond_doubt in ["#J \n# G", "#,,#\n,J,\n", "1\n3 2\n#@.\n#.*\n", "1 3\nA.B\n"] {
        assert_eq!(read(beyond_doubt).assumption(0), None, "{beyond_doubt:?}");
    }
    assert_eq!(solve("#@.\n#.*\n", "").2, "note: stdin is read as bapc: @ start, * fire\n");
    Driver::open("#@.\n#.*\n").shows("read as bapc: @ start, * fire");
}

#[test]
fn options_say_what_a_grid_means_on_the_command_line_or_above_it() {
    for (text, options, answer) in [
        ("%%%%%\n%P  %\n%%%.%\n", r#"--symbols 'wall=% floor=" " start=P goal=.'"#, "3\n"),
        ("1 1 0\n0 1 1\n", "--symbols 'wall=0 floor=1' --start 0,0 --goal 1,2", "3\n"),
        ("110\n011\n", "--symbols 'wall=0 floor=1' --start 0,0 --goal 1,2", "3\n"),
        ("@.#\n..*\n", "--symbols 'start=@ goal=*'", "3\n"),
        ("W+W\nWJ.\nWWF\n", "--symbols 'wall=W+'", "IMPOSSIBLE\n"),
        ("..#\n#..\n", "--start 0,0 --goal 1,2", "3\n"),
    ] {
        for (text, options) in [(text, options), (&format!("{options}\n{text}"), "")] {
            assert_eq!(solve(text, options), (0, answer.to_owned(), String::new()), "{text:?}");
        }
    }
    for (options, words) in
        [("--start 0,2", "is a wall"), ("--start 5,0", "outside"), ("--symbols roof=x", "roof")]
    {
        let (status, _, stderr) = solve("..#\n#..\n", options);
        assert!(status == 2 && stderr.contains(words), "{stderr}");
    }
}

#[test]
fn an_unknown_grid_gets_its_symbols_and_blanks_to_fill_in() {
    for (text, counts) in [
        ("%%%%%\n%P  %\n%%%.%\n", "% (11), space (2), P (1), . (1)"),
        ("A title\n0 0 1\n1 0 0\n", "0 (4), 1 (2)"),
        ("WWW\nWJ.\nWWW\n", "W (7), J (1), . (1)"),
        ("g = [[1, 1, 0],\n     [0, 1, 1]]\n", "1 (4), 0 (2)"),
        ("+  +--+\n|     |\n+--+  +\n", "space (9), + (6), - (4), | (2)"),
        ("3 5\n#####\n#@.*#\n#####\n", "# (12), @ (1), . (1), * (1)"),
    ] {
        let (status, _, stderr) = solve(text, "");
        assert!(status == 2 && stderr.contains(&format!("the grid has {counts}\n")), "{stderr}");
        assert!(stderr.contains("the player asks"), "{stderr}");
        assert!(stderr.contains("'wall=___ floor=___ start=___ goal=___ fire=___'"), "{stderr}");
    }
}

#[test]
fn a_text_with_no_grid_is_told_just_that() {
    for text in [
        "Breadth-first search visits\nall the vertices of a graph\nin order of their distance.\n",
        "0: 1 2\n1: 0 3\n2: 0 3\n3: 1 2\n",
        "A -> B C\nB -> A D\nC -> A D\n",
        "4 4\n0 1\n0 2\n1 3\n2 3\n",
    ] {
        let stderr = solve(text, "").2;
        assert!(stderr.starts_with("error: stdin: there is no grid in this text"), "{stderr}");
        assert!(!stderr.contains("--symbols"), "{stderr}");
    }
}

#[test]
fn a_line_that_touches_a_grid_and_could_be_its_row_is_a_row_or_an_error() {
    assert_eq!(read("GGGGG\n#J..#\n#####").maze(0), drawn("GGGGG/#J..#/#####"));
    for text in [
        "……\n#J...#\n######",
        "{string(5,'#'), \"#.J.#\", \"#...#\"}",
        "[wall, \"#.J.#\", \"#...#\", wall]",
        "[답\"\", \"#.J.#\", \"#...#\"] * 2",
        "[\"#.J.#\"] + [\"#...#\"]*3",
        "####\nWA\n#J.#\n####",
    ] {
        assert!(Document::read(text).is_err(), "{text}");
    }
}

#[test]
fn an_answer_below_a_maze_is_its_own_and_a_legend_is_a_caption() {
    for answer in ["Answer: 2", "Expected: IMPOSSIBLE", "// expected 2"] {
        let document = read(&format!("First?\n####\n#J..\n{answer}\n\nSecond?\n####\n#.J.\n"));
        assert_eq!(Caption::of(&document, 0).answer, answer.trim_start_matches("// "));
        assert_eq!(
            (&*Caption::of(&document, 1).question, &*Caption::of(&document, 1).answer),
            ("Second?", "")
        );
    }
    for caption in ["Each cell is '.', '#', 'A', or 'B'.", "FAIL"] {
        let document = read(&format!("{caption}\n####\nA..B\n"));
        assert_eq!(
            (
                &*Caption::of(&document, 0).question,
                document.size(0).rows,
                document.warnings().len()
            ),
            (caption, 2, 0)
        );
    }
}

#[test]
fn a_bare_grid_past_the_limit_is_refused() {
    let error =
        Document::read(format!("J{}", format!("{}\n", ".".repeat(5001)).repeat(5001))).unwrap_err();
    assert!(error.to_string().contains("the limit is 25 million cells"));
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_walled_maze_reads_with_blanks_for_floor(maze in any_maze(8)) {
        let clean = UVA.write(&maze);
        let wall = "#".repeat(maze.size().cols + 4);
        let rows: Vec<String> = clean.lines().skip(1).map(|row| format!("#.{row}#.")).collect();
        let dotted = format!("{wall}\n{}\n", rows.join("\n"));
        let sheet = |separator: &str| {
            let cells = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(separator).replace('.', "") + "\n";
            dotted.lines().map(cells).collect::<String>()
        };
        for text in [dotted.replace('.', " "), sheet(","), sheet("\t")] {
            prop_assert_eq!(read(&text).maze(0), read(&dotted).maze(0), "{:?}", text);
        }
    }

    #[test]
    fn a_sheet_with_empty_cells_is_read_rightly_or_refused(maze in any_maze(5)) {
        let maze = fitted(UVA, &maze).unwrap();
        let clean = UVA.write(&maze);
        let (size, rows) = clean.split_once('\n').unwrap();
        // Tabs around a single column are an indent.
        let is_filled = |col: &usize| rows.lines().any(|row| row.as_bytes()[*col] != b'.');
        prop_assume!((0..maze.size().cols).filter(is_filled).count() > 1);
        for (size, separator) in [size, ""].into_iter().flat_map(|size| [(size, ","), (size, "\t")]) {
            let cells = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(separator).replace('.', "") + "\n";
            let text = format!("{size}\n{}", rows.lines().map(cells).collect::<String>());
            let Ok(document) = Document::read(text.clone()) else { continue };
            prop_assert!(document.mazes().eq([maze.clone()]), "{:?}", text);
        }
    }

    #[test]
    fn any_text_is_read_or_refused(texts in prop::collection::vec(r##"([#.JFGAB@*SE01 ]{1,5}|[0-4] [0-4]|\n|\r\n|\n|[",\[\]{}'|\t]|// |<br>|\\n|…|답|--start 0,1\n|--symbols wall=0\n){1,30}"##, 100)) {
        for text in texts {
            match Document::read(text) {
                Ok(document) => prop_assert!((0..document.cases()).all(|case| document.maze(case).size() == document.size(case))),
                Err(error) => prop_assert!(error.to_string().contains("\nhelp: ")),
            }
        }
    }
}
