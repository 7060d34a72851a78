//! The state of one thread.

use std::collections::HashMap;
use std::sync::Arc;

use super::frame::{Layout, Place};
use crate::code::Flow;
use crate::launch::Position;
use crate::memory::{Memory, PRIVATE, UNDEFINED};
use crate::{Approximations, Fault};

const MOST_NESTED_CALLS: usize = 1000;

pub struct Lane {
    frame: Frame,
    callers: Vec<Caller>,
    position: Position,
    functions: Arc<HashMap<u64, Layout>>,
    pub approximations: Approximations,
    pub carry: bool,
}

struct Frame {
    registers: Vec<u64>,
    /// Its bounds in local memory.
    start: u64,
    end: u64,
}

struct Caller {
    frame: Frame,
    next: u64,
    /// Where the callee leaves each result, and where the caller wants it.
    results: Vec<(Place, Place)>,
}

/// Where an operand's value comes from.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    Register(usize),
    /// `!%p`.
    Negated(usize),
    Constant(u64),
    /// The local address of this part of the frame.
    Frame(u64),
    Special(fn(&Position) -> [u32; 3], usize),
}

impl Source {
    pub fn special(name: &str) -> Option<Self> {
        let (name, axis) = name.split_once('.')?;
        let read: fn(&Position) -> [u32; 3] = match name {
            "%tid" => |it| it.thread,
            "%ntid" => |it| it.grid.threads,
            "%ctaid" => |it| it.block,
            "%nctaid" => |it| it.grid.blocks,
            _ => return None,
        };
        Some(Self::Special(read, ["x", "y", "z"].iter().position(|it| *it == axis)?))
    }
}

impl Frame {
    fn new(layout: &Layout, start: u64) -> Self {
        let registers = vec![u64::from_le_bytes([UNDEFINED; 8]); layout.registers];
        Self { registers, start, end: start + layout.frame_size }
    }
}

impl Lane {
    pub fn new(
        layout: &Layout,
        position: Position,
        approximations: Approximations,
        functions: Arc<HashMap<u64, Layout>>,
    ) -> Self {
        let frame = Frame::new(layout, 0);
        Self { frame, callers: Vec::new(), position, functions, approximations, carry: false }
    }

    /// The bits above the operand's type are arbitrary.
    pub fn read(&self, source: Source) -> u64 {
        match source {
            Source::Register(index) => self.frame.registers[index],
            Source::Negated(index) => !self.frame.registers[index],
            Source::Constant(value) => value,
            Source::Frame(offset) => self.frame.start + offset,
            Source::Special(read, axis) => read(&self.position)[axis].into(),
        }
    }

    pub fn write(&mut self, register: usize, value: u64) {
        self.frame.registers[register] = value;
    }

    pub fn call(
        &mut self,
        memory: &mut Memory,
        callee: u64,
        [results, arguments]: &[Vec<Place>; 2],
        next: u64,
    ) -> Result<Flow, Fault> {
        let functions = self.functions.clone();
        let layout = functions.get(&callee).ok_or("it calls what is not a function")?;
        if (layout.results.len(), layout.parameters.len()) != (results.len(), arguments.len()) {
            return Err("the call does not suit its callee".into());
        }
        if self.callers.len() == MOST_NESTED_CALLS {
            return Err("the calls nest without end".into());
        }
        let values = self.gather(memory, arguments.iter().copied())?;
        let own = Frame::new(layout, self.frame.end);
        let frame = std::mem::replace(&mut self.frame, own);
        let results = layout.results.iter().copied().zip(results.iter().copied()).collect();
        self.callers.push(Caller { frame, next, results });
        self.scatter(memory, layout.parameters.iter().copied(), values)?;
        Ok(Flow::Jump(callee))
    }

    pub fn leave(&mut self, memory: &mut Memory) -> Result<Flow, Fault> {
        let Some(Caller { frame, next, results }) = self.callers.pop() else {
            return Ok(Flow::Exit);
        };
        let values = self.gather(memory, results.iter().map(|(from, _)| *from))?;
        self.frame = frame;
        self.scatter(memory, results.iter().map(|(_, to)| *to), values)?;
        Ok(Flow::Jump(next))
    }

    fn gather(
        &self,
        memory: &mut Memory,
        places: impl Iterator<Item = Place>,
    ) -> Result<Vec<Vec<u8>>, Fault> {
        let bytes = |place| match place {
            Place::Value(source) => Ok(self.read(source).to_le_bytes().into()),
            Place::Frame { offset, size } => (0..size as u64)
                .map(|index| Ok(memory.load(PRIVATE + self.frame.start + offset + index, 1)? as u8))
                .collect(),
        };
        places.map(bytes).collect()
    }

    fn scatter(
        &mut self,
        memory: &mut Memory,
        places: impl Iterator<Item = Place>,
        values: Vec<Vec<u8>>,
    ) -> Result<(), Fault> {
        for (place, mut bytes) in places.zip(values) {
            bytes.resize(place.size(), UNDEFINED);
            match place {
                Place::Value(Source::Register(index)) => {
                    self.write(index, bytemuck::pod_read_unaligned(&bytes));
                }
                Place::Value(_) => return Err("a result goes to what is not a register".into()),
                Place::Frame { offset, .. } => {
                    memory.store_bytes(PRIVATE + self.frame.start + offset, &bytes)?;
                }
            }
        }
        Ok(())
    }
}
