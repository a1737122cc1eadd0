//! The code around quoted rows. It is not run, so rows are read only where it could add no other.

use super::marks::{QUOTES, boundary_length, has_paired_quotes};
use super::{Line, Wrapping};
use crate::reader::slices::{LINE_ENDS, end_of, is_space, lines_of, split_line, start_of, trimmed};

/// How many bytes of code before and after a row are looked at.
const REACH: usize = 200;

/// What stands between two strings that are only listed or added together.
const OPERATORS: [&str; 5] = ["", ",", "+", ".", "<<"];

/// The code between two rows, such as `), list(` or `; g[1] =`, as [`essence`] gives it.
#[derive(Default, PartialEq)]
struct Joint {
    /// What follows each row, and what stands before each.
    closing: String,
    opening: String,
    /// The rows are items of a list, and not statements or parts of a sum.
    is_list: bool,
}

impl Joint {
    /// `None` unless the code between these two rows of `text` wraps them both alike.
    fn between(text: &str, above: &str, below: &str) -> Option<Self> {
        let gap = &text[end_of(text, above)..start_of(text, below)];
        let code = essence(gap);
        if OPERATORS.contains(&&*code) {
            return Some(Self { is_list: code == ",", ..Self::default() });
        }
        let (closing, opening) = match code.split_once([',', ';']) {
            Some((closing, opening)) => (closing.to_owned(), opening.to_owned()),
            None => {
                let (end, start) = gap.split_at(gap.find(LINE_ENDS)?);
                (essence(end), essence(start))
            }
        };
        let is_alike = essence(code_above(text, above)).ends_with(&opening)
            && after(text, below).starts_with(&closing)
            && !is_operation(&closing);
        let is_list = code[closing.len().min(code.len())..].starts_with(',');
        is_alike.then_some(Self { closing, opening, is_list })
    }

    /// Whether each row has a statement of its own, and `code` starts another such.
    fn starts_statement(&self, code: &str) -> bool {
        !self.is_list && !self.opening.is_empty() && essence(code).starts_with(&self.opening)
    }
}

/// `lines` of `text`, less all that stands between one quoted line and the next that code joins it
/// to. A string in a comment is never joined to one outside, so a row that is commented out goes too.
pub fn without_joints<'a>(text: &'a str, lines: Vec<Line<'a>>) -> Vec<Line<'a>> {
    if !lines.iter().any(Line::is_literal) {
        return lines;
    }
    let mut kept: Vec<Line<'a>> = Vec::new();
    // The place of the latest literal in no comment, in one, and in two.
    let mut latest: [Option<usize>; 3] = [None; 3];
    for line in lines {
        if line.is_literal() {
            let depth = usize::from(line.comments);
            let is_joined = |&at: &usize| Joint::between(text, kept[at].text, line.text).is_some();
            if let Some(above) = latest[depth].filter(is_joined) {
                kept.truncate(above + 1);
            } else if kept.last().is_some_and(Line::is_literal) {
                kept.push(Line { text: &line.text[..0], wrapping: Wrapping::Code, ..line });
            }
            latest[depth..].fill(None);
            latest[depth] = Some(kept.len());
        }
        kept.push(line);
    }
    kept
}

/// The offset of code in `text` that may make more rows beside these quoted `rows`, or repeat them.
pub fn computes_rows(text: &str, rows: &[&str]) -> Option<usize> {
    match shared_joint(text, rows) {
        Ok(joint) => {
            more_before(text, rows[0], &joint).or(more_after(text, rows[rows.len() - 1], &joint))
        }
        Err(odd_one) => Some(odd_one),
    }
}

/// Whether `line` may stand for a row in a template, as `{wall}` and `${"#".repeat(5)}` do. A
/// statement in braces does not.
pub fn is_placeholder(line: &Line<'_>) -> bool {
    let code = trimmed(line.text).trim_start_matches('$');
    let (opens, closes) = (code.starts_with('{'), code.ends_with('}'));
    // A string inside the braces has cut the line in pieces.
    let has_braces =
        if line.wrapping == Wrapping::Code { opens || closes } else { opens && closes };
    has_braces && !code.contains(';')
}

