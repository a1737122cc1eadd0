//! What paper has to say in place of a teacher and a moving screen.

use super::view::{Board, Phrase, Picture, Tone, View};
use super::{Author, Narrator, sentence};
use crate::maze::Maze;
use crate::search::{Algorithm, Entry, LOCKSTEP, Method, Minute, Side};

/// Of a longer order, a key lists the start.
const MOST_LISTED: usize = 200;

pub const NUMBERS: &str = "A number is the minute at which a cell is first reached. \
    Where there is fire, j is Joe's minute and f is the fire's.";
pub const LINES: &str =
    "Lines join cells to their parents, along Joe's route or the ways that he has tried.";
pub const NO_NUMBERS: &str = "The cells are too small for numbers.";

/// The rules that a student needs for the maze of `view`. Each has its rank among all rules.
pub fn rules(view: &View<'_>) -> impl Iterator<Item = (usize, &'static str)> + use<> {
    let maze = view.boards[0].picture.scene.maze;
    let has_queue = !view.boards[0].queues.is_empty();
    let is_deep = algorithms(view).any(|algorithm| algorithm.method == Method::DepthFirst);
    let rules = [
        (
            true,
            "J is Joe at minute 0. He moves one cell a minute: up, right, down or left. Empty grey cells are walls. You may write in the others.",
        ),
        (maze.has_goal(), "G is his goal."),
        (maze.has_exits(), "He escapes by moving off the grid at an arrow, which takes a minute."),
        (
            maze.has_fire(),
            "F is a fire, which spreads to its open neighbours each minute. Joe may not enter a cell that is burning when he gets there.",
        ),
        (
            true,
            "A cell's distance is the first minute at which he can be there. (1, 2) is row 1, column 2.",
        ),
        (
            has_queue,
            "Breadth-first search starts with his cell in a queue. It takes the oldest cell, and adds those of its neighbours that have not been added before, in the order up, right, down, left.",
        ),
        (
            is_deep,
            "Depth-first search goes on to the first new neighbour, and goes back only where there is none.",
        ),
    ];
    (0..).zip(rules).filter(|(_, (is_needed, _))| *is_needed).map(|(rank, (_, rule))| (rank, rule))
}

fn algorithms(view: &View<'_>) -> impl Iterator<Item = &'static Algorithm> {
    view.boards.iter().filter_map(algorithm)
}

fn algorithm(board: &Board<'_>) -> Option<&'static Algorithm> {
    match board.picture.scene.history?.author {
        Author::Algorithm(algorithm) => Some(algorithm),
        Author::Truth | Author::Program => None,
    }
}

/// Of the algorithm that runs on `board`.
pub fn name(board: &Board<'_>) -> Phrase {
    Phrase::title(algorithm(board).unwrap_or(LOCKSTEP), board.picture.scene.maze)
}

/// Only a screen shows what a mistake's program does.
pub fn needs_screen(view: &View<'_>) -> bool {
    algorithms(view).any(|algorithm| algorithm.mistake.is_some())
}

/// For a maze that comes with none.
pub fn usual_question(maze: &Maze) -> &'static str {
    if maze.is_flood() {
        "How many cells can Joe reach?"
    } else {
        "Can Joe make it? If so, in how many minutes?"
    }
}

/// What a key says of a `board` at its verdict, a paragraph each.
pub fn findings(board: &Board<'_>, true_answer: Option<Minute>) -> Vec<Phrase> {
    let picture = &board.picture;
    let Some(history) = picture.scene.history else { return Vec::new() };
    let inexact = algorithm(board).filter(|algorithm| !algorithm.is_exact());
    let is_named = inexact.is_some() || !board.title.is_empty();
    let mut paragraphs = Vec::from_iter(is_named.then(|| name(board)));
    let verdict = Phrase::new(Tone::Strong, sentence::headline(&history.verdict) + ". ");
    paragraphs.push(verdict.and(Tone::Plain, sentence::ending(history)));
    let mut say = |words: &str| paragraphs.push(Phrase::new(Tone::Plain, words));
    if inexact.is_some() && !history.maze.is_flood() {
        say(&format!("The true answer is {}.", sentence::answer(true_answer)));
    }
    say(&order(picture).unwrap_or_default());
    if picture.repeats.is_some() {
        say("Each cell says how often it was added.");
    }
    paragraphs.push(board.tally.clone());
    paragraphs
}

/// The order of the cells, if the queue is open.
fn order(picture: &Picture<'_>) -> Option<String> {
    let maze = picture.scene.maze;
    let replay = picture.scene.replay?;
    let narrator = Narrator { maze, graph: picture.graph.as_ref(), replay };
    let name = |Entry { side, cell, .. }: Entry| match (maze.has_fire(), side) {
        (false, _) => narrator.name(cell),
        (true, Side::Fire) => format!("F\u{a0}{}", narrator.name(cell)),
        (true, Side::Joe) => format!("J\u{a0}{}", narrator.name(cell)),
    };
    let algorithm = replay.trace.algorithm;
    let (what, entries): (&str, Vec<Entry>) = if algorithm.method == Method::DepthFirst {
        ("are visited", replay.entries().collect())
    } else if algorithm.has_stack(Side::Joe) {
        ("leave the stack", replay.taken().collect())
    } else {
        ("leave the queue", replay.taken().collect())
    };
    let mut names: Vec<String> = entries.iter().copied().take(MOST_LISTED).map(name).collect();
    if entries.len() > MOST_LISTED {
        names.push(format!("and {} more", entries.len() - MOST_LISTED));
    }
    Some(format!("The cells {what} in this order: {}.", names.join(", ")))
}
