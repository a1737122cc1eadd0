//! Edits: their history, and how they go back into a text.

use crate::mazes::{any_maze, config, drawn};
use crate::posted::{any_room, bare_posts, sized_posts};
use crate::reader::{BARE_FORMS, FORMS, all_fitted, fitted, framed, rows_of};
use firemaze::deck::Caption;
use firemaze::judge::{JUDGES, Judge};
use firemaze::maze::{Axis, Maze, Pos, Tile};
use firemaze::reader::{Document, ReadOptions};
use firemaze::source::Source;
use firemaze::source::draft::{Brush, Draft};
use firemaze::source::snapshot::{Save, Saved, Snapshot};
use proptest::prelude::*;
use std::sync::Arc;

/// What a file of this `name` holds once a case of its `text` is saved in place as `maze`.
fn saved(name: &str, text: &str, case: usize, maze: &Maze) -> Option<Document> {
    let source = Source::from_text(name, text.to_owned()).unwrap();
    let source = Arc::new(Source { path: Some(name.into()), ..source });
    let snapshot = Snapshot { source, edits: [(case, Arc::new(maze.clone()))].into() };
    snapshot.edited().map(|edited| edited.document)
}

/// A text in the symbols of `judge` may have more goals than the judge itself gives.
fn can_hold(judge: &Judge, maze: &Maze) -> bool {
    let further_goals = maze.goals().skip(1).map(|goal| maze.pos(goal));
    judge.symbols.can_write(&maze.with(further_goals, Tile::Floor))
}

/// Returns whether it changed anything.
fn edit(draft: &mut Draft, (what, row, col): (usize, usize, usize)) -> bool {
    let pos = draft.maze().size().clamp(Pos::new(row, col));
    let axis = [Axis::Row, Axis::Column][what % 2];
    let _refusal = match what {
        0..3 => draft.paint(pos, Brush::Tile([Tile::Wall, Tile::Floor, Tile::Fire][what])),
        3 => draft.paint(pos, Brush::Joe),
        4 | 5 => draft.add_line(axis, pos),
        6 | 7 => draft.remove_line(axis, pos),
        _ => draft.paint(pos, Brush::Tile(Tile::Goal)),
    };
    draft.end_step()
}

