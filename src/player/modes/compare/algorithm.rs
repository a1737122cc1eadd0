//! An algorithm, or a known mistake, as the rival.

use crate::maze::Pos;
use crate::player::action::ActionError;
use crate::player::modes::notes;
use crate::player::session::Session;
use crate::scene::view::{
    Board, Content, Horizon, Mark, Outline, Parts, Phrase, Priority, Program, Strip, Tone, View,
};
use crate::scene::{
    Analysis, Comparison, Extras, Moment, Narrator, Scene, StepUnit, Stride, sentence,
};
use crate::search::{Algorithm, Code, Counters, Fault, Method, Replay, Side, Trace, Verdict};

/// Whether what differs is the queue itself, so that the two step by entries and not by minutes.
fn goes_by_entries(rival: &'static Algorithm, session: &Session) -> bool {
    // With fire, a mistake shows in the minutes. With none, it shows only in the queue.
    let misuses_queue = rival.has_stack(Side::Joe) || rival.has(Fault::MarksOnTake);
    rival.method == Method::DepthFirst || misuses_queue && !session.maze().has_fire()
}

pub fn outline<'a>(
    rival: &'static Algorithm,
    shows_code: bool,
    session: &'a Session,
) -> Outline<'a> {
    let has_queues = goes_by_entries(rival, session);
    let caption = &session.file.slide;
    Outline {
        parts: Parts::Pair { captions: if has_queues { 3 } else { 2 }, has_program: shows_code },
        headline: &caption.question,
        explanation: &caption.answer,
        tiles: Some(if has_queues || !session.maze().has_fire() {
            &[Side::Joe]
        } else {
            &Side::BOTH
        }),
        has_timeline: !has_queues,
        ..Outline::PLAIN
    }
}

pub fn extras(rival: &'static Algorithm, session: &Session) -> Extras {
    Extras { rival: Some(rival), trace: goes_by_entries(rival, session), ..Extras::default() }
}

/// Returns its cell.
pub fn go_to_difference(session: &mut Session) -> Result<Pos, ActionError> {
    let first = first_difference(session.analysis()?);
    if session.hides_future() && first.is_none_or(|(at, _)| at > session.playback.position) {
        return Err("The two have not differed so far.".into());
    }
    let (position, pos) = first.ok_or("There is no difference to go to.")?;
    session.playback.go_to(position as usize);
    Ok(pos)
}

/// The position at which the two first differ, and the cell.
fn first_difference(analysis: &Analysis) -> Option<(u32, Pos)> {
    let maze = &analysis.history.maze;
    let StepUnit::Entries([left, right]) = analysis.step_unit() else {
        let (_, difference) = analysis.comparison.as_ref()?.difference?;
        return Some((difference.minute, maze.pos(difference.cell)));
    };
    let taken = |trace: &Trace, entries: u32| trace.op(trace.after_entries(entries) - 1).entry.cell;
    let mut both_last = 1..=left.entries().min(right.entries());
    let entries = both_last.find(|&entries| taken(left, entries) != taken(right, entries))?;
    Some((entries, maze.pos(taken(right, entries))))
}

