//! Mazes as people post them: in source code, in markup, and among text that looks like rows.

use crate::mazes::{any_maze, config, drawn};
use crate::reader::{FORMS, all_fitted, fitted, read};
use firemaze::deck::Caption;
use firemaze::judge::{JUDGES, Judge};
use firemaze::maze::Maze;
use firemaze::reader::Document;
use proptest::prelude::*;

/// What opens the first line, what stands between two lines, and what closes the last.
const WRAPPINGS: &[[&str; 3]] = &[
    ["text = \"\"\"", "\n", "\"\"\".split()\n"],
    ["rows = [\n    \"", "\",\n    \"", "\",\n]\n"],
    ["rows = [\n    '", "',  # Joe's row (maybe)\n    '", "'\n]\nif g[i][j] == 'J':\n    pass\n"],
    ["s = (f\"", "\\n\"\n     f\"", "\\n\")\n"],
    [
        "#include <stdio.h>\nchar g[9][20] = {\"",
        "\", \"",
        "\"};\nint n;\nchar wall = '#';\nf(j);\n// ..........\n",
    ],
    ["auto s = R\"(", "\n", ")\";\n"],
    ["/*", "\n", "*/\n"],
    ["a[0] = \"", "\";\na[1] = \"", "\";\n"],
    ["String text = \"", "\\n\" + \"", "\\n\";\n"],
    ["String text = \"", "\\r\\n\"\n    + \"", "\";\n"],
    ["rows.add(\"", "\".toCharArray());\nrows.add(\"", "\".toCharArray());\n"],
    ["const lines = `", "\n", "`.trim().split(\"\\n\");\n"],
    ["rows := []string{\r\n\t\"", "\", // note\r\n\t\"", "\",\r\n}\r\n"],
    ["rows = [\n    \"", "\",\n    # the next row\n    \"", "\",\n]\n"],
    ["g = {\r\n  \"", "\",\r\n  // one\r\n\r\n  /* and two */\r\n  \"", "\"};\r\n"],
    ["let text = r#\"", "\n", "\"#;\n"],
    ["let text = r#\"\n", "\n", "\n\"#;\n"],
    ["let text = \"\\\n    ", "\\n\\\n    ", "\";\n"],
    ["$text = \"", "\\n\" . \"", "\\n\";\n"],
    ["<pre><code class=\"text\">", "\n", "</code></pre>\n"],
    ["<p>", "<br />\n", "</p>\n"],
    ["<div>", "</div><div>", "</div>"],
    ["<!--", "\n", "-->\n"],
    ["[code]", "\n", "[/code]\n"],
    ["Try this:\n\n`", "`  \n`", "`\n"],
    ["{\"name\": \"doors\", \"grid\": [\"", "\", \"", "\"], \"answer\": 3}"],
    ["{\"input\":\"", "\\n", "\\n\",\"output\":\"3\\n\"}"],
    ["printf '", "\\n", "\\n' | ./a.out\n"],
    ["echo \"", "\" >> in.txt\necho \"", "\" >> in.txt\n"],
    ["“", "”,\n“", "”"],
];

/// The same for grids of single cells, with what stands between two of those.
const CELL_WRAPPINGS: &[([&str; 3], &str)] = &[
    (["char g[][] = {\n  {'", "'},\n  {'", "'}\n};\n"], "', '"),
    (["let g = vec![vec!['", "'], vec!['", "']];"], "','"),
    (["[\n [\n  \"", "\"\n ],\n [\n  \"", "\"\n ]\n]"], "\",\n  \""),
    (
        [
            "<table>\n<tr><td class=\"a\">",
            "</td></tr>\n<tr><td class=\"a\">",
            "</td></tr>\n</table>",
        ],
        "</td><td class=\"a\">",
    ),
    (["| ", " |\n| ", " |\n"], " | "),
    (["", "\n", "\n"], ","),
];

fn wrapped<'a>(lines: impl Iterator<Item = &'a str>, [open, between, close]: [&str; 3]) -> String {
    format!("{open}{}{close}", lines.collect::<Vec<_>>().join(between))
}

