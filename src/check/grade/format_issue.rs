//! The ways in which the right words can have the wrong white space, and which sites mind.

use super::excerpt::excerpt;
use super::failure::{Failure, FailureKind};
use crate::judge::{Comparison, Site, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatIssue {
    /// Answers share a line, or a line has spaces at its start or more between its words.
    Spacing,
    BlankLines,
    SpacesAtLineEnd,
    NoLastLineEnd,
}

impl FormatIssue {
    /// `output` has the same words as `expected`.
    pub(super) fn all_in(output: &str, expected: &str) -> Vec<Self> {
        let (filled, blank) = filled_and_blank_lines(output);
        let (expected_filled, expected_blank) = filled_and_blank_lines(expected);
        let mut issues = Vec::new();
        if !filled.iter().map(|line| line.trim_end()).eq(expected_filled) {
            issues.push(Self::Spacing);
        }
        if blank > expected_blank {
            issues.push(Self::BlankLines);
        }
        if filled.iter().any(|line| line.ends_with(char::is_whitespace)) {
            issues.push(Self::SpacesAtLineEnd);
        }
        if !output.ends_with('\n') {
            issues.push(Self::NoLastLineEnd);
        }
        issues
    }

    /// `None` if it is not known how the site compares.
    pub fn is_refused_by(self, site: &Site) -> Option<bool> {
        Some(match site.comparison? {
            Comparison::Exact => true,
            Comparison::Lines => matches!(self, Self::Spacing | Self::BlankLines),
            Comparison::Words => false,
        })
    }

    /// Whether it fails a program for `target`.
    fn is_fatal(self, target: Target) -> bool {
        target.all_refuse(|site| self.is_refused_by(site) == Some(true))
    }

    /// What the program does, to follow "it".
    pub fn describe(self) -> &'static str {
        match self {
            Self::Spacing => "does not print each answer as a line of its own, with no extra space",
            Self::BlankLines => "prints extra blank lines",
            Self::SpacesAtLineEnd => "prints white space at the end of a line",
            Self::NoLastLineEnd => "prints no line end after its last answer",
        }
    }

    /// The failure of an `output` with these `issues`, if `target` has no site that would take it.
    pub(super) fn failure(issues: &[Self], output: &str, target: Target) -> Option<Failure> {
        let issue = issues.iter().find(|issue| issue.is_fatal(target))?;
        let sites = Vec::from_iter(target.sites().map(|site| site.title)).join(" and ");
        let detail =
            format!("it {}, which {sites} would refuse: {}", issue.describe(), excerpt(output));
        Some(FailureKind::WrongForm.failure(detail))
    }
}

/// The lines that have words, with any carriage return, and how many do not.
fn filled_and_blank_lines(text: &str) -> (Vec<&str>, usize) {
    let (blank, filled): (Vec<&str>, Vec<&str>) =
        text.split_terminator('\n').partition(|line| line.trim().is_empty());
    (filled, blank.len())
}

#[cfg(test)]
mod tests {
    use super::FormatIssue::{self, *};

    #[test]
    fn each_issue_is_told_from_the_others() {
        for (output, issues) in [
            ("3\nIMPOSSIBLE\n", &[][..]),
            ("3\nIMPOSSIBLE", &[NoLastLineEnd]),
            ("3\r\nIMPOSSIBLE \n", &[SpacesAtLineEnd]),
            ("3\nIMPOSSIBLE\n\n", &[BlankLines]),
            ("\n3\nIMPOSSIBLE\n", &[BlankLines]),
            (" 3\nIMPOSSIBLE\n", &[Spacing]),
            ("3 IMPOSSIBLE ", &[Spacing, SpacesAtLineEnd, NoLastLineEnd]),
        ] {
            assert_eq!(FormatIssue::all_in(output, "3\nIMPOSSIBLE\n"), issues, "{output:?}");
        }
    }
}
