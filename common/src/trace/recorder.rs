//! Puts the events of a search and the changes to its grid in one sequence.
//!
//! A grid learns what was written to it only at its next access, so later events wait behind
//! that write until then.

use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Event, Narrator};
use crate::replay::Step;
use crate::{Access, Cell, Grid, Observer, Stop};

#[derive(Default)]
struct Queue {
    /// Each with its source line.
    ready: Vec<(u32, Event)>,
    unseen_write: Option<(u32, Cell)>,
    behind_write: Vec<(u32, Event)>,
    closed: bool,
}

#[derive(Clone, Default)]
struct SharedQueue(Arc<Mutex<Queue>>);

impl SharedQueue {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

type OnStep<'a> = Box<dyn FnMut(Step) -> Result<(), Stop> + 'a>;

pub(crate) struct Recorder<'a> {
    queue: SharedQueue,
    narrator: Box<dyn Narrator + 'a>,
    on_step: OnStep<'a>,
    had_enough: bool,
}

impl<'a> Recorder<'a> {
    /// Hands each step to `on_step`, until that answers [`Stop`].
    pub fn new(
        narrator: Box<dyn Narrator + 'a>,
        on_step: impl FnMut(Step) -> Result<(), Stop> + 'a,
    ) -> Self {
        Self {
            queue: SharedQueue::default(),
            narrator,
            on_step: Box::new(on_step),
            had_enough: false,
        }
    }

    pub fn watch(&self, grid: &mut Grid<bool>) {
        grid.observe(Box::new(Watcher { queue: self.queue.clone(), cols: grid.cols() }));
    }

    pub fn record(&mut self, line: u32, event: Event) -> Result<(), Stop> {
        let mut queue = self.queue.lock();
        if queue.closed {
            return Err(Stop);
        }
        match queue.unseen_write {
            Some(_) => queue.behind_write.push((line, event)),
            None => queue.ready.push((line, event)),
        }
        drop(queue);
        self.flush()
    }

    /// Ignores all further events: leaving a stopped search is not part of the algorithm.
    pub fn close(&self) {
        self.queue.lock().closed = true;
    }

    /// Hands on every step that is known. Once the watched grid is dropped, that is all of them.
    pub fn flush(&mut self) -> Result<(), Stop> {
        if self.had_enough {
            return Err(Stop);
        }
        let mut steps = Vec::new();
        for (line, event) in mem::take(&mut self.queue.lock().ready) {
            self.narrator.narrate(line, event, &mut steps);
        }
        steps.into_iter().try_for_each(&mut self.on_step).inspect_err(|Stop| {
            self.had_enough = true;
            self.close();
        })
    }
}

struct Watcher {
    queue: SharedQueue,
    cols: usize,
}

impl Observer<bool> for Watcher {
    fn before(&self, access: Access, values: &[bool]) {
        let queue = &mut *self.queue.lock();
        if let Some((line, (row, col))) = queue.unseen_write.take() {
            queue.ready.push((line, Event::Write((row, col), values[row * self.cols + col])));
            queue.ready.append(&mut queue.behind_write);
        }
        if let (Access::Write { cell, line }, false) = (access, queue.closed) {
            queue.unseen_write = Some((line, cell));
        }
    }
}
