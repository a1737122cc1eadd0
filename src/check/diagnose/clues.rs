//! What is observed about a failure, whether or not its cause has a name.

use super::cause::Cause;
use super::experiments::experiments;
use super::parts::narrow_down;
use super::site::{Site, sites_of_number, traced_sites};
use crate::check::beside::Attempt;
use crate::check::examiner::Examiner;
use crate::check::grade::Kind;
use crate::check::shrink::Witness;
use anyhow::Result;
use std::sync::Arc;

const TABLES_HINT: &str =
    "To see where it first goes wrong, print its tables of minutes to standard error, one row a line, and check again.";

pub struct Clues {
    pub sites: Vec<Site>,
    /// What the experiments showed, then what the program's own tables and route did.
    pub remarks: Vec<String>,
}

impl Clues {
    pub fn gather(examiner: &mut Examiner, witness: &Witness, cause: &Cause) -> Result<Self> {
        let mut sites = traced_sites(examiner, witness)?;
        if let (Cause::Limit(limit), []) = (cause, &sites[..]) {
            sites = sites_of_number(examiner, limit.most());
        }
        let (kind, mut remarks) = (witness.failure.kind, Vec::new());
        if !witness.is_printable() {
            return Ok(Self { sites, remarks });
        }
        let is_slow = kind.is_like(Kind::TimeOut);
        let is_unexplained = matches!(cause, Cause::Unknown | Cause::OnlyTogether) && sites.is_empty();
        let needs_more = is_unexplained && (is_slow || matches!(kind, Kind::WrongAnswer | Kind::Crash));
        if let ([maze], true, Kind::WrongAnswer) = (&witness.mazes[..], needs_more, kind) {
            remarks.extend(narrow_down(examiner, maze)?);
        }
        if needs_more {
            remarks.extend(experiments(examiner, witness)?);
        }
        if let ([maze], false) = (&witness.mazes[..], is_slow) {
            let execution = examiner.execute(&witness.mazes, examiner.time_limit)?;
            let attempt = Attempt::of(&execution, Arc::new(maze.clone()), examiner.judge);
            let has_difference = attempt.mismatch.is_some();
            remarks.extend(attempt.findings());
            let on_tables = || attempt.on_tables().unwrap_or(TABLES_HINT.to_owned());
            remarks.extend((needs_more && kind == Kind::WrongAnswer && !has_difference).then(on_tables));
        }
        Ok(Self { sites, remarks })
    }
}
