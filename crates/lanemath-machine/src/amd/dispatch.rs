//! What a kernel finds in its registers and arguments when it starts, as LLVM's "User Guide for
//! AMDGPU Backend" describes it.

use std::collections::HashMap;

use lanemath_link::assembly::Function;

use super::Processor;
use super::lane::*;
use crate::launch::Position;
use crate::memory::{Memory, PRIVATE, SHARED};
use crate::program::Launch;

/// Stands for the last word of the buffer descriptor of scratch memory.
pub const SCRATCH_DESCRIPTOR: u32 = 0x5c7a_7c40;

pub struct Kernel {
    pub entry: u64,
    processor: Processor,
    directives: HashMap<String, u32>,
    /// The kind, offset and size of each.
    arguments: Vec<(String, usize, usize)>,
}

impl Kernel {
    pub(super) fn of(function: &Function, entry: u64, processor: Processor) -> Self {
        let directives = (function.directives.iter())
            .filter_map(|&(name, _)| Some((name.into(), function.directive(name)? as u32)))
            .collect();
        let arguments = function.arguments.iter().map(|it| (it.kind.into(), it.offset, it.size));
        Self { entry, processor, directives, arguments: arguments.collect() }
    }

    fn directive(&self, name: &str) -> u32 {
        self.directives.get(name).copied().unwrap_or(0)
    }

    pub fn argument_sizes(&self) -> Vec<usize> {
        let explicit = self.arguments.iter().filter(|(kind, ..)| !kind.starts_with("hidden_"));
        explicit.map(|&(_, _, size)| size).collect()
    }

    fn argument_bytes(&self, launch: &Launch) -> Vec<u8> {
        let mut bytes = vec![0; self.directive("kernarg_size") as usize + 64];
        let (grid, mut explicit) = (launch.grid, launch.arguments.iter());
        for (kind, offset, size) in &self.arguments {
            let place = &mut bytes[*offset..][..*size];
            let Some(hidden) = kind.strip_prefix("hidden_") else {
                place.copy_from_slice(explicit.next().expect("their sizes were compared"));
                continue;
            };
            let axis = |name| ["x", "y", "z"].iter().position(|it| *it == name).unwrap_or(0);
            let value = match hidden.rsplit_once('_') {
                Some(("block_count", name)) => grid.blocks[axis(name)].into(),
                Some(("group_size", name)) => grid.threads[axis(name)].into(),
                Some(("grid", "dims")) => 3,
                Some(("private", "base")) => PRIVATE >> 32,
                Some(("shared", "base")) => SHARED >> 32,
                // Offsets and remainders, and services that there are none of.
                _ => 0,
            };
            place.iter_mut().zip(value.to_le_bytes()).for_each(|(place, byte)| *place = byte);
        }
        bytes
    }

    /// The state that all of a launch's waves start from.
    pub fn dispatch(&self, launch: &Launch, memory: &mut Memory) -> Lane {
        let arguments = memory.add(self.argument_bytes(launch));
        let ([x, y, z], blocks) = (launch.grid.threads, launch.grid.blocks);
        let mut packet = [0; 16];
        packet[..6].copy_from_slice(&[
            3 << 16,
            y << 16 | x,
            z,
            x * blocks[0],
            y * blocks[1],
            z * blocks[2],
        ]);
        let packet = memory.add(bytemuck::cast_slice(&packet).into());
        let pointer = |address: u64| vec![address as u32, (address >> 32) as u32];
        let user_registers = [
            ("private_segment_buffer", vec![0, 0, 0, SCRATCH_DESCRIPTOR]),
            ("dispatch_ptr", pointer(packet)),
            ("queue_ptr", pointer(0)),
            ("kernarg_segment_ptr", pointer(arguments)),
            ("dispatch_id", pointer(0)),
            ("flat_scratch_init", pointer(0)),
            ("private_segment_size", vec![self.directive("private_segment_fixed_size")]),
        ];
        let wanted = user_registers
            .iter()
            .filter(|(name, _)| self.directive(&format!("user_sgpr_{name}")) == 1);
        let mut registers = Box::new([UNDEFINED_WORD; REGISTERS]);
        registers
            .iter_mut()
            .zip(wanted.flat_map(|(_, words)| words))
            .for_each(|(to, from)| *to = *from);

        // From gfx12 on, neither of the last two can be chosen.
        let flag = |name| self.directives.get(name).copied().unwrap_or(1);
        let mode = self.directive("float_round_mode_32") << ROUND
            | self.directive("float_round_mode_16_64") << (ROUND + 2)
            | self.directive("float_denorm_mode_32") << DENORM
            | self.directive("float_denorm_mode_16_64") << (DENORM + 2)
            | flag("dx10_clamp") << DX10_CLAMP
            | flag("ieee_mode") << IEEE;
        let wave_size = if self.directive("wavefront_size32") == 1 { 32 } else { 64 };
        let (approximations, other_lanes) = (launch.approximations, HashMap::new());
        let mut lane = Lane { registers, scc: false, mode, wave_size, approximations, other_lanes };
        lane.set_pair(EXEC, 1);
        lane
    }

    pub fn lane(&self, first: &Lane, Position { block, thread, .. }: Position) -> Lane {
        const AXES: [&str; 3] = [
            "system_sgpr_workgroup_id_x",
            "system_sgpr_workgroup_id_y",
            "system_sgpr_workgroup_id_z",
        ];
        let mut lane = first.clone();
        let registers = &mut lane.registers;
        let wanted = AXES.into_iter().zip(block).filter(|(name, _)| self.directive(name) == 1);
        let system_registers = &mut registers[self.directive("user_sgpr_count") as usize..];
        system_registers
            .iter_mut()
            .zip(wanted)
            .for_each(|(register, (_, index))| *register = index);
        if self.processor.generation >= 12 {
            registers[TTMP + 9] = block[0];
            registers[TTMP + 7] = block[2] << 16 | block[1];
        }
        if self.processor.packs_indices {
            registers[VECTOR] = thread[2] << 20 | thread[1] << 10 | thread[0];
        } else {
            registers[VECTOR..VECTOR + 3].copy_from_slice(&thread);
        }
        lane
    }
}