fn edits(kinds: usize) -> impl Strategy<Value = Vec<(usize, usize, usize)>> {
    prop::collection::vec((0..kinds, 0..7usize, 0..7usize), 1..12)
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn undo_and_redo_retrace_every_step(maze in any_maze(6), edits in edits(9)) {
        let mut history: Vec<Maze> = vec![maze.clone()];
        let mut draft = Draft::new(maze.clone());
        let mut never_shared = Draft::new(maze);
        for step in edits {
            let searched = Arc::clone(draft.maze());
            if edit(&mut draft, step) {
                prop_assert_eq!(Some(&*searched), history.last());
                history.push(Maze::clone(draft.maze()));
            }
            edit(&mut never_shared, step);
            prop_assert_eq!(draft.maze(), never_shared.maze());
        }
        for earlier in history.iter().rev().skip(1) {
            prop_assert!(draft.undo().is_ok() && &**draft.maze() == earlier);
        }
        prop_assert!(draft.undo().is_err() && !draft.is_unsaved());
        for later in &history[1..] {
            prop_assert!(draft.redo().is_ok() && &**draft.maze() == later);
        }
    }

    #[test]
    fn any_edit_can_be_written_into_any_form(mazes in prop::collection::vec(any_maze(6), 3), edits in edits(9), judge in 0..JUDGES.len()) {
        let Some(mazes) = all_fitted(&JUDGES[judge], &mazes) else { return Ok(()) };
        let mut draft = Draft::new(mazes[1].clone());
        edits.into_iter().for_each(|step| _ = edit(&mut draft, step));
        for form in FORMS {
            let document = Document::read(form(&JUDGES[judge].input(&mazes))).unwrap();
            if !can_hold(&JUDGES[judge], draft.maze()) {
                prop_assert!(saved("a.txt", document.text(), 1, draft.maze()).is_none());
                continue;
            }
            let edited = saved("a.txt", document.text(), 1, draft.maze()).unwrap_or_else(|| panic!("{:?}", document.text()));
            prop_assert_eq!(edited.mazes().collect::<Vec<_>>(), [mazes[0].clone(), Maze::clone(draft.maze()), mazes[2].clone()]);
            prop_assert_eq!((Caption::of(&edited, 1), Caption::of(&edited, 2)), (Caption::of(&document, 1), Caption::of(&document, 2)));
            if draft.maze().size() == mazes[1].size() {
                let cells = |maze: &Maze| (0..maze.size().rows).flat_map(|row| JUDGES[judge].symbols.row(maze, row)).map(|c| c as u8).collect::<Vec<u8>>();
                let differing = |a: &[u8], b: &[u8]| (a.len().abs_diff(b.len()), a.iter().zip(b).filter(|(a, b)| a != b).count());
                prop_assert_eq!(differing(edited.text().as_bytes(), document.text().as_bytes()), differing(&cells(draft.maze()), &cells(&mazes[1])));
            }
        }
    }

    #[test]
    fn any_edit_of_a_bare_grid_saves_in_place_in_a_plain_text_and_in_a_deck(room in any_room(5), edits in edits(9)) {
        let room = framed(&room);
        let mut draft = Draft::new(room.clone());
        edits.into_iter().for_each(|step| _ = edit(&mut draft, step));
        for form in BARE_FORMS {
            let grid = form(&rows_of(&room));
            for (name, text) in [
                ("a.txt", grid.clone()),
                ("a.md", format!("# One\n\nHow far?\n\n```\n{grid}```\n\nFar.\n")),
                ("a.md", format!("# One\n\n--ask\n{grid}\n---\nThe end\n")),
            ] {
                let edited = saved(name, &text, 0, draft.maze());
                let edited = edited.unwrap_or_else(|| panic!("{text:?}\n{}", rows_of(draft.maze())));
                prop_assert_eq!(&edited.maze(0), &**draft.maze());
            }
        }
    }

    #[test]
    fn no_edit_loses_a_word(room in any_room(5), edits in edits(9), judge in 0..JUDGES.len()) {
        let room = fitted(&JUDGES[judge], &room).unwrap();
        let (judge, mut draft) = (&JUDGES[judge], Draft::new(room.clone()));
        edits.into_iter().for_each(|step| _ = edit(&mut draft, step));
        prop_assume!(judge.symbols.can_write(draft.maze()));
        let clean = judge.write(&room);
        let bare = clean.split_once('\n').unwrap().1;
        let noted = |mark: &str| clean.lines().enumerate().map(|(at, line)| format!("{mark}{line}  <- note{at}\n")).collect::<String>();
        let plain = [noted(""), noted("// "), format!("###### Lesson one\n{bare}The end"), format!("Wait...\n\n{}", bare.replace('\n', "\r\n"))];
        for text in &plain {
            let edited = saved("a.txt", text, 0, draft.maze()).unwrap_or_else(|| panic!("{text:?} {:?}", judge.write(draft.maze())));
            prop_assert_eq!(edited.mazes().collect::<Vec<_>>(), [Maze::clone(draft.maze())]);
            let is_cells = |word: &str| word.chars().all(|c| "JFGAMBSDX".contains(c) || c.is_ascii_digit());
            for word in text.replace("\\n", " ").replace("\\r", " ").split(|c: char| !c.is_alphanumeric()).filter(|word| !is_cells(word)) {
                prop_assert!(edited.text().contains(word), "{:?} lost {:?}: {:?}", text, word, edited.text());
            }
            let notes = |text: &str| Vec::from_iter(text.split_whitespace().filter(|word| word.starts_with("note")).map(String::from));
            prop_assert_eq!(notes(edited.text()), notes(text));
        }
    }

    #[test]
    fn in_code_only_cells_change(room in any_room(5), edits in edits(9), judge in 0..JUDGES.len()) {
        let room = fitted(&JUDGES[judge], &room).unwrap();
        let (judge, mut draft) = (&JUDGES[judge], Draft::new(room.clone()));
        edits.into_iter().take(3).for_each(|step| _ = edit(&mut draft, step));
        let can_hold = can_hold(judge, draft.maze()) && draft.maze().size() == room.size();
        for text in [sized_posts(judge, std::slice::from_ref(&room)), bare_posts(judge, &room)].concat() {
            let edited = saved("a.c", &text, 0, draft.maze());
            prop_assert!(edited.is_some() == can_hold, "{:?}\n{}", text, judge.write(draft.maze()));
            let Some(edited) = edited else { continue };
            let changes = edited.text().bytes().zip(text.bytes()).filter(|(new, old)| new != old).count();
            let cells = |maze: &Maze| judge.write(maze).into_bytes();
            let expected = cells(&room).into_iter().zip(cells(draft.maze())).filter(|(old, new)| old != new).count();
            prop_assert_eq!((edited.text().len(), changes), (text.len(), expected));
        }
    }
}

