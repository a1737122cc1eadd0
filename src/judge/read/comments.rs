//! Lines of comment inside a list of rows in source code. Left in, they would cut its maze in two.

use super::line::{LINE_ENDS, offset};

/// A blank line counts as one.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim();
    line.is_empty()
        || line.starts_with("//")
        || line.starts_with("# ")
        || line.starts_with("/*") && line.ends_with("*/")
}

/// Each run of comments that has a line with a string on both sides, with its line ends.
pub fn between_strings(text: &str) -> Vec<&str> {
    let mut code = text.split_inclusive(LINE_ENDS).filter(|line| !is_comment(line)).peekable();
    let mut comments = Vec::new();
    while let (Some(above), Some(below)) = (code.next(), code.peek()) {
        let between = &text[offset(text, above) + above.len()..offset(text, below)];
        if !between.is_empty() && [above, below].iter().all(|line| line.contains(['"', '\''])) {
            comments.push(between);
        }
    }
    comments
}

/// `text` with spaces in the place of `comments`, which are slices of it.
pub fn blanked(text: &str, comments: &[&str]) -> String {
    let mut copy = String::with_capacity(text.len());
    for comment in comments {
        copy += &text[copy.len()..offset(text, comment)];
        copy.extend(std::iter::repeat_n(' ', comment.len()));
    }
    copy += &text[copy.len()..];
    copy
}
