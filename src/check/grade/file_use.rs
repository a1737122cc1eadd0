//! Whether a program needs the files that its source names, which a judge does not have.

use super::output::grade;
use super::runner::TestRunner;
use crate::check::cases::plain_mazes;
use crate::check::run::{Ending, Files, SourceLine, TokenKind};
use anyhow::Result;

/// Whether it is right on no plain maze without its files, and does something else with them.
pub(super) fn needs_files(runner: &TestRunner) -> Result<bool> {
    if runner.program.files.names.is_empty() {
        return Ok(false);
    }
    let without = with_files(runner, Files::default());
    for maze in plain_mazes(runner.judge()).chunks(1) {
        let execution = without.execute(maze, runner.brisk_limit())?;
        if grade(&execution, maze, runner.judge()).is_ok() {
            return Ok(false);
        } else if !matches!(execution.ending, Ending::Exited(_)) {
            break;
        }
    }
    Ok(behaviour(&without)? != behaviour(runner)?)
}

/// The lines that name a file which the program cannot do without, each with that name.
pub fn lines_that_need_files(runner: &TestRunner) -> Result<Vec<(SourceLine, String)>> {
    let files = &runner.program.files;
    let Some(source) = runner.program.submission.source_code() else { return Ok(Vec::new()) };
    if files.names.is_empty() {
        return Ok(Vec::new());
    }
    let with_all = behaviour(runner)?;
    let mut needed = Vec::new();
    for name in &files.names {
        if behaviour(&with_files(runner, files.without(name)))? != with_all {
            needed.push(name.as_str());
        }
    }
    if needed.is_empty() {
        // Any one of them will do.
        needed.extend(files.names.iter().map(String::as_str));
    }
    let lines =
        source.lines_with(|token| token.kind == TokenKind::Literal && needed.contains(&token.text));
    Ok(lines.into_iter().map(|(line, name)| (line, name.to_owned())).collect())
}

fn with_files(runner: &TestRunner, files: Files) -> TestRunner {
    let mut other = runner.clone();
    other.program.files = files;
    other
}

/// What it prints for a plain maze, and the last words of any crash.
fn behaviour(runner: &TestRunner) -> Result<(String, Option<String>)> {
    let execution = runner.execute(&plain_mazes(runner.judge())[..1], runner.brisk_limit())?;
    let last_words = if execution.ending.is_success() { None } else { Some(execution.error_tail) };
    Ok((execution.output, last_words))
}