/// `mazes` as a whole input in every wrapping.
pub fn sized_posts(judge: &Judge, mazes: &[Maze]) -> Vec<String> {
    WRAPPINGS.iter().map(|&wrapping| wrapped(judge.input(mazes).lines(), wrapping)).collect()
}

/// The rows of `maze` in every wrapping.
pub fn bare_posts(judge: &Judge, maze: &Maze) -> Vec<String> {
    let clean = judge.write(maze);
    let by_cell = CELL_WRAPPINGS.iter().map(|&(wrapping, between)| {
        let spread = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between);
        let rows: Vec<String> = clean.lines().skip(1).map(spread).collect();
        wrapped(rows.iter().map(String::as_str), wrapping)
    });
    WRAPPINGS
        .iter()
        .map(|&wrapping| wrapped(clean.lines().skip(1), wrapping))
        .chain(by_cell)
        .collect()
}

/// A maze that needs no size line to be told from code.
pub fn any_room(largest_side: usize) -> impl Strategy<Value = Maze> {
    any_maze(largest_side).prop_filter("a room", |maze| maze.size().rows.min(maze.size().cols) > 2)
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn the_reader_finds_mazes_in_any_code(mazes in prop::collection::vec(any_maze(7), 1..3), room in any_room(7)) {
        for judge in &JUDGES {
            let (Some(mazes), Some(room)) = (all_fitted(judge, &mazes), fitted(judge, &room)) else { continue };
            let sized = sized_posts(judge, &mazes).into_iter().map(|text| (text, mazes.clone()));
            let bare = bare_posts(judge, &room).into_iter().map(|text| (text, vec![room.clone()]));
            for (text, expected) in sized.chain(bare) {
                let document = read(&text);
                prop_assert_eq!(document.mazes().collect::<Vec<_>>(), expected, "{:?}", text);
                prop_assert_eq!(document.warnings(), [""; 0], "{:?}", text);
            }
        }
    }

    #[test]
    fn the_reader_notices_markup_glued_to_the_end_of_any_line(room in any_room(4), judge in 0..JUDGES.len()) {
        let room = fitted(&JUDGES[judge], &room).unwrap();
        let (judge, mazes) = (&JUDGES[judge], [room.clone()]);
        let bare = judge.write(&room).split_once('\n').unwrap().1.to_owned();
        let plain = FORMS.iter().map(|form| form(&judge.input(&mazes)));
        let glued = |text: &str, at: usize, glue: &str| format!("{}{glue}{}", &text[..at], &text[at..]);
        for text in plain.chain([bare.replace('\n', "\n\n"), bare]).chain(bare_posts(judge, &room)) {
            let ends = text.match_indices(['\n', '\r']).map(|(at, _)| at).chain([text.len()]);
            let ends = ends.filter(|&at| !text[..at].ends_with(|c: char| c == '\r' || c == '\\' || c.is_ascii_digit()));
            for (at, glue) in ends.flat_map(|at| ["</code>", "*/"].map(|glue| (at, glue))) {
                let Ok(document) = Document::read(glued(&text, at, glue)) else { continue };
                prop_assert!(document.mazes().eq(mazes.clone()) || !document.warnings().is_empty(), "{:?}", document.text());
            }
        }
    }
}

#[test]
fn the_reader_tells_mazes_in_code_apart() {
    for text in [
        "a = [\"###\", \"#J.\"]\nb = [\"J.\", \"F#\"]",
        "[[\"###\", \"#J.\"], [\"J.\", \"F#\"]]",
        "a = '''###\n#J.'''\nb = '''J.\nF#'''",
        "grids:\n- ###\n- #J.\n\n- J.\n- F#",
        "<pre>###\n#J.</pre>\n<pre>J.\nF#</pre>",
    ] {
        assert_eq!(
            read(text).mazes().collect::<Vec<_>>(),
            ["###/#J.", "J./F#"].map(drawn),
            "{text}"
        );
    }
}

