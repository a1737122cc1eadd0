//! The text above a maze.

use super::answer::is_answer;
use super::read::caption_lines;
use crate::text::printable;

/// More than any screen shows, and little enough to wrap within a frame.
const MOST_CHARACTERS: usize = 4000;

/// What the text above a maze says, safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    /// The first paragraph. It sets the scene and gives nothing away.
    pub scene: String,
    /// The other paragraphs, a line each. They are shown with the verdict.
    pub explanation: String,
    /// The words of the lines that start with `--`, which say how the maze opens.
    pub options: Vec<String>,
}

impl Caption {
    pub(super) fn parse(text: &str) -> Self {
        let mut paragraphs: Vec<String> = Vec::new();
        let mut options = Vec::new();
        let mut room = MOST_CHARACTERS;
        let mut follows_answer = false;
        for (starts_paragraph, line) in caption_lines(text) {
            if is_answer(line) {
                follows_answer = true;
                continue;
            }
            let line = printable(&line[..line.floor_char_boundary(room)]);
            room = room.saturating_sub(line.len() + 1);
            match paragraphs.last_mut() {
                _ if line.is_empty() => break,
                _ if line.starts_with("--") => options.extend(line.split_whitespace().map(String::from)),
                // What stood above an answer, such as "Output:", was about the maze before.
                _ if std::mem::take(&mut follows_answer) => paragraphs = vec![line],
                Some(paragraph) if !starts_paragraph => *paragraph += &format!(" {line}"),
                _ => paragraphs.push(line),
            }
        }
        let mut paragraphs = paragraphs.into_iter();
        let scene = paragraphs.next().unwrap_or_default();
        Self { scene, explanation: paragraphs.collect::<Vec<_>>().join("\n"), options }
    }
}
