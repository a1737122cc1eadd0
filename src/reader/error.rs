//! Showing where an input is wrong.

use super::problem::{Flaw, Problem};
use super::slices::{line_at, line_start, split_line};
use super::unknown::Sketch;
use crate::text::printable;
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use std::fmt;
use std::sync::Arc;

/// How many characters of a long line are quoted on each side of the flaw.
const CONTEXT: usize = 28;

/// It proposes no meaning, since a wrong one would give a wrong answer with no error.
const HOW_TO_TELL: &str = "\
help: the player asks what each symbol means. Or fill in the blanks that you need:
  --symbols 'wall=___ floor=___ start=___ goal=___ fire=___'
  --start ROW,COL --goal ROW,COL   (for a start or a goal that has no symbol)";

/// A problem and where it is. Displays as a report that is safe to print, and whose first two
/// lines are the cause and the place.
#[derive(Clone, Debug)]
pub struct ReadError {
    flaw: Box<Flaw>,
    input: String,
    line: usize,
    column: usize,
    /// The quoted line, split at the flaw.
    quote: (String, String),
}

impl ReadError {
    #[cold]
    pub fn new(flaw: Flaw, text: &str) -> Self {
        let at = flaw.offset;
        let before = text[line_start(text, at)..at].trim_start_matches('\u{feff}');
        let after = split_line(&text[at..]).0;
        let head = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("[...]{}", &before[cut..]),
            None => before.to_owned(),
        };
        let tail = match after.char_indices().nth(CONTEXT) {
            Some((cut, _)) => format!("{}[...]", &after[..cut]),
            None => after.to_owned(),
        };
        Self {
            flaw: Box::new(flaw),
            input: "input".to_owned(),
            line: line_at(text, at),
            column: before.chars().count() + 1,
            quote: (printable(&head), printable(&tail)),
        }
    }

    /// Names the input that the flaw is in.
    pub fn in_input(self, name: &str) -> Self {
        Self { input: printable(name), ..self }
    }

    /// The grid to ask the user about, if that may mend it.
    pub fn sketch(&self) -> Option<&Arc<Sketch>> {
        self.flaw.sketch.as_ref()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { flaw, input, line, column, quote: (head, tail) } = self;
        let problem = &flaw.problem;
        if matches!(problem, Problem::Empty | Problem::NoGrid) {
            return write!(f, "{input}: {problem}\nhelp: {}", problem.help());
        }
        let cause = match flaw.case {
            Some(case) => format!("case {}: {problem}", case + 1),
            None => problem.to_string(),
        };
        // The quote is cut and escaped, so the column that the library would count in it is not the
        // true one.
        let place = Origin::path(input).line(*line).char_column(*column);
        let caret = AnnotationKind::Primary.span(head.len()..head.len());
        let quote = Snippet::source(format!("{head}{tail}")).line_start(*line).annotation(caret);
        let report = [
            // Whoever shows the error says that it is one.
            Group::with_title(Level::ERROR.no_name().secondary_title(cause)),
            Group::with_level(Level::ERROR).element(place),
            Group::with_level(Level::ERROR).element(quote),
            Group::with_title(Level::HELP.secondary_title(problem.help())),
        ];
        f.write_str(&Renderer::plain().render(&report))?;
        match &flaw.sketch {
            Some(sketch) => write!(f, "\nnote: the grid has {}\n{HOW_TO_TELL}", sketch.counts()),
            None => Ok(()),
        }
    }
}

impl std::error::Error for ReadError {}