#[test]
fn the_reader_names_a_row_that_it_leaves_out() {
    for (text, words) in [
        ("XXXX\n#J.#\n####\n", "the character X"),
        ("####\n#J.#\n████\n", ":3:1"),
        ("rows = [\"XXXX\", \"#J.#\", \"####\"]", "the character X"),
        ("[\"####\", \"XXXX\", \"#J.#\", \"####\"]", "the character X"),
        ("{{'X','#','#'},\n{'X','J','.'}}", "the character X"),
        ("####\n#J.#\n#### That is all of it\n", "could be a row"),
        ("Or end it with \"#..#\"\n####\n#J.#\n####\n", "could be a row"),
        ("[\"#J.#\",\n \"#..#\",\n #..#\",\n \"####\"]", "no literal row"),
        ("2 4\n####\n#J.#\n#.x#\n", "an extra row"),
        ("s = \"2 4\\n####\\n#J.\\n\"", "row 2 is too short"),
        ("rows = [\"####\",\n\"#JJ#\"]", "column 2 (line 2)"),
        ("#### (Lesson)\n#J.#\n####\n", "could be a row"),
        ("solve(\"#J.#\")", "stands alone"),
        ("g = [\"##\" + \"J.\", \"##\" + \"..\"]", "no literal row"),
        ("s = \"####\\n\"\ns += \"#J.#\\n\"\ns += \"####\\n\"", "stands apart"),
        ("g = [\"####\", \"#J.#\"]\ng.append(\"####\")", "stands apart"),
        ("<p>####</p>\n<p>#J #</p>\n<p>#&nbsp; #</p>", "could be a row"),
        ("One\n####\n#J..\n\nTwo\n####\n#J,.\n", "line 6: these rows are passed over"),
        ("One\nS.X\n.X.\n..E\n\nTwo\nS.#\n.#.\n#.E\n", "line 4: these rows are passed over"),
    ] {
        let said = Document::read(text)
            .map_or_else(|error| error.to_string(), |document| document.warnings().concat());
        assert!(said.contains(words), "{text:?} gave:\n{said}");
    }
}

#[test]
fn the_reader_takes_tables_end_marks_and_short_captions_as_text() {
    let (rows, maze) = ("#####\n#J...\n", drawn("#####/#J..."));
    for below in ["0 0\n", "0 0 0\n0 1 2\n", "minutes:\n-1 -1 -1 -1 -1\n-1 0 1 2 3\n"] {
        let document = read(&format!("2 5\n{rows}{below}"));
        assert_eq!(
            (document.mazes().collect::<Vec<_>>(), document.warnings().len()),
            (vec![maze.clone()], 0)
        );
    }
    for caption in ["WA #1", "Fig. A", "A #2", "J vs F", "Input"] {
        for size in ["2 5\n", ""] {
            let document = read(&format!("{caption}\n{size}{rows}"));
            assert_eq!(
                (document.maze(0), &*Caption::of(&document, 0).question),
                (maze.clone(), caption)
            );
            assert_eq!((document.cases(), document.warnings().len()), (1, 0));
        }
    }
}

#[test]
fn the_reader_keeps_a_question_above_its_verdict() {
    let case = "Can Joe get out?\nIMPOSSIBLE\n\nHe is walled in.\n1 1\nJ\n";
    let document = read(&format!("{case}{case}Output:\nNO\n\nNext\n1 1\nJ"));
    for caption in [Caption::of(&document, 0), Caption::of(&document, 1)] {
        assert_eq!(
            (&*caption.question, &*caption.answer),
            ("Can Joe get out?", "IMPOSSIBLE\nHe is walled in.")
        );
    }
    assert_eq!(Caption::of(&document, 2).question, "Next");
}

#[test]
fn the_reader_stops_at_a_million_cases() {
    let text = "1 1\nJ\n".repeat(1_000_000);
    assert_eq!(read(&text).cases(), 1_000_000);
    let error = Document::read(text + "1 1\nJ\n").unwrap_err().to_string();
    assert!(
        error.starts_with("case 1000001: there are too many mazes: the limit is 1 million"),
        "{error}"
    );
}

