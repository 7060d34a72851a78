//! Decoded instructions, and the loop that runs them.

use std::mem;

use lanemath_link::assembly::{Function, Instruction};

use crate::launch::{Position, indices};
use crate::memory::{CODE, Memory};
use crate::{Error, Fault, Grid};

/// A thread that runs longer is taken to be in an endless loop.
const MOST_STEPS: u64 = 200_000_000;

/// What follows an instruction.
pub enum Flow {
    Next,
    /// To the instruction at this address.
    Jump(u64),
    Barrier,
    Exit,
}

/// What an instruction does to a lane of type `L`.
pub type Step<L> = Box<dyn Fn(&mut L, &mut Memory) -> Result<Flow, Fault> + Send + Sync>;

/// A step that only changes the lane.
pub fn simple<L>(change: impl Fn(&mut L) + Send + Sync + 'static) -> Result<Step<L>, Fault> {
    Ok(Box::new(move |lane, _| {
        change(lane);
        Ok(Flow::Next)
    }))
}

/// All functions of a module, end to end, each with one step more than it has instructions.
pub struct Code<L> {
    /// Each with its line. What cannot be decoded fails when it is reached.
    steps: Vec<(Result<Step<L>, Fault>, usize)>,
}

struct Thread<L> {
    lane: L,
    next: u64,
    private: Vec<u8>,
}

impl<L> Code<L> {
    pub fn new() -> Self {
        Self { steps: Vec::new() }
    }

    /// `decode` gets each instruction and its index. `last` follows them.
    pub fn append<'t>(
        &mut self,
        function: &Function<'t>,
        mut decode: impl FnMut(&Instruction<'t>, usize) -> Result<Step<L>, Fault>,
        last: Result<Step<L>, Fault>,
    ) {
        let instructions = function.instructions.iter().enumerate();
        self.steps.extend(instructions.map(|(index, it)| (decode(it, index), it.line)));
        self.steps.push((last, function.line));
    }

    /// The line of each instruction that could not be decoded, and why.
    pub fn unknown(&self) -> Vec<(usize, &str)> {
        let faults = self.steps.iter().map(|(step, line)| Some((*line, &**step.as_ref().err()?)));
        faults.flatten().collect()
    }

    /// Runs every thread from the address `entry`. `start` makes each one's lane.
    pub fn run(
        &self,
        entry: u64,
        grid: Grid,
        memory: &mut Memory,
        start: impl Fn(Position, &mut Memory) -> L,
    ) -> Result<(), Error> {
        for block in indices(grid.blocks) {
            memory.shared.clear();
            let mut waiting = Vec::new();
            for thread in indices(grid.threads) {
                let lane = start(Position { grid, block, thread }, memory);
                let thread = Thread { lane, next: entry, private: mem::take(&mut memory.private) };
                waiting.extend(self.resume(thread, memory)?);
            }
            while !waiting.is_empty() {
                for thread in mem::take(&mut waiting) {
                    waiting.extend(self.resume(thread, memory)?);
                }
            }
        }
        Ok(())
    }

    /// Returns the thread if it stopped at a barrier.
    fn resume(&self, thread: Thread<L>, memory: &mut Memory) -> Result<Option<Thread<L>>, Error> {
        let Thread { mut lane, mut next, private } = thread;
        memory.private = private;
        let mut line = 0;
        let failed = |line, reason| Error::Instruction { line, text: String::new(), reason };
        for _ in 0..MOST_STEPS {
            let found = self.steps.get(next.wrapping_sub(CODE) as usize);
            let (step, at) = found.ok_or_else(|| failed(line, format!("{next:#x} is not code")))?;
            (line, next) = (*at, next + 1);
            let flow = step.as_ref().map_err(Clone::clone).and_then(|step| step(&mut lane, memory));
            match flow.map_err(|reason| failed(line, reason))? {
                Flow::Next => {}
                Flow::Jump(address) => next = address,
                Flow::Barrier => {
                    return Ok(Some(Thread {
                        lane,
                        next,
                        private: mem::take(&mut memory.private),
                    }));
                }
                Flow::Exit => {
                    memory.private.clear();
                    return Ok(None);
                }
            }
        }
        Err(failed(line, "the thread does not end".into()))
    }
}

/// An instruction's modifiers, each of which its decoder must take.
pub struct Modifiers<'t>(pub Vec<&'t str>);

impl<'t> Modifiers<'t> {
    /// Takes the first that `meaning` knows.
    pub fn find<T>(&mut self, meaning: impl Fn(&'t str) -> Option<T>) -> Option<T> {
        let mut meanings = self.0.iter().enumerate();
        let (index, found) = meanings.find_map(|(index, word)| Some((index, meaning(word)?)))?;
        self.0.remove(index);
        Some(found)
    }

    pub fn take(&mut self, name: &str) -> bool {
        self.find(|word| (word == name).then_some(())).is_some()
    }

    /// Takes those that mean nothing to a single lane.
    pub fn ignore(&mut self, is_idle: impl Fn(&str) -> bool) {
        self.0.retain(|word| !is_idle(word));
    }

    pub fn none_left(&self) -> Result<(), Fault> {
        self.0.first().map_or(Ok(()), |word| Err(format!("the modifier `{word}` is not known")))
    }
}

/// The fault of an instruction that no decoder knows.
pub fn unknown<T>() -> Result<T, Fault> {
    Err("this instruction is not known".into())
}
