//! A judge that is made from a teacher's sample input.
//!
//! Nothing is inferred from the look of the sample. Of the formats that we can write, the one is taken
//! in which its mazes come out as the sample itself.

use crate::judge::{AnswerStyle, Judge, Spacing, Symbols, UVA, symbols};
use crate::maze::{Maze, Size};
use crate::reader::{Document, Role, shown};
use crate::text::{listed, shorten};
use anyhow::{Context, Result, bail, ensure};

/// The row of the table of judges for inputs like `sample`. It lives as long as the other rows.
pub fn judge_like(
    sample: &Document,
    answers: AnswerStyle,
    largest: Size,
) -> Result<&'static Judge> {
    let mazes: Vec<Maze> = sample.mazes().collect();
    let symbols = Box::leak(Box::new(symbols_of(sample, &mazes)?));
    let plain =
        Judge { name: "homework", symbols, answers, largest, has_goal: symbols.has_goal(), ..*UVA };
    if let Some(why) = mazes.iter().find_map(|maze| plain.objection(maze)) {
        bail!("a maze {why}");
    }

    let lines = Vec::from_iter(sample.text().trim_end().lines().map(str::trim_end));
    let mut most_alike = 0;
    for spacing in Spacing::all() {
        for most_cases in [1, UVA.most_cases] {
            let judge = Judge { spacing, most_cases, ..plain };
            let written = judge.input(&mazes);
            let written = Vec::from_iter(written.trim_end().lines().map(str::trim_end));
            if written == lines {
                return Ok(Box::leak(Box::new(judge)));
            }
            let alike = written.iter().zip(&lines).take_while(|(ours, its)| ours == its);
            most_alike = most_alike.max(alike.count());
        }
    }
    bail!(
        "line {} is \"{}\", which no input that firemaze writes would have there\n\
         help: give only what a program reads: any count, and for each maze any size and its rows",
        most_alike + 1,
        shorten(lines.get(most_alike).unwrap_or(&""), 60)
    )
}

/// Each as the sample writes it. It has fire or a goal only if the sample has.
fn symbols_of(sample: &Document, mazes: &[Maze]) -> Result<Symbols> {
    let alphabet = sample.alphabet(0);
    let used = Vec::from_iter((0..mazes.len()).flat_map(|case| sample.sketch(case).symbols));
    let written = |role: Role| {
        used.iter().map(|symbol| symbol.character).find(|&c| alphabet.role(c) == Some(role))
    };
    let terrain = |role: Role| {
        let symbol = written(role).or(alphabet.symbol(role));
        symbol.with_context(|| format!("it has no {}", role.name()))
    };
    let goal = written(Role::Goal);
    ensure!(
        goal.is_some() || !mazes.iter().any(Maze::has_goal),
        "its goal has no symbol, so no other maze could show where one is"
    );
    Ok(Symbols {
        joe: written(Role::Start)
            .context("its start has no symbol, so no other maze could show where one is")?,
        wall: terrain(Role::Wall)?,
        floor: terrain(Role::Floor)?,
        fire: written(Role::Fire).unwrap_or(symbols::NONE),
        goal: goal.unwrap_or(symbols::NONE),
        ..*sample.judge().symbols
    })
}

/// One line that says all of a format.
pub fn describe_format(judge: &Judge) -> String {
    let Judge { symbols, spacing, largest, .. } = judge;
    let cases = if judge.has_count() { "a count of mazes, each with" } else { "one maze with" };
    let size = match spacing.in_size {
        None => "no size line",
        Some(_) if symbols.width_first => "its columns and rows",
        Some(_) => "its rows and columns",
    };
    let roles = [symbols.wall, symbols.floor, symbols.joe, symbols.goal, symbols.fire];
    let roles = roles.into_iter().zip(Role::ALL).filter(|&(c, _)| c != symbols::NONE);
    let roles = Vec::from_iter(roles.map(|(c, role)| format!("{} {}", shown(c), role.name())));
    let parted = match spacing.between_cells {
        "" => String::new(),
        between => format!(", with {between:?} between cells"),
    };
    let answer = if judge.has_goal { "the moves to the goal" } else { "the moves off the grid" };
    let prefix = match judge.answers.prefix(0).as_str() {
        "" => String::new(),
        first => format!(", after {first:?} for the first maze"),
    };
    format!(
        "Format: {cases} {size}, up to {largest}; {}{parted}; the answer is {answer}, or {}{prefix}.",
        listed(&roles),
        judge.answers.no_way()
    )
}
