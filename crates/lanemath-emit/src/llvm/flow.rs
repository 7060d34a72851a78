//! Branches, and vectors that a loop works through on the stack.

use super::{Body, Type, Value};

/// How the name of each vector on the stack starts, by which `link` knows it.
#[doc(hidden)]
pub const LANES_ON_THE_STACK: &str = "__lanemath_lanes";

/// A vector on the stack.
pub(crate) struct Spilled {
    vector: Type,
    /// What holds a lane there. LLVM would pack integers of an odd width.
    element: Type,
    address: String,
}

impl Body<'_> {
    /// `usual`, or where `condition` holds what `otherwise` computes, which only then runs.
    pub fn unless(
        &mut self,
        condition: &Value,
        usual: &Value,
        otherwise: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        self.branch(condition, "", usual, otherwise)
    }

    /// [`unless`](Self::unless), for a `condition` that hardly ever holds.
    pub fn unless_rarely(
        &mut self,
        condition: &Value,
        usual: &Value,
        otherwise: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        self.module.has_rare_branch = true;
        self.branch(condition, ", !prof !0", usual, otherwise)
    }

    fn branch(
        &mut self,
        condition: &Value,
        weights: &str,
        usual: &Value,
        otherwise: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let (before, then, after) = (self.block.clone(), self.label("then"), self.label("join"));
        self.line(format!("br {condition}, label %{then}, label %{after}{weights}"));
        self.start_block(&then);
        let other = otherwise(self);
        let last = self.block.clone();
        self.line(format!("br label %{after}"));
        self.start_block(&after);
        let incoming = format!("[ {}, %{before} ], [ {}, %{last} ]", usual.name, other.name);
        self.instruction(&usual.ty, format!("phi {} {incoming}", usual.ty))
    }

    /// `scalar` in each of so many lanes.
    pub fn splat(&mut self, scalar: &Value, lanes: u32) -> Value {
        let one = self.vector(std::slice::from_ref(scalar));
        let (other, mask) = (Value::undefined(&one.ty), Type::I32.times(Some(lanes)));
        let shuffle = format!("shufflevector {one}, {other}, {mask} zeroinitializer");
        self.instruction(&scalar.ty.times(Some(lanes)), shuffle)
    }

    /// Room for a `vector`. Only the entry block may ask, or the stack would grow with each call.
    pub fn room_for(&mut self, vector: &Type) -> Spilled {
        let element = match vector.element() {
            Type::Int(bits) => Type::Int(bits.next_power_of_two().max(8)),
            float => float.clone(),
        };
        let space = self.platform().architecture.stack_address_space();
        let whole = element.times(vector.lanes());
        let address = format!("%{}", self.label(LANES_ON_THE_STACK));
        self.line(format!("{address} = alloca {whole}, align 16, addrspace({space})"));
        Spilled { vector: vector.clone(), element, address }
    }

    pub fn spill(&mut self, vector: &Value) -> Spilled {
        let room = self.room_for(&vector.ty);
        let whole = self.cast("zext", vector, &room.element.times(vector.ty.lanes()));
        self.line(format!("store {whole}, {} {}, align 16", self.stack(&whole.ty), room.address));
        room
    }

    pub fn reload(&mut self, from: &Spilled) -> Value {
        let whole = from.element.times(from.vector.lanes());
        let load = format!("load {whole}, {} {}, align 16", self.stack(&whole), from.address);
        let loaded = self.instruction(&whole, load);
        self.cast("trunc", &loaded, &from.vector)
    }

    pub fn read_lane(&mut self, from: &Spilled, index: &Value) -> Value {
        let place = self.place(from, index);
        let loaded = self.instruction(&from.element, format!("load {}, {place}", from.element));
        self.cast("trunc", &loaded, from.vector.element())
    }

    pub fn write_lane(&mut self, to: &Spilled, index: &Value, value: &Value) {
        let (value, place) = (self.cast("zext", value, &to.element), self.place(to, index));
        self.line(format!("store {value}, {place}"));
    }

    /// The address of a lane, as an operand.
    fn place(&mut self, of: &Spilled, index: &Value) -> String {
        let Spilled { vector, element, address } = of;
        let (whole, lane) = (self.stack(&element.times(vector.lanes())), self.stack(element));
        let first = self.instruction(element, format!("bitcast {whole} {address} to {lane}")).name;
        let offset = format!("getelementptr inbounds {element}, {lane} {first}, {index}");
        format!("{lane} {}", self.instruction(element, offset).name)
    }

    /// The type of a pointer to a `pointee` on the stack.
    fn stack(&self, pointee: &Type) -> String {
        let space = self.platform().architecture.stack_address_space();
        match self.options().typed_pointers {
            true => format!("{pointee} addrspace({space})*"),
            false => Type::Pointer(space).to_string(),
        }
    }
}
