//! What several modes have to say.

use crate::player::session::Session;
use crate::scene::view::{Content, Mark, Priority, Tone, View};
use crate::scene::{Analysis, LegendRow, Role, legend, sentence};
use crate::search::Verdict;

pub const NOT_YET: &str = "That would give the answer away. End goes to the verdict.";

/// The caption's explanation if that is due, or else its scene unless that is the headline.
pub fn add_caption<'a>(session: &'a Session, priority: Priority, view: &mut View<'a>) {
    let caption = &session.file.slide;
    if session.explains() {
        view.add(priority, Content::Caption(&caption.answer, Tone::Plain));
    } else if view.outline.headline.is_empty() {
        view.add(priority, Content::Caption(&caption.question, Tone::Strong));
    }
}

/// The verdict and its evidence.
pub fn add_ending<'a>(session: &Session, analysis: &'a Analysis, view: &mut View<'a>) {
    let history = &analysis.history;
    let truth = analysis.true_answer;
    view.add(Priority::Vital, Content::Verdict(&history.verdict));
    view.say(Priority::Vital, Tone::Plain, sentence::ending(history));
    let judge = session.file.source.document.judge();
    let is_stopped = matches!(history.verdict, Verdict::Stopped { .. });
    if is_stopped && !history.maze.is_flood() || history.run.outcome().minutes() != truth {
        let words = format!("The true answer is {}.", sentence::answer(truth));
        view.say(Priority::High, Tone::Bad, words);
    } else if let answer = judge.answers.restate(&history.maze, truth)
        && answer != sentence::answer(truth)
        && !session.file.source.is_deck()
    {
        let words = format!("For {}: {answer}.", judge.name.to_uppercase());
        view.attach(Priority::High, Content::words(Tone::Strong, words));
    }
}

pub fn add_legend(view: &mut View<'_>) {
    view.legend = legend(&view.boards[0].picture.scene);
}

/// The legend of a pair, which has room only for the roles that have a letter.
pub fn add_letters(view: &mut View<'_>) {
    let mut rows = Vec::new();
    if view.boards[0].picture.marks.iter().any(|&(_, mark)| mark == Mark::Difference) {
        rows.push(LegendRow::new(Role::Difference, "first difference"));
    }
    let first = &view.boards[0];
    let is_over = view.boards.iter().any(|board| board.verdict.is_some());
    let is_shown = |row: &LegendRow| match row.role {
        // Colours then tell how often a cell was added, or what waits in the queue.
        _ if first.picture.repeats.is_some() => false,
        Role::FireFront | Role::JoeFront => first.queues.is_empty(),
        Role::Goal => !is_over,
        role => role == Role::Start,
    };
    for row in view.boards.iter().flat_map(|board| legend(&board.picture.scene)) {
        if is_shown(&row) && !rows.contains(&row) {
            rows.push(row);
        }
    }
    view.legend = rows;
}
