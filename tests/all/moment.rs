//! All the parts of a screen speak of one moment. Each check reads the sentence, as a student would.

use crate::driver::{Driver, lines};
use crate::mazes::{any_maze, config, maybe_with_goals};
use firemaze::judge::UVA;
use firemaze::maze::Pos;
use firemaze::scene::Role;
use firemaze::scene::view::{Detail, Mark, Parts};
use firemaze::search::{Algorithm, Side};
use proptest::prelude::*;

/// The number that follows the first `lead` in `text`.
fn number_after(text: &str, lead: &str) -> Option<usize> {
    let (_, rest) = text.split_once(lead)?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn cell_after(text: &str, lead: &str) -> Option<Pos> {
    let (_, rest) = text.split_once(lead)?;
    Some(Pos::new(number_after(rest, "(")?, number_after(rest, ", ")?))
}

fn assert_agrees(player: &mut Driver) {
    let screen = player.text();
    let header = number_after(&lines(&player.screen())[0], " minute ");
    let said = player.sentences();
    let view = player.app.view();
    let board = &view.boards[0];
    let picture = &board.picture;
    let maze = picture.scene.maze;

    if let (Parts::Maze, Some(minute)) = (view.outline.parts, header) {
        let label = |pos| {
            let cell = maze.cell(pos);
            picture.label(cell, picture.scene.state(cell), Detail::AllNumbers)
        };
        let labels = maze.size().positions().map(label).collect::<Vec<_>>().join(" ");
        let numbers =
            labels.split(|c: char| !c.is_ascii_digit()).filter_map(|own| own.parse().ok());
        let largest: usize = numbers.max().unwrap_or(0);
        if picture.scene.verdict().is_some() && !picture.numbers.is_empty() {
            assert!(largest <= minute, "{screen}");
            assert!(!maze.is_flood() || minute == largest.max(1), "{screen}");
        }
    }
    for board in &view.boards {
        let scene = board.picture.scene;
        for own in board.queues.iter().flat_map(|strip| &strip.entries) {
            let is_first_of_joe = !own.is_copy && own.entry.side == Side::Joe;
            if is_first_of_joe
                && matches!(scene.state(own.entry.cell), Role::JoeFront | Role::JoeDue)
            {
                assert_eq!(scene.state(own.entry.cell), scene.role_of(own.entry), "{screen}");
            }
        }
    }
    let (Some(program), Parts::MazeAndProgram { .. }) = (&view.program, view.outline.parts) else {
        return;
    };
    let code: Vec<&str> = program.code.lines.iter().map(|line| line.text.trim()).collect();
    let lit = program.running.clone().map_or(String::new(), |(lines, _)| code[lines].join("\n"));
    let boxed = picture.marks.iter().find(|(_, mark)| *mark == Mark::Current).map(|&(pos, _)| pos);
    let waiting: Vec<_> = board.queues.iter().flat_map(|strip| &strip.entries).collect();
    let added = number_after(&format!("^{}", board.tally.0[0].1), "^").unwrap();
    assert_eq!(added - number_after(&said, " added, ").unwrap(), waiting.len(), "{screen}");

    // The headline is the teacher's, and may name any minute.
    let said = said.replacen(&view.outline.headline.to_string(), "", 1);
    let is_over = picture.scene.verdict().is_some();
    if is_over || lit.starts_with("walk back") {
        assert!(header.is_none() || !lit.starts_with("walk back"), "{screen}");
        let sets_parent = code.iter().any(|line| line.starts_with("parent["));
        assert!(sets_parent || !lit.starts_with("walk back"), "{screen}");
    } else if let Some(minute) = number_after(&said, "has come to minute ") {
        assert_eq!((header, boxed, &*lit), (Some(minute), None, ""), "{screen}");
        assert!(waiting.iter().all(|own| own.entry.minute as usize == minute), "{screen}");
    } else if said.contains("Take ") {
        assert_eq!(header, number_after(&said, "of minute "), "{screen}");
    }
    if is_over || picture.graph.is_some() {
        return;
    }
    let in_hand = ["Take ", "The search is at ", "The fire is at "];
    if let Some(cell) = in_hand.iter().find_map(|lead| cell_after(&said, lead)) {
        assert_eq!(boxed, Some(cell), "{screen}");
        let is_fire = said.contains("Take the fire's") || said.contains("The fire is at");
        let side = if is_fire { Side::Fire } else { Side::Joe };
        assert_eq!(program.running.as_ref().map(|(_, own)| *own), Some(side), "{screen}");
    }
    if said.contains("s the back") || said.contains(" added, at minute") {
        assert!(lit.contains("add ") || lit.contains("search("), "{screen}");
    }
}

#[test]
fn every_screen_of_both_decks_agrees_with_itself() {
    for deck in ["lesson", "contest"] {
        let mut player = Driver::open(deck);
        while !player.text().contains("end of the deck") {
            assert_agrees(&mut player);
            assert!(deck != "lesson" || !player.text().contains("more lines"), "{}", player.text());
            player.press("PageDown");
        }
    }
}

#[test]
fn the_cursor_leaves_the_box_to_be_seen() {
    let mut player = Driver::open("--predict --algorithm bfs\n2 3\nJ..\n..G");
    let (left, top) = player.find("┏");
    assert_eq!(player.find("[").0.min(player.find("┗").0), left);
    player.press("Right");
    assert_eq!(player.find("┏"), (left, top));
    assert!(player.find("]").0 > player.find("┓").0);
}

#[test]
fn a_small_tile_of_the_fires_frontier_has_the_fires_minute() {
    let mut player = Driver::open("--numbers\n3 7\n#######\nF.J....\n#######");
    player.press("Home Right Right").says("The fire takes 1 cell.");
    let view = player.app.view();
    let picture = &view.boards[0].picture;
    let labels = [0, 1, 2, 3, 4].map(|col| {
        let cell = picture.scene.maze.cell(Pos::new(1, col));
        picture.label(cell, picture.scene.state(cell), Detail::OneNumber)
    });
    assert_eq!(labels, ["f0", "f1", "f2", "j1", "j2"]);
}

#[test]
fn a_program_that_adds_a_cell_again_says_that_it_keeps_the_first_parent() {
    Driver::open("--algorithm marked-on-dequeue\n2 3\nJ..\n..G").shows("cell, if unset");
    Driver::open("--algorithm bfs\n2 3\nJ..\n..G").shows("parent[next] = cell").hides("unset");
}

#[test]
fn the_lessons_stack_goes_the_long_way_in_either_form() {
    let deck = firemaze::source::gallery::BuiltIn::named("lesson").unwrap().open();
    let slide =
        (0..deck.slides()).map(|at| deck.slide(at)).find(|own| own.title == "A stack instead");
    let maze = deck.document.maze(slide.unwrap().case.unwrap());
    let answers = ["bfs", "dfs", "stack-not-queue"]
        .map(|name| Algorithm::named(name).unwrap().outcome(&maze).minutes().unwrap());
    assert_eq!(answers, [2, 4, 4]);
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn every_screen_of_a_random_run_agrees_with_itself(
        maze in maybe_with_goals(any_maze(5)),
        algorithm in prop::sample::select(Algorithm::listed().collect::<Vec<_>>()),
        options in prop::sample::select(&["", "--flood", "--predict"][..]),
        keys in prop::collection::vec(prop::sample::select(&["PageDown", "PageDown", "PageUp", ".", "Right", "Enter"][..]), 40),
    ) {
        let maze = UVA.input(&[maze]);
        let mut player = Driver::open(&format!("--algorithm {} {options}\n{maze}", algorithm.name));
        for key in keys {
            assert_agrees(player.press(key));
        }
        assert_agrees(Driver::open(&format!("--numbers {options}\n{maze}")).press("End"));
    }
}
