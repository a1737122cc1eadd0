//! One maze as a question, and the answer to that.

use super::figure::{Figure, TOO_LARGE};
use crate::deck::Slide;
use crate::export::Headless;
use crate::export::html::{Palette, Pictures, SIDES, adjacency_list, renaming, title, words};
use crate::maze::Maze;
use crate::scene::view::{Board, Detail, Horizon, Phrase, Picture};
use crate::scene::{Analysis, Narrator, Scene, sentence};
use crate::search::{Entry, Method, Side};
use maud::{Markup, html};

/// Of a longer order, the key lists the start.
const MOST_LISTED: usize = 200;

pub struct Exercise {
    /// Its case, counted from 1.
    pub number: usize,
    pub question: Markup,
    /// Its slide asks nothing.
    pub lacks_question: bool,
    pub problem: Option<Problem>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Problem {
    TooLarge,
    /// The key has no room for the minutes.
    LacksNumbers,
}

/// Which rules it needs.
#[derive(Clone, Copy)]
struct Kind {
    has_fire: bool,
    has_goal: bool,
    has_exits: bool,
    has_queue: bool,
}

impl Exercise {
    /// The question is drawn from the maze alone, so no search can show through.
    pub fn new(
        slide: &Slide,
        player: &Headless<'_>,
        palette: &mut Palette,
        pictures: &Pictures,
    ) -> Self {
        let view = player.app().view();
        let maze = player.app().maze();
        let mut picture = Picture::of(Scene::unsearched(maze));
        picture.graph = view.boards[0].picture.graph.clone();
        let figure = Figure::of(&picture, view.boards.len() > 1);
        let number = player.screen_info().case + 1;
        let lacks_question = slide.question.is_empty() && slide.title.is_empty();
        let is_sheets_title =
            slide.title == title(&player.job.source) && !slide.question.is_empty();
        let question = html! {
            article {
                h2 { (number) }
                @if !slide.title.is_empty() && !is_sheets_title { h3 dir="auto" { (slide.title) } }
                @if lacks_question { p { (usual_question(maze)) } }
                (pictures.prose(&slide.question))
                (renaming(&player.job.source, slide))
                .figures {
                    @for (board, side) in view.boards.iter().zip(SIDES) {
                        div {
                            @if view.boards.len() > 1 {
                                p { (side) @if lacks_question { ": " (words::phrase(&board.title)) } }
                            }
                            @match &figure {
                                Some(figure) => (figure.markup(&picture, palette)),
                                None => p { "At " (maze.size()) ", " (TOO_LARGE) "." },
                            }
                        }
                    }
                    (adjacency_list(&picture))
                }
            }
        };
        let kind = Kind {
            has_fire: maze.has_fire(),
            has_goal: maze.has_goal(),
            has_exits: maze.has_exits(),
            has_queue: !view.boards[0].queues.is_empty(),
        };
        Self {
            number,
            question,
            lacks_question,
            problem: figure.is_none().then_some(Problem::TooLarge),
            kind,
        }
    }

    /// `player` is at the verdict.
    pub fn answer(
        &mut self,
        slide: &Slide,
        player: &Headless<'_>,
        palette: &mut Palette,
        pictures: &Pictures,
    ) -> Markup {
        let view = player.app().view();
        html! {
            article {
                h2 { (self.number) }
                @if !slide.title.is_empty() { h3 dir="auto" { (slide.title) } }
                .asked { (pictures.prose(&slide.question)) }
                (pictures.prose(&slide.answer))
                .figures {
                    @for (board, side) in view.boards.iter().zip(SIDES) {
                        .solved.alone[view.boards.len() == 1] {
                            div {
                                @if view.boards.len() > 1 {
                                    p { (side) ": " (words::phrase(&board.title)) }
                                } @else if let Some(analysis) = player.app().analysis() {
                                    (whose(analysis))
                                }
                                (findings(board))
                            }
                            (self.solved(board, view.boards.len() > 1, palette))
                        }
                    }
                }
            }
        }
    }

