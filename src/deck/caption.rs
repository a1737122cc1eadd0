//! The text that belongs to a maze: all that is above it, and an expected answer below it.

use crate::judge::{JUDGES, is_answer};
use crate::reader::slices::{LINE_ENDS, is_space, lines_of, trimmed};
use crate::reader::{Document, option_lines};
use crate::text::printable;

/// More than any screen shows, and little enough to wrap within a frame.
const MOST_CHARACTERS: usize = 4000;

/// The words that people put before the answer that they expect.
const ANSWER_LABELS: [&str; 10] =
    ["answer", "ans", "expected", "expect", "output", "result", "답", "정답", "출력", "答案"];

/// What the text around a maze says, safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    /// The first paragraph. It sets the scene and gives nothing away. Each item of a list has a
    /// line.
    pub question: String,
    /// The other paragraphs, a line each. They are shown with the verdict.
    pub answer: String,
    /// The words of the lines that start with `--`, which say how the maze opens.
    pub options: Vec<String>,
}

impl Caption {
    pub fn of(document: &Document, case: usize) -> Self {
        let [above, below] = [case, case + 1].map(|case| text_above(document, case));
        // Then the text above may start with what is expected of that maze.
        let follows_maze = case > 0;
        let judge = document.judge();
        let mut paragraphs: Vec<String> = Vec::new();
        let mut options = Vec::new();
        let mut room = MOST_CHARACTERS;
        let mut follows_answer = false;
        // The rest of a row's line is its note.
        let above = if follows_maze {
            above.find(LINE_ENDS).map_or(above, |end| &above[end..])
        } else {
            above
        };
        let lines =
            caption_lines(above).skip_while(|(_, line)| follows_maze && is_labelled_answer(line));
        for (starts_paragraph, line) in lines {
            let is_no_way = line == judge.answers.no_way();
            let is_verdict = ["YES", "NO", "IMPOSSIBLE"].contains(&line) || is_no_way;
            let is_first_verdict = is_verdict && !follows_answer;
            let is_own_verdict = is_first_verdict && answers_question(&paragraphs, follows_maze);
            let looks_like_answer = is_answer(line) || is_no_way;
            if looks_like_answer && !is_own_verdict {
                follows_answer = true;
                continue;
            }
            let line = printable(&line[..line.floor_char_boundary(room)]);
            room = room.saturating_sub(line.len() + 1);
            let goes_on = !starts_paragraph && !is_own_verdict;
            if line.is_empty() {
                break;
            } else if let Some(line) = option_lines(&line, &line).next() {
                options.extend(line.for_player);
            } else if follows_answer {
                // What stood above an answer, such as "Output:", was about the maze before.
                paragraphs = vec![line];
                follows_answer = false;
            } else if goes_on && let Some(paragraph) = paragraphs.last_mut() {
                add_line(paragraph, &line);
            } else {
                paragraphs.push(line);
            }
        }
        let mut paragraphs = paragraphs.into_iter();
        let question = paragraphs.next().unwrap_or_default();
        let expected =
            caption_lines(below).map(|(_, line)| line).take_while(|line| is_labelled_answer(line));
        let answer = Vec::from_iter(paragraphs.chain(expected.take(3).map(printable))).join("\n");
        Self { question, answer, options }
    }
}

/// The text between the maze before and this one, or after the last.
pub(super) fn text_above(document: &Document, case: usize) -> &str {
    let text = document.text();
    let start = case.checked_sub(1).map_or(0, |previous| document.span(previous).end);
    let end = if case < document.cases() { document.span(case).start } else { text.len() };
    &text[start..end]
}

/// The lines of a caption without their comment marks, each with whether a blank line comes before
/// it.
pub(super) fn caption_lines(text: &str) -> impl Iterator<Item = (bool, &str)> {
    let mut follows_blank = false;
    lines_of(text).map(without_comment_marks).enumerate().filter_map(move |(number, line)| {
        // The first line is what is left of the one above.
        let had_blank = std::mem::replace(&mut follows_blank, line.is_empty() && number > 0);
        (!line.is_empty()).then_some((had_blank, line))
    })
}

