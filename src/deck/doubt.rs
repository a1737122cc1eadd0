//! Whether the questions of a file can be told from its answers. A worksheet never guesses.

use super::Deck;
use super::caption::{caption_lines, is_answer_line, text_above};
use crate::reader::slices::{line_at, split_line, start_of};
use crate::reader::{Document, option_lines};

const HELP: &str = "help: name the file .md, write each question above its maze and each answer \
                    below it, and put a line --- before the next question";

/// Why a worksheet of this text could print an answer or lose a question, if it could.
pub fn doubt(document: &Document, deck: Option<&Deck>) -> Option<String> {
    let text = document.text();
    let (line, why) = match deck {
        Some(deck) if !deck.has_captions => in_slides(document, deck),
        _ => in_captions(document, deck.is_some()),
    }?;
    Some(format!("line {} {why}\n{HELP}", line_at(text, start_of(text, line))))
}

type Doubt<'a> = (&'a str, &'static str);

const EITHER_MAZE: &str = "could belong to the maze above it or to the one below";

/// Only the first paragraph above a maze is its question.
fn in_captions(document: &Document, is_markdown: bool) -> Option<Doubt<'_>> {
    const LEFT_OUT: &str = "would be left out, and may be part of a question";
    for case in 0..document.cases() {
        let gap = text_above(document, case);
        let lines = if case == 0 { words_in(gap) } else { words_below_maze(gap) };
        if let Some(line) = touches_maze_above(&lines).filter(|_| case > 0) {
            return Some((line, EITHER_MAZE));
        }
        if let Some(line) = second_paragraph(&lines) {
            return Some((line, if case == 0 { LEFT_OUT } else { EITHER_MAZE }));
        }
        if is_markdown {
            continue;
        }
        let question = super::Caption::of(document, case).question;
        for &(_, line) in &lines {
            if line.contains("<!--") {
                return Some((line, "has a comment, which only a Markdown file hides"));
            } else if !question.contains(&crate::text::printable(line)) {
                return Some((line, LEFT_OUT));
            }
        }
    }
    let below_last = words_below_maze(text_above(document, document.cases()));
    below_last.first().map(|&(_, line)| (line, LEFT_OUT))
}

/// Between two mazes on one slide there may be one paragraph, if nothing stands below the last.
fn in_slides<'a>(document: &'a Document, deck: &Deck) -> Option<Doubt<'a>> {
    let text = document.text();
    for slide in deck.spots.chunk_by(|_, next| next.runs_on) {
        let below_last = deck.shown(text, &slide[slide.len() - 1].below, true).concat();
        let writes_below = !words_below_maze(&below_last).is_empty();
        for pair in slide.windows(2) {
            let lines = words_below_maze(&text[pair[0].below.start..pair[1].above.end]);
            let first = lines.first().map(|&(_, line)| line).filter(|_| writes_below);
            if let Some(line) = first.or(touches_maze_above(&lines)).or(second_paragraph(&lines)) {
                return Some((line, EITHER_MAZE));
            }
        }
    }
    None
}

/// The lines that are neither options nor answers, each with whether a blank line comes before it.
fn words_in(text: &str) -> Vec<(bool, &str)> {
    let is_words = |&(_, line): &(bool, &str)| {
        !is_answer_line(line) && option_lines(line, line).next().is_none()
    };
    caption_lines(text).filter(is_words).collect()
}

/// The rest of a row's line is its note.
fn words_below_maze(text: &str) -> Vec<(bool, &str)> {
    words_in(&text[split_line(text).0.len()..])
}

fn touches_maze_above<'a>(lines: &[(bool, &'a str)]) -> Option<&'a str> {
    lines.first().filter(|&&(follows_blank, _)| !follows_blank).map(|&(_, line)| line)
}

fn second_paragraph<'a>(lines: &[(bool, &'a str)]) -> Option<&'a str> {
    lines.iter().skip(1).find(|&&(follows_blank, _)| follows_blank).map(|&(_, line)| line)
}