#[test]
fn a_row_that_code_computes_is_an_error_wherever_it_stands() {
    for row in [r##""#" * 5"##, "5*'#'", r#"".".repeat(5)"#] {
        for rows in [[row, r##""#J..#""##, r##""#...#""##], [r##""#J..#""##, r##""#...#""##, row]] {
            for gap in [", ", ",\n  "] {
                let text = format!("g = [{}]", rows.join(gap));
                assert!(firemaze::reader::Document::read(text.clone()).is_err(), "{text}");
            }
        }
    }
}

#[test]
fn a_verdict_above_a_bare_grid_is_its_caption() {
    for (title, gap) in [("WA", "\n"), ("AC", "\n\n"), ("WA", "\n\n")] {
        let document =
            firemaze::reader::Document::read(format!("{title}{gap}#####\n#J..#\n#.#.#")).unwrap();
        assert_eq!((&*Caption::of(&document, 0).question, document.size(0).rows), (title, 3));
    }
    assert!(firemaze::reader::Document::read("WA\nJ.").is_err());
}

#[test]
fn a_row_that_is_commented_out_is_the_only_one_left_out() {
    let comments = ["# @", "#@", "## @", "// @", "/* @ */", "/*\n  @\n  */", "# @\n  # @"];
    let lists = [
        ["rows = [", "\"@\",", "]"],
        ["const char *g[] = { // the maze", "\"@\",", "};"],
        ["rows = (", "'@',", ")"],
        ["char *text =", "\"@\\n\"", ";"],
        ["g = []", "g.append(\"@\")", "solve(g)"],
        ["g.clear();", "g.add(\"@\");", "solve(g);"],
    ];
    for ([opening, item, closing], comment) in
        lists.into_iter().flat_map(|list| comments.map(|comment| (list, comment)))
    {
        for [wall, joe] in [["###", "#J."], ["#####", "#J..."]] {
            for place in 0..=3 {
                let mut lines = Vec::from([wall, joe, wall].map(|row| item.replace('@', row)));
                lines.insert(place, comment.replace('@', &item.replace('@', wall)));
                let text = format!("{opening}\n{}\n{closing}\n", lines.join("\n"));
                let mazes = Document::read(text.clone()).map(|read| Vec::from_iter(read.mazes()));
                assert_eq!(
                    mazes.ok(),
                    Some(vec![drawn(&format!("{wall}/{joe}/{wall}"))]),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_row_beside_a_grid_is_never_lost_to_a_note_or_to_code() {
    for (text, cause) in [
        ("#####\n# J #\n#   #\n## ##  <- the exit", "could be a row"),
        ("#####\n# J #\n#   #\n  ###  <- the exit", "could be a row"),
        ("# # # # #\n# . J . #\n# . . . #\n# # . # #  <- the exit", "could be a row"),
        ("Input: # # # # #\n       # . J . #\n       # # # # #", "could be a row"),
        ("#####\n# J #\n#   #\n#   E", "character E"),
        ("g.append('#' * 5)\ng.append('#J..#')\ng.append('#...#')\n", "computed"),
        ("g.add(\"#J..#\");\ng.add(\"#...#\");\ng.add(wall);", "computed"),
        ("g[0] = wall;\r\ng[1] = \"#J..#\";\r\ng[2] = \"#...#\";", "computed"),
        ("#####\n#J...\n#####\n--goal 1,2\n", "above its maze"),
        ("Example maze:#####\n#...#\n#.J.#\n#####", "could be a row"),
        ("#,#,#\n#,J,#\n#,#,#,bottom wall of the maze", "could be a row"),
    ] {
        let error = Document::read(text).map(|read| read.size(0)).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}\n{error}");
    }
}

#[test]
fn a_left_edge_that_may_be_a_comment_mark_gets_a_warning() {
    for (text, has_warning) in [
        ("# The maze:\n# #####\n# #   #\n#   J #\n# #####", true),
        ("/*\n * # # #\n * . @ #\n * # # #\n */", true),
        ("The maze:\n# # #\n# J .\n# # #", false),
        ("* # #\n* @ .\n* # #", false),
    ] {
        let warnings = Document::read(text).unwrap().warnings().concat();
        assert_eq!(warnings.contains("not as a comment mark"), has_warning, "{text}");
    }
}

#[test]
fn any_space_parts_an_option_from_its_value() {
    for space in [" ", "\t", "\u{a0}", "="] {
        let document = Document::read(format!("--goal{space}1,2\n####\n#J..\n####")).unwrap();
        assert_eq!(document.maze(0), drawn("####/#JG./####"), "{space:?}");
    }
}