#[test]
fn a_resized_case_keeps_its_notes_and_its_wrapping() {
    let noted = "3 2 tiny\n## top\nJ. <- J is here\n.. low\nNext";
    for (text, rows, expected) in [
        (noted, "J./..", "2 2 tiny\nJ. top <- J is here\n.. low\nNext"),
        (noted, "##/J.", "2 2 tiny\n## top\nJ. <- J is here low\nNext"),
        (noted, "##/F./J./..", "4 2 tiny\n## top\nF.\nJ. <- J is here\n.. low\nNext"),
        (noted, "##/J./../F.", "4 2 tiny\n## top\nJ. <- J is here\n.. low\nF.\nNext"),
        ("###\n#J#\n# #\n", "###/#J./#.#", "###\n#J \n# #\n"),
        ("| # | J |\n| . | F |\n", "#J/.F/..", "|#|J|\n|.|F|\n|.|.|\n"),
        ("GG\n#J..\n#...\n", "#J./#..", "GG\n2 3\n#J.\n#..\n"),
        ("#,#,#\n#,J,\n", "###/#J./#..", "#,#,#\n#,J,\n#,,\n"),
        ("#####\n#S E#\n#\n", "#####/#J.G#/#..#.", "#####\n#S E#\n#  #\n"),
        (
            "### Lesson one\n####\n#J..\n####\n",
            "###/#J./###",
            "### Lesson one\n3 3\n###\n#J.\n###\n",
        ),
    ] {
        assert_eq!(saved("a.txt", text, 0, &drawn(rows)).unwrap().text(), expected);
    }
}

#[test]
fn a_resized_case_keeps_the_files_symbols_marks_and_line_ends() {
    let document =
        Document::read("\u{feff}// Mine\r\n// 2 1\r\n// @ *\r\n// 3\r\n".to_owned()).unwrap();
    let mut draft = Draft::new(document.maze(0));
    draft.add_line(Axis::Row, Pos::new(0, 0)).unwrap();
    assert_eq!(
        saved("a.txt", document.text(), 0, draft.maze()).unwrap().text(),
        "\u{feff}// Mine\r\n// 2 2\r\n// @ *\r\n// . .\r\n// 3\r\n"
    );
}

#[test]
fn an_edit_that_a_file_cannot_hold_is_saved_only_under_a_new_name() {
    for (name, text, rows, expected) in [
        ("a.txt", "2\n2 1\n@.\nNext\n2 1\n@*\n", "JG", "2\n1 2\nJG\n1 2\nJF\n"),
        ("a.txt", "1 3\nA.B\n", "JFG", "1 3\nJFG\n"),
        ("a.txt", "1 3\nSXD\n", "J#.", "1 3\nJ#.\n"),
        ("a.txt", "g[0] = \"#J\";\ng[1] = \"#.\";\n", "#J", "1 2\n#J\n"),
        ("a.c", "int main() {}\n// 2 1\n// @.\n", "JG", "1\n1 2\nJG\n"),
        ("a.c", "int main() {}\n// 1 2\n// J.\n", "J./..", "2 2\nJ.\n..\n"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (own, other) = (folder.path().join(name), folder.path().join("new.txt"));
        std::fs::write(&own, text).unwrap();
        let save = |new_path| {
            let source = Source::from_file(&own, &ReadOptions::default()).unwrap();
            let snapshot =
                Snapshot { source: Arc::new(source), edits: [(0, Arc::new(drawn(rows)))].into() };
            Save { snapshot, new_path, consents: Vec::new() }.perform().unwrap()
        };
        assert!(
            matches!(
                [save(None), save(Some(own.clone()))],
                [Saved::NeedsNewName, Saved::NeedsNewName]
            ),
            "{text}"
        );
        assert!(matches!(save(Some(other.clone())), Saved::As(_)));
        assert_eq!(
            [own, other].map(|path| std::fs::read_to_string(path).unwrap()),
            [text, expected]
        );
    }
}
