//! One flat space of addresses, in which each buffer and variable is far from all others.

use std::collections::HashMap;

use lanemath_link::assembly::{Module, Space};

use crate::Fault;

/// Where a thread's own memory starts: PTX's local memory, and AMD's scratch.
pub const PRIVATE: u64 = 1 << 48;
/// Where a block's memory starts.
pub const SHARED: u64 = 2 << 48;
/// The address of the first instruction. Each takes up one address.
pub const CODE: u64 = 0x7fff << 32;

/// What memory and registers hold before they are written, so that nothing can rely on it.
pub const UNDEFINED: u8 = 0xcd;

const MOST_PRIVATE_OR_SHARED: usize = 1 << 24;

#[derive(Clone, Debug, Default)]
pub struct Memory {
    regions: Vec<Vec<u8>>,
    pub shared: Vec<u8>,
    pub private: Vec<u8>,
}

/// The address of each function and variable. A shared variable's is from the start of [`SHARED`].
pub type Symbols<'t> = HashMap<&'t str, u64>;

impl Memory {
    /// Lays out a module's data.
    pub fn of<'t>(module: &Module<'t>) -> (Self, Symbols<'t>) {
        let (mut memory, mut symbols) = (Self::default(), Symbols::new());
        let mut next = CODE;
        for function in &module.functions {
            symbols.insert(function.name, next);
            next += function.instructions.len() as u64 + 1;
        }
        let inner = module.functions.iter().flat_map(|function| &function.variables);
        let variables = Vec::from_iter(module.variables.iter().chain(inner));
        let mut shared_end = 0;
        for variable in &variables {
            match variable.space {
                Space::Global | Space::Constant => {
                    let mut bytes = variable.bytes.clone();
                    bytes.resize(variable.size, 0);
                    symbols.insert(variable.name, memory.add(bytes));
                }
                Space::Shared if variable.size > 0 => {
                    symbols.insert(variable.name, shared_end);
                    shared_end += variable.size.next_multiple_of(16) as u64;
                }
                Space::Shared | Space::Local | Space::Parameter | Space::Register => {}
            }
        }
        // What a launch adds to shared memory comes last.
        for variable in variables.iter().filter(|it| it.space == Space::Shared && it.size == 0) {
            symbols.insert(variable.name, shared_end);
        }
        for variable in &variables {
            for address in &variable.addresses {
                let target = symbols.get(address.symbol).copied().unwrap_or(0);
                let bytes = target.wrapping_add_signed(address.addend).to_le_bytes();
                memory.region(symbols[variable.name])[address.offset..][..address.bytes.len()]
                    .copy_from_slice(&bytes[address.bytes.clone()]);
            }
        }
        (memory, symbols)
    }

    /// Returns their address.
    pub fn add(&mut self, bytes: Vec<u8>) -> u64 {
        self.regions.push(bytes);
        (self.regions.len() as u64) << 32
    }

    /// What [`add`](Self::add) put at `address`.
    pub fn region(&mut self, address: u64) -> &mut Vec<u8> {
        &mut self.regions[(address >> 32) as usize - 1]
    }

    fn locate(&mut self, address: u64, size: usize) -> Option<(&mut Vec<u8>, usize)> {
        let offset = address as u32 as usize;
        let growing = match address >> 32 << 32 {
            PRIVATE => &mut self.private,
            SHARED => &mut self.shared,
            base => {
                return Some((
                    self.regions.get_mut(((base >> 32) as usize).checked_sub(1)?)?,
                    offset,
                ));
            }
        };
        if (growing.len()..MOST_PRIVATE_OR_SHARED).contains(&(offset + size)) {
            growing.resize(offset + size, UNDEFINED);
        }
        Some((growing, offset))
    }

    /// Up to eight bytes. Compilers widen loads within what is aligned, so this can pass the end.
    pub fn load(&mut self, address: u64, size: usize) -> Result<u64, Fault> {
        let found = self.locate(address, size);
        let (region, offset) = found
            .filter(|(region, offset)| offset + size <= region.len().next_multiple_of(16))
            .ok_or_else(|| format!("it reads {address:#x}, which is outside all data"))?;
        let byte = |index| u64::from(*region.get(offset + index).unwrap_or(&UNDEFINED));
        Ok((0..size).fold(0, |value, index| value | byte(index) << (8 * index)))
    }

    /// The low `size` bytes of `value`.
    pub fn store(&mut self, address: u64, size: usize, value: u64) -> Result<(), Fault> {
        self.store_bytes(address, &value.to_le_bytes()[..size])
    }

    pub fn store_bytes(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        let found = self.locate(address, bytes.len());
        let place = found.and_then(|(region, offset)| region.get_mut(offset..offset + bytes.len()));
        place
            .map(|place| place.copy_from_slice(bytes))
            .ok_or_else(|| format!("it writes {address:#x}, which is outside all data"))
    }
}
