//! Rows in source code. The code is not run, so they are read only where nothing else could add a
//! row.

use crate::judge::read::slices::{
    LINE_ENDS, end_of, is_space, line_above, line_below, split_line, start_of,
};
use crate::judge::read::tokens::{Line, QUOTES};

/// How many bytes of code before and after the rows are looked at.
const REACH: usize = 300;

/// Whether the code in `gap` does no more than list or join the two strings around it.
pub fn only_joins(gap: &str) -> bool {
    ["", ",", "+", ".", "-", "<<"].contains(&signs_and_names(gap).as_str())
}

/// The offset of code that may make more rows beside these literal `rows`, or repeat them.
pub fn code_among_rows(text: &str, rows: &[Line<'_>]) -> Option<usize> {
    let start = start_of(text, rows[0].text);
    let end = end_of(text, rows[rows.len() - 1].text);
    let gap_after = |at: usize| {
        signs_and_names(&text[end_of(text, rows[at].text)..start_of(text, rows[at + 1].text)])
    };
    let joint = if rows.len() > 1 { gap_after(0) } else { ",".to_owned() };
    for (at, row) in rows[..rows.len() - 1].iter().enumerate() {
        let gap = gap_after(at);
        let is_like_joint = gap == joint || (only_joins(&gap) && only_joins(&joint));
        if gap.contains('*') || !is_like_joint {
            return Some(end_of(text, row.text));
        }
    }

    // Each item may be wrapped, as in `list("#J."), list("###")`.
    let (closing, opening) = joint.split_once(',').unwrap_or_default();
    let is_list = joint.contains(',');
    let above = &text[text.floor_char_boundary(start.saturating_sub(REACH))..start];
    let before = signs_and_names(above);
    let Some(before) = before.strip_suffix(opening) else {
        return Some(end_of(text, rows[0].text));
    };
    let before_brackets = before.trim_end_matches(['[', '(', '{']);
    let follows_item = is_list && before.ends_with(',');
    let follows_operator =
        before_brackets.ends_with(['+', '*']) && !before_brackets.ends_with("/*");
    if follows_item || follows_operator {
        let last = above.rfind(|c| !is_space(c) && !QUOTES.contains(&c));
        return Some(start_of(text, above) + last.unwrap_or(0));
    }
    let after = signs_and_names(&text[end..text.ceil_char_boundary(end + REACH)]);
    let after = after.strip_prefix(closing).unwrap_or(&after);
    let has_more_items = is_list
        && after.strip_prefix(',').is_some_and(|rest| rest.starts_with(|c| !"])};".contains(c)));
    let after_brackets = after.trim_start_matches([',', ']', ')', '}']);
    let has_operator = after_brackets.starts_with(['+', '*']) && !after_brackets.starts_with("*/");
    let is_operand = has_operator || after_brackets.starts_with(".repeat");
    if has_more_items || is_operand {
        return Some(end);
    }
    if is_list || only_joins(&joint) { None } else { like_statement(text, start, end) }
}

/// Where each row has a statement of its own, as in `g[1] = "#J.";`: a line beside them that starts
/// alike.
fn like_statement(text: &str, start: usize, end: usize) -> Option<usize> {
    let opening = signs_and_names(text[..start].rsplit(LINE_ENDS).next()?);
    let beside = [line_above(&text[..start]), line_below(&text[end..])];
    let starts_alike =
        |line: &&str| !opening.is_empty() && signs_and_names(line).starts_with(&opening);
    beside.into_iter().flatten().find(starts_alike).map(|line| start_of(text, line))
}

/// `code` without its comments, spaces, digits, quotes and escapes, and without the `f` of `f"`.
fn signs_and_names(mut code: &str) -> String {
    let mut kept = String::new();
    let mut follows_space = false;
    // Looking for it again and again would take quadratic time.
    let mut has_comment_end = true;
    while let Some(c) = code.chars().next() {
        let after = &code[c.len_utf8()..];
        let starts_string = "frbu".contains(c) && after.starts_with(QUOTES);
        let is_prefix = starts_string && !kept.ends_with(char::is_alphabetic);
        let is_hash_comment = c == '#' && follows_space;
        code = if code.starts_with("//") || is_hash_comment {
            split_line(code).1
        } else if has_comment_end && let Some(comment) = code.strip_prefix("/*") {
            let end = comment.split_once("*/");
            has_comment_end = end.is_some();
            end.map_or(code, |(_, rest)| rest)
        } else if c == '\\' {
            after.strip_prefix(['n', 'r']).unwrap_or(after)
        } else {
            let is_filler = is_space(c) || c.is_ascii_digit();
            let is_quoting = QUOTES.contains(&c) || is_prefix;
            if !is_filler && !is_quoting {
                kept.push(c);
            }
            after
        };
        follows_space = is_space(c);
    }
    kept
}
