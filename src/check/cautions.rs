//! The report of a program whose answers were all right, with whatever could still fail it at a
//! judge.

use super::cases::{Extreme, edge_shapes, plain_mazes, stages};
use super::diagnose::{Evidence, Inquiry, LineReason, Tracer, explain_slowness};
use super::grade::{Failure, FailureKind, FormatIssue, Witness, indented};
use super::investigate::Finding;
use super::run::{BuildOptions, CompileError, JavaSource, UnknownStandard};
use super::stress::Check;
use super::summary::PassedRun;
use crate::judge::{Site, Target};
use crate::maze::Maze;
use crate::text::count;
use anyhow::Result;
use std::time::Duration;

pub const PASSED: &str = "Passed";
pub(super) const RIGHT_BUT_SLOW: &str = "Right but slow";

/// A run that takes longer than this is at risk on a site whose limit we do not know.
const SLOW: Duration = Duration::from_secs(3);
/// Under the sanitizers a program gets so many runs, and this long for each.
const SANITIZER_RUNS: usize = 100;
const SANITIZER_LIMIT: Duration = Duration::from_secs(3);

/// Something that does not fail the program here, and may at a judge.
pub struct Caution {
    /// For a row of a table.
    in_short: String,
    pub words: String,
}

impl Check<'_> {
    /// If the program cannot do without files, reports that as its one fault.
    pub fn report_files(&mut self) -> Result<Option<Finding>> {
        const TITLE: &str = "Needs a file";
        let lines = self.file_lines()?;
        if lines.is_empty() {
            return Ok(None);
        }
        self.observer.report(&self.summary.describe(&format!("{TITLE}. Given that")));
        for line in &lines {
            self.observer.report(&line.describe(self.runner.judge()));
        }
        let places = Vec::from_iter(lines.iter().filter_map(Evidence::in_short)).join(", ");
        Ok(Some(Finding { title: TITLE, cause: Some(places), input: None, mistake: None }))
    }

    /// Reports the pass at once, and then each caution as it is found. Returns the verdict, and
    /// those in a few words. The sanitizers get the built-in mazes only `with_suite`.
    pub fn report_pass(&mut self, with_suite: bool) -> Result<(&'static str, Vec<String>)> {
        self.time_slowest_alone()?;
        self.observer.report(&self.summary.describe(PASSED));
        let observer = self.observer;
        let mut in_short = Vec::new();
        let mut tell = |cautions: Vec<Caution>| {
            for caution in cautions {
                observer.report(&caution.words);
                in_short.push(caution.in_short);
            }
        };
        let slowness = self.slowness()?;
        let verdict = if slowness.is_some() { RIGHT_BUT_SLOW } else { PASSED };
        tell(Vec::from_iter(slowness));
        tell(Vec::from_iter(self.memory()));
        tell(format_cautions(&self.summary.format_issues, self.runner.target));
        tell(Vec::from_iter(self.unsteadiness()));
        tell(Vec::from_iter(self.java_class()));
        self.observer.progress("building it in other ways", 0, 1);
        tell(Vec::from_iter(self.with_sites_standard()?));
        if with_suite {
            tell(Vec::from_iter(self.without_online_judge()?));
            tell(Vec::from_iter(self.under_sanitizers()?));
        }
        Ok((verdict, in_short))
    }

    /// The site with the shortest time limit for this program, and that limit.
    fn strictest_in_time(&self) -> Option<(&'static Site, u64)> {
        let sites = self.runner.target.sites().filter(|site| self.runner.has_limits_of(site));
        sites.filter_map(|site| Some((site, site.seconds?))).min_by_key(|&(_, seconds)| seconds)
    }

    /// Two runs that share a core's hardware take up to twice the CPU time, which may cross the
    /// site's limit.
    fn time_slowest_alone(&mut self) -> Result<()> {
        let Some((_, seconds)) = self.strictest_in_time() else { return Ok(()) };
        let limit = Duration::from_secs(seconds);
        let slowest = &mut self.summary.slowest;
        let may_pass_alone =
            self.at_once > 1 && (limit..limit * 2).contains(&slowest.usage.cpu_time);
        if may_pass_alone
            && let Ok(pass) = self.runner.test(&slowest.mazes, self.runner.time_limit)?
        {
            slowest.usage = pass.usage;
        }
        Ok(())
    }

    fn slowness(&mut self) -> Result<Option<Caution>> {
        let PassedRun { name, mazes, usage } = &self.summary.slowest;
        let why = match self.strictest_in_time() {
            Some((site, seconds)) if usage.cpu_time > Duration::from_secs(seconds) => {
                format!("{} allows {}", site.title, count(seconds, "second"))
            }
            None if usage.cpu_time > SLOW => "compare that with the judge's limit".to_owned(),
            _ => return Ok(None),
        };
        let mut words = format!("{RIGHT_BUT_SLOW}: {why}. That run was on {name}.");
        let mut in_short = format!("a run took {:.1} s", usage.cpu_time.as_secs_f64());
        let failure = Failure {
            kind: FailureKind::TimeOut,
            detail: String::new(),
            case: None,
            usage: *usage,
        };
        let witness = Witness { mazes: mazes.clone(), failure };
        if let Some(cause) = explain_slowness(&mut Inquiry::new(&mut self.runner, &witness))? {
            words += &format!("\n{}", cause.describe(self.runner.judge()));
            in_short.extend(cause.in_short().map(|cause| format!(", {cause}")));
        }
        Ok(Some(Caution { in_short, words }))
    }

    fn memory(&self) -> Option<Caution> {
        let used = self.summary.peak_memory;
        let limits = self.runner.target.sites().filter_map(|site| Some((site, site.megabytes?)));
        let exceeded = limits.filter(|&(_, megabytes)| used > (megabytes << 20));
        let (site, most) = exceeded.min_by_key(|&(_, most)| most)?;
        let more = if self.runner.has_limits_of(site) {
            ""
        } else {
            " for compiled programs, and more for this language"
        };
        let words = format!("Note: {} allows {most} MB{more}.", site.title);
        Some(Caution { in_short: format!("{} MiB of memory", used >> 20), words })
    }

    fn unsteadiness(&self) -> Option<Caution> {
        let words = format!(
            "One run failed while others were going ({}), and passed when it was repeated alone. \
             Unless its runs share a file, look for uninitialised memory or randomness.",
            self.failed_in_parallel?.title().to_lowercase()
        );
        Some(Caution { in_short: "unsteady".to_owned(), words })
    }

    fn java_class(&self) -> Option<Caution> {
        let submission = &self.runner.program.submission;
        submission.language().filter(|language| language.name == "Java")?;
        let site = self.runner.target.sites().find(|site| site.needs_main_class)?;
        let class = JavaSource::of(&submission.source_code()?.text).main_class;
        let class = class.filter(|class| class != "Main")?;
        let words = format!(
            "Note: {} starts a class Main with no package, and this program starts in {class}.",
            site.title
        );
        Some(Caution {
            in_short: format!("{} needs a class Main with no package", site.title),
            words,
        })
    }

    /// Whether it passes only because `ONLINE_JUDGE` is defined, where a site may not define it.
    fn without_online_judge(&self) -> Result<Option<Caution>> {
        let runner = &self.runner;
        let submission = &runner.program.submission;
        let Some(site) = runner.target.sites().find(|site| site.defines_online_judge != Some(true))
        else {
            return Ok(None);
        };
        let Some(source) = submission.source_code() else { return Ok(None) };
        let lines = source.lines_with(|token| token.text == "ONLINE_JUDGE");
        let Some((line, _)) = lines.first() else { return Ok(None) };
        if !submission.is_built() || !runner.build_options().defines_online_judge() {
            return Ok(None);
        }
        let options = BuildOptions { omits_online_judge: true, ..runner.build_options() };
        let passes = match runner.rebuilt(options) {
            Ok(mut rebuilt) => {
                rebuilt.test(&plain_mazes(runner.judge())[..1], runner.brisk_limit())?.is_ok()
            }
            Err(error) if error.is::<CompileError>() => false,
            Err(error) => return Err(error),
        };
        if passes {
            return Ok(None);
        }
        let does = if site.defines_online_judge.is_some() { "does not" } else { "may not" };
        let words = format!(
            "Note: it fails unless ONLINE_JUDGE is defined, and {} {does} define that.\n{} asks for it{}",
            site.title,
            line.place,
            indented(&line.code)
        );
        Ok(Some(Caution { in_short: format!("needs ONLINE_JUDGE, {}", line.place), words }))
    }

    /// Whether the one site that it can be for would refuse to build it.
    fn with_sites_standard(&self) -> Result<Option<Caution>> {
        let runner = &self.runner;
        let Some(site) = runner.target.only_site() else { return Ok(None) };
        let Some(language) = runner.program.submission.language() else { return Ok(None) };
        let Some(standard) = language.option_in(site.standards) else { return Ok(None) };
        let options = BuildOptions { standard: Some(standard), ..runner.build_options() };
        let error = match runner.rebuilt(options) {
            Ok(_) => return Ok(None),
            Err(error) if error.is::<UnknownStandard>() => return Ok(None),
            Err(error) => error.downcast::<CompileError>()?,
        };
        let standard = standard.split(' ').next().unwrap_or(standard);
        let words = format!(
            "Note: {} builds {} with {standard}, and with that it does not compile:{}",
            site.title,
            language.name,
            indented(&error.first_error().unwrap_or_default())
        );
        Ok(Some(Caution { in_short: format!("does not compile with {standard}"), words }))
    }

    /// A read out of bounds may be harmless here, and crash at a judge.
    fn under_sanitizers(&self) -> Result<Option<Caution>> {
        if !Tracer::has_sanitizers(&self.runner) {
            return Ok(None);
        }
        let Some(tracer) = Tracer::new(&self.runner)? else { return Ok(None) };
        let judge = self.runner.judge();
        let mut mazes = edge_shapes(judge);
        // These two are quick too, and find an array with no room to spare.
        let longest_lines = Extreme::longest_lines()
            .map(|extreme| extreme.at(judge, judge.longest_side(), self.seed));
        mazes.splice(1..1, longest_lines);
        let stages = stages(judge, self.seed, 4 * SANITIZER_RUNS);
        mazes.extend(stages.into_iter().flat_map(|(_, mazes)| mazes));
        let mazes = self.runner.gradable(mazes);
        for batch in mazes.chunks(self.runner.batch_size()).take(SANITIZER_RUNS) {
            let traces = tracer.trace(batch, SANITIZER_LIMIT)?;
            let Some((line, what)) = traces.into_iter().next() else { continue };
            let mut alone = None;
            for maze in batch {
                let traces = tracer.trace(std::slice::from_ref(maze), SANITIZER_LIMIT)?;
                if traces.iter().any(|(traced, _)| *traced == line) {
                    alone = Some(maze);
                    break;
                }
            }
            let in_short = format!("the sanitizers object to {}", line.place);
            let evidence = Evidence::Line(line, LineReason::Sanitizer(what)).describe(judge);
            let input = describe_input(alone, |maze| judge.input(std::slice::from_ref(maze)));
            let words = format!(
                "Note: it passes here, and may crash at a judge.\n{evidence}\nThat was {input}"
            );
            return Ok(Some(Caution { in_short, words }));
        }
        Ok(None)
    }
}

fn describe_input(maze: Option<&Maze>, write: impl Fn(&Maze) -> String) -> String {
    match maze {
        Some(maze) if Witness::can_print(maze) => {
            format!("on this input:\n\n{}", write(maze).trim_end())
        }
        Some(maze) => format!("on a maze of {}.", maze.size()),
        None => "in a run of several cases.".to_owned(),
    }
}

/// For each of the `issues` of a program that passed, the sites that would or may refuse it.
pub fn format_cautions(issues: &[FormatIssue], target: Target) -> Vec<Caution> {
    let caution = |issue: &FormatIssue| {
        let site = target.sites().find(|site| issue.is_refused_by(site) != Some(false))?;
        let would = if issue.is_refused_by(site).is_some() { "would" } else { "may" };
        let words = format!("Note: it {}, which {} {would} refuse.", issue.describe(), site.title);
        Some(Caution { in_short: format!("{} {would} refuse its white space", site.title), words })
    };
    issues.iter().filter_map(caution).collect()
}
