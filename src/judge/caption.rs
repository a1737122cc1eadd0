//! The text above a maze.

use super::answer::{KAKTUS, is_answer};
use super::read::caption_lines;
use super::symbols::{SLIKAR, Symbols};
use crate::text::printable;

/// More than any screen shows, and little enough to wrap within a frame.
const MOST_CHARACTERS: usize = 4000;

/// What the text above a maze says, safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    /// The first paragraph. It sets the scene and gives nothing away. Each item of a list has a line.
    pub scene: String,
    /// The other paragraphs, a line each. They are shown with the verdict.
    pub explanation: String,
    /// The words of the lines that start with `--`, which say how the maze opens.
    pub options: Vec<String>,
}

impl Caption {
    /// With `follows_maze`, `text` may start with what is expected of that maze.
    pub(super) fn parse(text: &str, follows_maze: bool, symbols: &Symbols) -> Self {
        let mut paragraphs: Vec<String> = Vec::new();
        let mut options = Vec::new();
        let mut room = MOST_CHARACTERS;
        let mut follows_answer = false;
        for (starts_paragraph, line) in caption_lines(text) {
            // To the other judges it is a word like any other.
            let is_kaktus = line == KAKTUS && *symbols == SLIKAR;
            // A verdict below a question answers it. Below a label such as "Output:" it is the last maze's.
            let is_own_verdict = (["YES", "NO", "IMPOSSIBLE"].contains(&line) || is_kaktus)
                && !follows_answer
                && paragraphs.last().is_some_and(|above| {
                    !follows_maze || paragraphs.len() > 1 && paragraphs[0].ends_with(['?', '？']) || !is_label(above)
                });
            if (is_answer(line) || is_kaktus) && !is_own_verdict {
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
                Some(paragraph) if !starts_paragraph && !is_own_verdict => {
                    let ends_list =
                        paragraph.lines().last().is_some_and(is_list_item) && !line.starts_with(char::is_lowercase);
                    paragraph.push(if is_list_item(&line) || ends_list { '\n' } else { ' ' });
                    *paragraph += &line;
                }
                _ => paragraphs.push(line),
            }
        }
        let mut paragraphs = paragraphs.into_iter();
        let scene = paragraphs.next().unwrap_or_default();
        Self { scene, explanation: paragraphs.collect::<Vec<_>>().join("\n"), options }
    }
}

/// Whether `line` starts as `- one`, `2. two` or `c) three` does.
fn is_list_item(line: &str) -> bool {
    let Some((marker, _)) = line.split_once(' ') else { return false };
    let label = marker.strip_suffix(['.', ')']).unwrap_or_default().trim_start_matches('(');
    let is_label =
        label.len() == 1 && label.starts_with(char::is_alphanumeric) || label.len() == 2 && label.parse::<u8>().is_ok();
    is_label || ["-", "+", "*", "•"].contains(&marker)
}

/// Whether `paragraph` is such as `Sample Output` or `My program prints this:`, and no sentence.
fn is_label(paragraph: &str) -> bool {
    let is_sentence = paragraph.contains(['?', '？']) || paragraph.ends_with(['.', '!', '。']);
    !is_sentence && (paragraph.ends_with([':', '：']) || paragraph.split_whitespace().count() <= 3)
}