/// In a caption nothing is a cell, so every comment mark goes.
fn without_comment_marks(line: &str) -> &str {
    let mut line = trimmed(line);
    loop {
        let length = match line.as_bytes() {
            [b'/', b'*', b'*', ..] => 3,
            [b'/', b'*', ..] | [b'*', b'/', ..] => 2,
            [b'-', b'-', b'a'..=b'z', b'a'..=b'z', ..] => 0,
            [b'-', b'-', ..] => line.len() - line.trim_start_matches('-').len(),
            [b'/' | b'>' | b';' | b'%' | b'|' | b'!' | b'`', ..] | [b'\'', b' ', ..] => 1,
            _ => 0,
        };
        if length == 0 {
            break;
        }
        line = trimmed(&line[length..]);
    }
    let rest = line.trim_start_matches(['#', '*']);
    if rest.is_empty() || rest.starts_with(is_space) { trimmed(rest) } else { line }
}

/// Whether `line` is an expected answer, with a label or as a judge prints it.
pub(super) fn is_answer_line(line: &str) -> bool {
    is_answer(line) || is_labelled_answer(line)
}

fn add_line(paragraph: &mut String, line: &str) {
    let above = paragraph.lines().last().unwrap_or_default();
    paragraph.push(if keeps_line_break(above, line) { '\n' } else { ' ' });
    *paragraph += line;
}

/// Each item of a list has a line, and so has a sentence after the list.
fn keeps_line_break(above: &str, below: &str) -> bool {
    is_list_item(below) || is_list_item(above) && !below.starts_with(char::is_lowercase)
}

/// Whether `line` is such as `Answer: 2` or `expected output IMPOSSIBLE`.
pub(super) fn is_labelled_answer(line: &str) -> bool {
    if line.len() > 80 {
        return false;
    }
    let mut words = line.split([' ', ':', '=', ',', '.', '：']).filter(|word| !word.is_empty());
    let is_label = |word: &str| ANSWER_LABELS.contains(&word.to_lowercase().as_str());
    let is_filler = |word: &str| is_label(word) || ["is", "minute", "minutes"].contains(&word);
    if !words.next().is_some_and(is_label) {
        return false;
    }
    let mut values = words.filter(|word| !is_filler(word)).map(str::to_uppercase).peekable();
    let is_no_way = |value: &str| JUDGES.iter().any(|judge| judge.answers.no_way() == value);
    let is_value = |value: String| is_answer(&value) || is_no_way(&value) || value == "-1";
    values.peek().is_some() && values.all(is_value)
}

/// Whether a verdict below these `paragraphs` answers them. Below a label such as "Output:" it is
/// the last maze's.
fn answers_question(paragraphs: &[String], follows_maze: bool) -> bool {
    let Some(last) = paragraphs.last() else { return false };
    let starts_with_question = paragraphs.len() > 1 && paragraphs[0].ends_with(['?', '？']);
    let may_label_last_answer = follows_maze && is_label(last);
    starts_with_question || !may_label_last_answer
}

/// Whether `line` starts as `- one`, `2. two` or `c) three` does.
fn is_list_item(line: &str) -> bool {
    let Some((marker, _)) = line.split_once(' ') else { return false };
    let label = marker.strip_suffix(['.', ')']).unwrap_or_default().trim_start_matches('(');
    let is_label = match label.len() {
        1 => label.starts_with(char::is_alphanumeric),
        2 => label.parse::<u8>().is_ok(),
        _ => false,
    };
    is_label || ["-", "+", "*", "•"].contains(&marker)
}

/// Whether `paragraph` is such as `Sample Output` or `My program prints this:`, and no sentence.
fn is_label(paragraph: &str) -> bool {
    let is_sentence = paragraph.contains(['?', '？']) || paragraph.ends_with(['.', '!', '。']);
    let looks_like_label =
        paragraph.ends_with([':', '：']) || paragraph.split_whitespace().count() <= 3;
    looks_like_label && !is_sentence
}
