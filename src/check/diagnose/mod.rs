//! Naming the cause of a failure, but only on evidence.
//!
//! [`PROBES`] is the whole method. Each probe runs the program on mazes of its own choosing, and
//! returns [`Evidence`]. `wording.rs` turns that into sentences.

mod behaviour;
mod copies;
mod depth_first;
mod evidence;
mod fire_probes;
mod hypothesis;
mod inquiry;
mod limit;
mod matching;
mod parts;
mod shape;
mod slowness;
mod source_lines;
mod wording;

pub use evidence::{Clue, Evidence, LineReason, Scope};
pub use inquiry::Inquiry;
pub use source_lines::Tracer;

use crate::check::grade::BeyondLimits;
use crate::check::grade::FailureKind::{
    self, Crash, Flood, NoOutput, RunawayMemory, Stray, TimeOut, TooFew, TooMany, TooMuchMemory,
    WrongAnswer, WrongForm,
};
use anyhow::Result;

struct Probe {
    /// The failures that it can say something about.
    kinds: &'static [FailureKind],
    until: Until,
    run: fn(&mut Inquiry<'_>) -> Result<Vec<Clue>>,
}

/// What makes a probe needless, once it is known of the failing maze.
#[derive(Clone, Copy)]
enum Until {
    Cause,
    CauseOrLine,
    Line,
    Never,
}

const BAD_OUTPUT: &[FailureKind] = &[WrongAnswer, NoOutput, TooFew, TooMany];
const COSTLY: &[FailureKind] = &[TimeOut, RunawayMemory, TooMuchMemory];
const WRONG_OR_CUT_SHORT: &[FailureKind] = &[WrongAnswer, Crash, TimeOut, RunawayMemory];
const NOT_FOR_COST: &[FailureKind] =
    &[WrongAnswer, Crash, Flood, NoOutput, TooFew, TooMany, Stray, WrongForm];
const BUGS: &[FailureKind] =
    &[WrongAnswer, Crash, TimeOut, RunawayMemory, Flood, NoOutput, TooFew, TooMany, Stray];

/// In the order in which they are tried: causes, then lines of the source, then mere hints.
/// Adding a probe is adding a row.
static PROBES: &[Probe] = &[
    Probe { kinds: &[WrongAnswer], until: Until::Cause, run: behaviour::backwards_route },
    Probe { kinds: BAD_OUTPUT, until: Until::Cause, run: behaviour::same_output },
    Probe { kinds: &[WrongAnswer], until: Until::Cause, run: behaviour::known_mistakes },
    Probe { kinds: &[TimeOut], until: Until::Cause, run: slowness::error_output },
    Probe {
        kinds: &[TimeOut, RunawayMemory, TooMuchMemory, Crash],
        until: Until::Cause,
        run: copies::copies,
    },
    Probe { kinds: &[TimeOut], until: Until::Cause, run: slowness::many_fires },
    Probe { kinds: COSTLY, until: Until::Cause, run: slowness::open_floor },
    Probe { kinds: COSTLY, until: Until::Cause, run: slowness::long_route },
    Probe { kinds: &[TimeOut], until: Until::Cause, run: slowness::work_each_minute },
    Probe { kinds: &[WrongAnswer, Crash], until: Until::Cause, run: limit::limit },
    Probe {
        kinds: &[WrongAnswer, Crash, TooFew, TooMany],
        until: Until::Cause,
        run: shape::swapped_size,
    },
    Probe { kinds: &[WrongAnswer], until: Until::Cause, run: shape::limit_from_size },
    Probe { kinds: NOT_FOR_COST, until: Until::Cause, run: behaviour::only_together },
    Probe { kinds: COSTLY, until: Until::Cause, run: behaviour::only_together },
    Probe { kinds: &[WrongAnswer, Crash], until: Until::Line, run: source_lines::with_the_limit },
    Probe { kinds: BUGS, until: Until::Line, run: source_lines::traced },
    Probe {
        kinds: &[Stray, TooMany, TooFew, WrongForm],
        until: Until::Line,
        run: source_lines::with_stray_text,
    },
    Probe { kinds: BUGS, until: Until::Never, run: source_lines::with_file_name },
    Probe { kinds: &[WrongAnswer], until: Until::CauseOrLine, run: parts::narrow_down },
    Probe { kinds: NOT_FOR_COST, until: Until::Never, run: behaviour::own_tables },
    Probe { kinds: WRONG_OR_CUT_SHORT, until: Until::CauseOrLine, run: behaviour::where_to_look },
];

/// Runs the probes. `show` gets each piece of evidence on the failing maze as soon as it is found.
pub fn diagnose(inquiry: &mut Inquiry<'_>, show: &dyn Fn(&Evidence)) -> Result<()> {
    for probe in PROBES {
        let is_needless = match probe.until {
            Until::Cause => inquiry.has_cause(),
            Until::CauseOrLine => inquiry.is_explained(),
            Until::Line => inquiry.has_line(),
            Until::Never => false,
        };
        if is_needless || !probe.kinds.contains(&inquiry.witness.failure.kind) {
            continue;
        }
        let clues = match (probe.run)(inquiry) {
            Err(error) if error.is::<BeyondLimits>() => continue,
            clues => clues?,
        };
        for clue in clues {
            if clue.scope == Scope::ThisMaze {
                show(&clue.evidence);
            }
            inquiry.clues.push(clue);
        }
    }
    Ok(())
}

/// Why a run that passed was slow. The inquiry's witness is that run.
pub fn explain_slowness(inquiry: &mut Inquiry<'_>) -> Result<Option<Evidence>> {
    for probe in
        [slowness::error_output, slowness::many_fires, slowness::open_floor, slowness::long_route]
    {
        if let Some(clue) = probe(inquiry)?.pop() {
            return Ok(Some(clue.evidence));
        }
    }
    Ok(None)
}