/// What joins each of `rows` to the next, or the offset of a joint that differs, as one does in
/// `"##" + "J.", "##" + ".."`.
fn shared_joint(text: &str, rows: &[&str]) -> Result<Joint, usize> {
    let mut shared = None;
    for pair in rows.windows(2) {
        // Two pieces of one string have no code between them.
        if essence(&text[end_of(text, pair[0])..start_of(text, pair[1])]).is_empty() {
            continue;
        }
        let joint = Joint::between(text, pair[0], pair[1]);
        if shared.is_some() && shared != joint {
            return Err(end_of(text, pair[0]));
        }
        shared = joint;
    }
    Ok(shared.unwrap_or_default())
}

/// As in `[wall, "#J."]`, `[wall] + ["#J."]`, and `add(wall)` on the line above `add("#J.")`.
fn more_before(text: &str, first: &str, joint: &Joint) -> Option<usize> {
    let above = code_above(text, first);
    let whole = essence(above);
    let code = whole.strip_suffix(&joint.opening).unwrap_or(&whole);
    let follows_item = joint.is_list && code.ends_with(',');
    let is_operand = code.trim_end_matches(['[', '(', '{']).ends_with(['+', '*']);
    let last_sign = above.rfind(|c| !is_space(c) && !QUOTES.contains(&c)).unwrap_or(0);
    let lines: Vec<&str> = lines_of(above).collect();
    let follows_statement = matches!(lines[..], [.., line, _] if joint.starts_statement(line));
    (follows_item || is_operand || follows_statement).then_some(start_of(text, above) + last_sign)
}

/// As in `["#J.", wall]`, `["#J."] * 3`, and `add("#J."); add(wall)`.
fn more_after(text: &str, last: &str, joint: &Joint) -> Option<usize> {
    let whole = after(text, last);
    let code = whole.strip_prefix(&joint.closing).unwrap_or(&whole);
    let next_item = code.strip_prefix(',').unwrap_or_default();
    let has_next_item = joint.is_list && next_item.starts_with(|c| !"])};".contains(c));
    let is_operand = is_operation(code.trim_start_matches([',', ']', ')', '}']));
    let has_next_statement = joint.starts_statement(code.trim_start_matches(';'));
    (has_next_item || is_operand || has_next_statement).then_some(end_of(text, last))
}

/// Whether `code`, which follows a string or a list, adds to that or repeats it.
fn is_operation(code: &str) -> bool {
    code.starts_with(['+', '*']) || code.starts_with(".repeat")
}

fn code_above<'a>(text: &'a str, row: &str) -> &'a str {
    let start = start_of(text, row);
    &text[text.floor_char_boundary(start.saturating_sub(REACH))..start]
}

fn after(text: &str, row: &str) -> String {
    let end = end_of(text, row);
    essence(&text[end..text.ceil_char_boundary(end + REACH)])
}

/// Whether `code` starts with the rest of a line that has a lone quote.
fn is_row_end(code: &str) -> bool {
    let (line, below) = split_line(&code[..code.floor_char_boundary(REACH)]);
    !below.is_empty() && !has_paired_quotes(line)
}

/// `code` without its comments, tags, spaces, digits, quotes and escapes, and without the `f` of
/// `f"`.
fn essence(mut code: &str) -> String {
    let mut kept = String::new();
    let mut follows_space = false;
    // Looking for it again and again would take quadratic time.
    let mut has_comment_end = true;
    while let Some(c) = code.chars().next() {
        let rest = &code[c.len_utf8()..];
        let is_comment = code.starts_with("//") || c == '#' && follows_space && !is_row_end(code);
        code = if is_comment {
            split_line(code).1
        } else if has_comment_end && let Some(comment) = code.strip_prefix("/*") {
            let end = comment.split_once("*/");
            has_comment_end = end.is_some();
            end.map_or(code, |(_, rest)| rest)
        } else if let length @ 1.. = boundary_length(code) {
            &code[length..]
        } else {
            let starts_string = "frbu".contains(c) && rest.starts_with(QUOTES);
            let is_prefix = starts_string && !kept.ends_with(char::is_alphabetic);
            let is_filler = is_space(c) || c.is_ascii_digit() || c == '\\';
            if !is_filler && !is_prefix && !QUOTES.contains(&c) {
                kept.push(c);
            }
            rest
        };
        follows_space = is_space(c) || is_comment;
    }
    kept
}
