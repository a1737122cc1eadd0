//! The arguments that say which judge a program is written for.

use super::stderr::tell;
use super::values::{size, targets};
use crate::check::{describe_format, judge_like, quoted};
use crate::judge::{AnswerStyle, Target, UVA};
use crate::maze::Size;
use crate::reader::ReadOptions;
use crate::source::Origin;
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

const USUAL_SIZE: Size = Size::new(100, 100);
/// The mazes that tell whether a program works at all need this many rows and columns.
const LEAST_SIDE: usize = 8;

#[derive(clap::Args)]
pub struct TargetArgs {
    /// The format or the site that the program is written for [default: the format is found by
    /// trying]
    #[arg(long, value_name = "NAME", value_parser = targets())]
    judge: Option<Target>,
    /// A sample input in your own format; the program's inputs are written as it is
    #[arg(long, value_name = "FILE", conflicts_with = "judge")]
    like: Option<PathBuf>,
    /// What the program prints when there is no way [default: IMPOSSIBLE]
    #[arg(long, value_name = "TEXT", requires = "like", allow_hyphen_values = true)]
    no_way: Option<String>,
    /// What it prints before each answer, with {} for the case's number, as in 'Case {}: '
    #[arg(long, value_name = "TEXT", requires = "like", allow_hyphen_values = true)]
    prefix: Option<String>,
    /// The largest maze of that format [default: 100x100]
    #[arg(long, value_name = "ROWSxCOLS", requires = "like", value_parser = size)]
    size: Option<Size>,
}

impl TargetArgs {
    /// `None` to find it by trying. A sample is read with these `options`, and its format is told.
    pub fn target(&self, options: &ReadOptions) -> Result<Option<Target>> {
        let Some(path) = &self.like else { return Ok(self.judge) };
        let largest = self.size.unwrap_or(USUAL_SIZE);
        ensure!(
            largest.rows.min(largest.cols) >= LEAST_SIDE,
            "--size must be at least {LEAST_SIDE}x{LEAST_SIDE}"
        );
        let no_way = self.no_way.as_deref().unwrap_or(UVA.answers.no_way());
        ensure!(no_way.trim().lines().count() == 1, "--no-way must be one line of text");
        let prefix = self.prefix.clone().unwrap_or_default().leak();
        ensure!(!prefix.contains('\n'), "--prefix must be part of one line");
        let answers = AnswerStyle::Minutes { prefix, no_way: no_way.trim().to_owned().leak() };
        let sample = Origin::open(path)?.read(options)?;
        super::input::ensure_mazes(&sample)?;
        let judge = judge_like(&sample.document, answers, largest)
            .with_context(|| format!("cannot write inputs like {}", sample.name))?;
        tell(&describe_format(judge));
        Ok(Some(judge.into()))
    }

    pub fn is_like(&self) -> bool {
        self.like.is_some()
    }

    /// As they were typed.
    pub fn words(&self) -> Vec<String> {
        let options = [
            self.judge.map(|target| format!("--judge {}", target.name())),
            self.like.as_ref().map(|path| format!("--like {}", quoted(path.as_os_str()))),
            self.no_way.as_ref().map(|word| format!("--no-way {}", quoted(word.as_ref()))),
            self.prefix.as_ref().map(|text| format!("--prefix {}", quoted(text.as_ref()))),
            self.size.map(|size| format!("--size {size}")),
        ];
        options.into_iter().flatten().collect()
    }
}
