//! The graph view, a plain flood, and guessing what the queue does.

use crate::driver::{Driver, start};
use crate::mazes::{any_maze, config, maybe_with_goals};
use crate::oracle::open_neighbours;
use firemaze::judge::UVA;
use firemaze::maze::Pos;
use firemaze::scene::view::Mark;
use pathfinding::prelude::bfs_reach;
use proptest::prelude::*;
use std::collections::{BTreeSet, HashSet, VecDeque};

const RING: &str = "3 3\nJ..\n.#.\n..G";

#[test]
fn a_graph_is_the_same_run_in_letters() {
    let mut player = Driver::open(RING);
    player
        .press("c")
        .shows("for v in adj[u]:")
        .shows("b: c a")
        .shows("V = 8 vertices, E = 8 edges");
    player.press("PageDown PageDown").shows("2 taken, 4 looks").shows("Take b, of minute 1.");
    player.says("a is visited").hides("(0, ").hides("wall");
    player.press("Tab").shows("4 added, 2 taken").shows("(0,2)");
    player.press("Home c");
    while !player.text().contains("ARRIVED in 4") {
        player.press(".").hides("wall");
    }
    Driver::open("warehouse").press("c").shows("up to 26 open");
    Driver::open(&format!("--graph\n1 26\nJ{}", ".".repeat(25))).shows("a larger window");
}

#[test]
fn every_vertex_of_the_largest_graph_is_drawn_at_120x36() {
    let text = format!("--graph\n5 6\nJ####.\n{}", "......\n".repeat(4));
    let mut player = Driver::open(&text);
    player.send(firemaze::player::Event::Resize(120, 36)).hides("larger window");
    for letter in 'a'..='z' {
        player.shows(&format!(" {letter} ")).shows(&format!("{letter}:"));
    }
}

#[test]
fn guessing_the_queue_explains_each_cell() {
    let mut player = Driver::open(RING);
    player
        .press("Tab g")
        .shows("take the oldest")
        .says("The search is at (0, 0). Which cells join the queue?")
        .hides("first try");
    let asked = player.text();
    player
        .press("Right Space Down Space Enter")
        .says("Right: (0, 1) is next to (0, 0), and not yet visited.")
        .says("Wrong: (1, 1) is a wall.")
        .says("Missed: (1, 0) is next to (0, 0)");
    // The counters, the queue and the header are still those of the question.
    player.shows("1 added, 1 taken");
    let around = |screen: &str| [0, 21, 22].map(|at| screen.lines().nth(at).unwrap().to_owned());
    assert_eq!(around(&player.text()), around(&asked));
    player.press("Enter Left Space Enter").says("Wrong: (1, 0) is not next to (0, 1).");
    player.press("Enter Down Space Enter").says("That is right.").says("first try: 1 of 3");
    let first = player.app.maze().clone();
    player.press("r").says("first try: 1 of 3").says("Which cells join the queue?");
    let next = player.app.maze();
    assert!(*next != first && next.has_goal() && !next.has_fire() && next.size().cells() <= 35);
}

#[test]
fn a_picked_cell_shows_the_cursor_only_while_that_is_on_it() {
    let mut player = Driver::open(RING);
    player.press("Tab g Right Space Down Space");
    let view = player.app.view();
    let mark = |row, col| view.boards[0].picture.mark_at(Pos::new(row, col));
    assert_eq!([mark(0, 1), mark(1, 1)], [Some(Mark::Picked), Some(Mark::PickedUnderCursor)]);
}

#[test]
fn the_fires_reasons_speak_of_burning() {
    let mut player = Driver::open("--predict --algorithm lockstep\n1 5\nGJ..F");
    player.says("The fire is at (0, 4)").press("Enter");
    player.says("(0, 3) is next to (0, 4), and not yet burning.");
}

#[test]
fn the_verdict_offers_no_pick_and_the_next_maze_is_practice() {
    let mut player = Driver::open("--predict\n1 2\nJG");
    player.shows("Space pick").press("PageDown PageDown").shows("ARRIVED").hides("Space pick");
    player.press("r").shows("practice").shows("Space pick");
}

#[test]
fn r_keeps_the_kind_of_maze_and_of_question() {
    let mut player = Driver::open("--predict\n4 4\n####\n#JF#\n#..#\n#..#");
    for _ in 0..20 {
        player.press("r").says("Which cells does Joe");
        assert!(player.app.maze().has_fire() && player.app.maze().has_exits());
    }
    assert!(Driver::open("--predict --flood\n1 2\nJ.").press("r").app.maze().is_flood());
}

#[cfg(unix)]
#[test]
fn practice_needs_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = crate::pty::Pty::firemaze(&folder, "practice --seed 1");
    player.sees("The search is at").send(" \r").sees("Not quite.").send("r");
    player.sees("Pick, then").sees("first try: 0 of 1").send("q").ends_cleanly_with(0);
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_flood_reaches_every_cell_that_is_joined_to_the_start(maze in maybe_with_goals(any_maze(9)), is_queue: bool) {
        let maze = maze.without_fire();
        let cells = bfs_reach(maze.joe(), |&pos| open_neighbours(&maze, pos)).count();
        let options = if is_queue { "--flood --algorithm two-pass" } else { "--flood" };
        let mut player = Driver::open(&format!("{options}\n{}", UVA.input(&[maze])));
        player.hides("exit").hides("goal").press("End").shows(&format!("REACHED {cells} cell"));
    }

    #[test]
    fn the_answers_are_those_of_a_search_by_hand(maze in any_maze(5)) {
        let maze = maze.without_fire();
        let text = format!("--flood --predict --algorithm bfs\n{}", UVA.input(std::slice::from_ref(&maze)));
        let mut player = Driver::new(start(&text));
        let mut queue = VecDeque::from([maze.joe()]);
        let mut seen = HashSet::from([maze.joe()]);
        while let Some(pos) = queue.pop_front() {
            let new = Vec::from_iter(open_neighbours(&maze, pos).into_iter().filter(|&next| seen.insert(next)));
            player.says(&format!("The search is at {pos}."));
            prop_assert_eq!(player.app.view().quiz.unwrap().answer(), BTreeSet::from_iter(new.iter().copied()));
            player.press("PageDown");
            queue.extend(new);
        }
    }
}

#[test]
fn a_wrong_guess_is_counted_and_its_reasons_outlast_the_legend() {
    let mut player = Driver::open("--predict\n4 5\n#..#.\nF....\n#.J..\n#..#G");
    player.press("PageDown Space Up Space Enter").says("2 wrong, 4 missed.");
    for cell in ["(0, 2)", "(1, 3)", "(2, 4)", "(3, 1)"] {
        player.shows(&format!("Missed: {cell}"));
    }
}
