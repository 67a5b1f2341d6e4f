//! Closures, readers and writers that C calls, when they stop, fail or panic.

use std::cell::Cell;
use std::error::Error as _;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, panic_any};
use std::rc::Rc;

use baseball::*;

use crate::{matchup, refusal};

const GAMES: &[u8] = include_bytes!("../../examples/data/games.in");

/// A reader and writer that does what its closure says.
struct Device<F>(F);

impl<F: FnMut() -> io::Result<usize>> Read for Device<F> {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0()
    }
}

impl<F: FnMut() -> io::Result<usize>> Write for Device<F> {
    fn write(&mut self, _: &[u8]) -> io::Result<usize> {
        self.0()
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

type Behavior = fn() -> io::Result<usize>;

/// Every call that takes a reader or a writer.
const TRANSFERS: [fn(Behavior) -> Result<()>; 3] = [
    |device| TeamFile::read(Device(device)).map(drop),
    |device| {
        let mut games = GamesReader::new(Device(device), Strictness::Lenient, None)?;
        games.next().unwrap().map(drop)
    },
    |device| write_report(&matchup("mlb"), 1, Device(device)).map(drop),
];

#[track_caller]
fn assert_resumes_panic<T>(call: impl FnOnce() -> T) {
    let payload = catch_unwind(AssertUnwindSafe(call)).err().expect("a panic");
    assert_eq!(payload.downcast_ref(), Some(&42));
}

#[test]
fn an_io_error_is_the_source() {
    for transfer in TRANSFERS {
        let error = transfer(|| Err(io::ErrorKind::BrokenPipe.into())).unwrap_err();
        let source: &io::Error = error.source().unwrap().downcast_ref().unwrap();
        assert_eq!(
            (error.kind(), source.kind()),
            (ErrorKind::Io, io::ErrorKind::BrokenPipe)
        );
    }
}

#[test]
fn a_panic_in_a_reader_or_writer_goes_on_in_rust() {
    for transfer in TRANSFERS {
        assert_resumes_panic(|| transfer(|| panic_any(42)));
    }
}

#[test]
fn a_reader_that_overstates_its_count_is_not_believed() {
    assert_eq!(
        refusal(TeamFile::read(Device(|| Ok(1 << 30)))),
        ErrorKind::Io
    );
}

#[test]
fn an_interrupted_read_is_tried_again() {
    let mut answers = [Err(io::ErrorKind::Interrupted.into()), Ok(0)].into_iter();
    let input = Device(|| answers.next().unwrap()).chain(GAMES);
    let games = GamesReader::new(input, Strictness::Strict, None).unwrap();
    assert_eq!(games.map(Result::unwrap).count(), 1);
}

#[test]
fn a_games_reader_owns_its_input() {
    let token = Rc::new(());
    let held = Rc::clone(&token);
    let input = Device(move || Ok(Rc::weak_count(&held)));
    let games = GamesReader::new(input, Strictness::Lenient, None).unwrap();
    assert_eq!(Rc::strong_count(&token), 2);
    drop(games);
    assert_eq!(Rc::strong_count(&token), 1);
}

#[test]
fn progress_is_heard_on_the_calling_thread() -> Result<()> {
    let (caller, mut heard) = (std::thread::current().id(), Vec::new());
    let mut job = Job::new();
    job.set_threads(2)?;
    job.set_progress(|done, total| {
        heard.push((std::thread::current().id(), done <= total));
        ControlFlow::Continue(())
    });
    Batch::new(&matchup("mlb"), 1, 200_000).run(Some(&mut job))?;
    drop(job);
    heard.dedup();
    assert_eq!(heard, [(caller, true)]);
    Ok(())
}

#[test]
fn long_calls_stop_and_resume_panics() -> Result<()> {
    let matchup = matchup("mlb");
    let (team, rules) = (matchup.team(Side::Away), matchup.rules());
    let dice_rules = dice::Rules::new("classic")?;
    type LongCall<'a> = &'a dyn Fn(Option<&mut Job<'_>>) -> Result<()>;
    let calls: [LongCall<'_>; 4] = [
        &|job| Batch::new(&matchup, 1, u64::MAX).run(job).map(drop),
        &|job| Forecast::new(&matchup, None, job).map(drop),
        &|job| Search::new(team, rules)?.run(job).map(drop),
        &|job| dice::Solver::new(&dice_rules, dice::Strategy::Optimal, job).map(drop),
    ];
    let panics = Cell::new(false);
    let mut job = Job::new();
    job.set_threads(2)?;
    job.set_progress(|_, _| {
        if panics.get() {
            panic_any(42)
        } else {
            ControlFlow::Break(())
        }
    });
    for call in calls {
        panics.set(true);
        assert_resumes_panic(|| call(Some(&mut job)));
        panics.set(false);
        assert_eq!(refusal(call(Some(&mut job))), ErrorKind::Cancelled);
    }
    Ok(())
}