pub fn fill<'a>(
    shows_code: bool,
    session: &'a Session,
    analysis: &'a Analysis,
    view: &mut View<'a>,
) {
    let Some(comparison) = &analysis.comparison else { return };
    let Some(rivals_scene) = analysis.rivals_scene(session.playback.position) else { return };
    view.boards[1].picture.replace_scene(rivals_scene);
    let algorithms = [analysis.query.algorithm, comparison.algorithm];
    for (index, board) in view.boards.iter_mut().enumerate() {
        let algorithm = algorithms[index];
        board.title = Phrase::title(algorithm, session.maze());
        if session.is_at_end() {
            board.picture.repeats = comparison.extra_work().map(|repeats| &repeats[index]);
        }
        board.verdict = board.picture.scene.verdict();
        let answer =
            board.picture.scene.history.and_then(|history| history.run.outcome().minutes());
        let is_stopped = matches!(board.verdict, Some(Verdict::Stopped { .. }));
        if session.is_at_end()
            && algorithm.mistake.is_some()
            && !is_stopped
            && answer != analysis.true_answer
        {
            board.answer = Phrase::new(Tone::Bad, "wrong");
        }
        match board.picture.scene.replay {
            Some(replay) => fill_by_entries(board, replay),
            None => {
                fill_by_minutes(board, algorithm, comparison, comparison.counters[index], session)
            }
        }
    }
    if shows_code {
        let [firsts, rivals] = algorithms.map(|algorithm| Code::of(algorithm, session.maze()));
        let title = Phrase::title(comparison.algorithm, session.maze());
        view.program = Some(Program { title, code: rivals.compared_with(&firsts), running: None });
    }

    notes::add_letters(view);
    notes::add_caption(session, Priority::High, view);
    let finding = match view.boards[1].picture.repeats {
        Some(repeats) => sentence::repeats(repeats, session.maze(), comparison.algorithm.name),
        None => finding(session, analysis, comparison),
    };
    let priority = if session.explains() { Priority::Middle } else { Priority::Vital };
    view.say(priority, Tone::Strong, finding);
    // The verdict has taken its place under the maze.
    if view.boards[1].verdict.is_some() && analysis.counts_minutes() {
        view.add(Priority::Low, Content::Words(Phrase::faulty_line(comparison.algorithm)));
    }
}

/// What there is to say of the two so far.
fn finding(session: &Session, analysis: &Analysis, comparison: &Comparison) -> String {
    let maze = session.maze();
    let names =
        [analysis.query.algorithm, comparison.algorithm].map(|algorithm| algorithm.name_on(maze));
    match analysis.step_unit() {
        StepUnit::Entries(_) if session.is_at_end() => {
            sentence::routes(&analysis.history, &comparison.rival, names)
        }
        StepUnit::Entries(_) if maze.has_fire() => sentence::CAN_MISS.to_owned(),
        StepUnit::Entries(_) => match analysis.rivals_scene(session.playback.position) {
            Some(scene) if scene.verdict().is_some() => {
                format!("The {} search has ended.", names[1])
            }
            Some(scene @ Scene { replay: Some(replay), .. }) if session.playback.position > 0 => {
                let told =
                    Narrator { maze, graph: None, replay }.tell(Moment::of(&scene, Stride::Turn));
                format!("In {}: {told}", names[1])
            }
            _ => String::new(),
        },
        _ => {
            let so_far = session.hides_future().then(|| session.minute());
            sentence::comparison(&analysis.history, comparison, so_far)
        }
    }
}

fn fill_by_entries<'a>(board: &mut Board<'a>, replay: Replay<'a>) {
    let moment = Moment::of(&board.picture.scene, Stride::Turn);
    if moment.op().is_some_and(|op| op.entry.side == Side::Joe) {
        board.picture.show_moment(moment);
    }
    // The fire's entries are not in the strip, so they are not counted.
    board.queues.extend(Strip::of(&board.picture, "", Some(Side::Joe)));
    let waiting = board.queues.iter().map(|strip| strip.entries.len() as u64).sum::<u64>();
    let enqueues = replay.joined(Side::Joe) as u64;
    board.tally = Phrase::default().counters(Counters { dequeues: enqueues - waiting, enqueues });
}

fn fill_by_minutes(
    board: &mut Board<'_>,
    algorithm: &Algorithm,
    comparison: &Comparison,
    totals: Counters,
    session: &Session,
) {
    if session.question.is_asked() {
        board.picture.horizon = Horizon::Now;
    }
    board.remark = Phrase::faulty_line(algorithm);
    if let Some((_, difference)) = comparison.difference
        && (!session.hides_future() || difference.minute <= session.minute())
    {
        board.picture.marks.push((session.maze().pos(difference.cell), Mark::Difference));
    }
    let ended = board.picture.scene.minute;
    // With passes, work does not go by the maze's minutes, so the counters are the whole search's.
    // They would not fit a picture that keeps the fire's later minutes back.
    if ended < session.minute() && session.question.is_asked() {
        board.tally = Phrase::new(Tone::Quiet, format!("ended at minute {ended}"));
    } else if ended < session.minute() {
        board.tally =
            Phrase::new(Tone::Quiet, format!("ended at minute {ended}: ")).counters(totals);
    } else if !session.hides_future() {
        board.tally = Phrase::new(Tone::Quiet, "in all: ").counters(totals);
    }
}