    fn solved(&mut self, board: &Board<'_>, is_in_pair: bool, palette: &mut Palette) -> Markup {
        let mut picture = board.picture.clone();
        picture.marks.clear();
        picture.horizon = Horizon::Unlimited;
        let Some(mut figure) = Figure::of(&picture, is_in_pair) else { return html! {} };
        if figure.fit_labels(&picture) == Detail::Letter {
            self.problem = Some(Problem::LacksNumbers);
        }
        figure.markup(&picture, palette)
    }
}

fn usual_question(maze: &Maze) -> &'static str {
    if maze.is_flood() {
        "How many cells can Joe reach?"
    } else {
        "Can Joe make it? If so, in how many minutes?"
    }
}

/// For one algorithm whose answer may not be the true one.
fn whose(analysis: &Analysis) -> Markup {
    let algorithm = analysis.query.algorithm;
    html! {
        @if !algorithm.is_exact() {
            @if !analysis.history.maze.is_flood() {
                p { "The true answer is " (sentence::answer(analysis.true_answer)) "." }
            }
            p { (words::phrase(&Phrase::title(algorithm, &analysis.history.maze))) " finds this:" }
        }
    }
}

/// The verdict, the work, and the order of any queue.
fn findings(board: &Board<'_>) -> Markup {
    html! {
        @if let Some(history) = board.picture.scene.history {
            p { strong { (sentence::headline(&history.verdict)) "." } " " (sentence::ending(history)) }
        }
        @if let Some(order) = order(&board.picture) { p { (order) } }
        @if board.picture.repeats.is_some() { p { "Each cell says how often it joined." } }
        (words::paragraph(&board.tally))
    }
}

fn order(picture: &Picture<'_>) -> Option<String> {
    let maze = picture.scene.maze;
    let replay = picture.scene.replay?;
    let narrator = Narrator { maze, graph: picture.graph.as_ref(), replay };
    let name = |Entry { side, cell, .. }: Entry| {
        let place = narrator.name(cell);
        let name = match side {
            _ if !maze.has_fire() => place,
            Side::Fire => format!("F {place}"),
            Side::Joe => format!("J {place}"),
        };
        name.replace(' ', "\u{a0}")
    };
    let algorithm = replay.trace.algorithm;
    let (what, entries): (&str, Vec<Entry>) = match algorithm.method {
        Method::DepthFirst => ("are visited", replay.entries().collect()),
        _ if algorithm.has_stack(Side::Joe) => ("leave the stack", replay.taken().collect()),
        _ => ("leave the queue", replay.taken().collect()),
    };
    let mut names: Vec<String> = entries.iter().copied().take(MOST_LISTED).map(name).collect();
    let more = entries.len() - names.len();
    names.extend((more > 0).then(|| format!("and {more} more")));
    Some(format!("The cells {what} in this order: {}.", names.join(", ")))
}

/// What a student must know to do the `exercises`.
pub fn rules(exercises: &[Exercise]) -> String {
    let any = |has: fn(Kind) -> bool| exercises.iter().any(|exercise| has(exercise.kind));
    let rules = [
        (
            true,
            "J is Joe, who moves one cell a minute: up, right, down or left. Grey cells are walls.",
        ),
        (any(|own| own.has_goal), "G is his goal."),
        (any(|own| own.has_exits), "He escapes by moving off the grid at an arrow."),
        (
            any(|own| own.has_fire),
            "F is a fire, which spreads to its four neighbours each minute. Joe may not enter a cell that is burning when he gets there.",
        ),
        (any(|own| own.has_queue), "Try neighbours in the order up, right, down, left."),
        (true, "(1, 2) is row 1, column 2."),
    ];
    let needed: Vec<&str> = rules.into_iter().filter(|rule| rule.0).map(|rule| rule.1).collect();
    needed.join(" ")
}

pub fn key_legend(exercises: &[Exercise]) -> String {
    let has_fire = exercises.iter().any(|exercise| exercise.kind.has_fire);
    let whose = if has_fire { ": j by Joe, f by the fire" } else { "" };
    format!(
        "A number is the minute at which a cell is first reached{whose}. Lines join cells to their parents, along Joe's route or the ways that he has tried."
    )
}
