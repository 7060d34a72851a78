//! Under `--strict`: making each atomic sum one IEEE 754 addition. Their order stays open.

use std::collections::HashMap;

use lanemath_emit::approximations::Hazard;
use lanemath_emit::platform::Fault;

use crate::Error;
use crate::analysis::listing::{AtomicSum, Listing};
use crate::analysis::modes;
use crate::kernel::Kernel;
use crate::llvm::{Builder, Call, Float, Function, Instruction, Opcode, Shape, Value};

/// 2⁻¹⁰⁰. Beside a term this large, a subnormal in memory is under half an ULP and no sum is
/// subnormal, so flushing changes nothing.
const LARGE_ENOUGH: &str = "0x39B0000000000000";

const GENERIC: u32 = 0;
const GLOBAL: u32 = 1;
const SHARED: u32 = 3;

/// Before the optimiser.
pub fn keep_subnormals(kernel: &Kernel) -> Result<(), Error> {
    for function in kernel.definitions() {
        function.remove_attribute(modes::UNSAFE_ATOMICS);
    }
    let sums = sums(kernel);
    sums.iter().for_each(|(sum, _)| sum.remove_metadata("amdgpu.ignore.denormal.mode"));
    let mut flushing = Vec::new();
    for (sum, form) in sums.iter().filter(|_| kernel.platform().suffers(Fault::AtomicSumFlushes)) {
        let may_flush = sum.ty() == kernel.context().single_type() && !form.subtracts;
        if may_flush && matches!(address_space(*sum), Some(GENERIC | GLOBAL)) {
            flushing.push((*sum, sum.operands(), ExactSum::of_instruction(*sum, form)));
        }
    }
    for call in kernel.module.functions().into_iter().flat_map(Function::calls) {
        let exact = ExactSum::of_intrinsic(kernel, call);
        flushing.extend(exact.map(|exact| (*call, call.arguments(), exact)));
    }

    let mut helpers = HashMap::new();
    for (sum, operands, exact) in flushing {
        if !helpers.contains_key(&exact) {
            helpers.insert(exact.clone(), exact.define(kernel, helpers.len())?);
        }
        sum.replace_with(Builder::before(&kernel.module, sum).call(helpers[&exact], &operands));
    }
    Ok(())
}

/// After the optimiser. The back end merges no sums whose address may differ between lanes.
pub fn keep_apart(kernel: &Kernel) {
    if kernel.platform().suffers(Fault::AtomicSumsMerged) {
        for (sum, _) in sums(kernel) {
            let is_merged = matches!(sum.ty().float(), Some(Float::F32 | Float::F64));
            if is_merged && matches!(address_space(sum), Some(GENERIC | GLOBAL | SHARED)) {
                sum.set_operand(0, Builder::before(&kernel.module, sum).opaque(sum.operands()[0]));
            }
        }
    }
}

fn sums<'c>(kernel: &Kernel<'c>) -> Vec<(Instruction<'c>, AtomicSum)> {
    let listing = std::cell::LazyCell::new(|| Listing::of(&kernel.module));
    let instructions = kernel.definitions().flat_map(Function::instructions);
    let updates = instructions.filter(|it| it.opcode() == Opcode::AtomicUpdate);
    updates.filter_map(|update| Some((update, listing.atomic_sum(update)?))).collect()
}

fn address_space(sum: Instruction) -> Option<u32> {
    match sum.operands()[0].ty().shape() {
        Shape::Pointer { address_space } => Some(address_space),
        _ => None,
    }
}

/// The text of a function that adds `%x` to memory, and returns what was there.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ExactSum {
    parameters: String,
    /// The sum that may flush.
    usual: String,
    /// The block `tiny` and those after it, which leave the result in `%previous`.
    tiny: String,
    declarations: String,
}

impl ExactSum {
    /// A tiny term is negated and subtracted, which PTX can only do in a loop of compare-and-swap.
    fn of_instruction(sum: Instruction, form: &AtomicSum) -> Self {
        let (pointer, ordering) = (sum.operands()[0].ty(), &form.ordering);
        let update = if form.is_volatile { "atomicrmw volatile" } else { "atomicrmw" };
        Self {
            parameters: format!("{pointer} %at, float %x"),
            usual: format!("{update} fadd {pointer} %at, float %x {ordering}"),
            tiny: format!(
                "%negated = fneg float %x
                %previous = {update} fsub {pointer} %at, float %negated {ordering}"
            ),
            declarations: String::new(),
        }
    }

    /// For a vendor's intrinsic that adds an `f32` to global memory. A tiny term takes a loop of the
    /// compare-and-swap that has the same address and scope.
    fn of_intrinsic<'c>(kernel: &Kernel<'c>, call: Call<'c>) -> Option<Self> {
        let (name, arguments, single) =
            (call.called().name(), call.arguments(), kernel.context().single_type());
        if call.ty() != single || Hazard::of_intrinsic(&name) != Some(Hazard::AtomicSum) {
            return None;
        }
        let parameter = |(index, argument): (usize, &Value<'c>)| match argument.ty() == single {
            true => "float %x".to_owned(),
            false => format!("{} %a{index}", argument.ty()),
        };
        let mut operands = Vec::from_iter(arguments.iter().enumerate().map(parameter));
        let parameters = operands.join(", ");
        let mut declarations = String::new();
        let mut call_of = |result: &str, name: &str, operands: &[String]| {
            let types = operands.iter().filter_map(|it| Some(it.rsplit_once(' ')?.0));
            declarations +=
                &format!("declare {result} @{name}({})\n", Vec::from_iter(types).join(", "));
            format!("call {result} @{name}({})", operands.join(", "))
        };

        let [guess, new] = ["i32 %guess", "i32 %new"].map(String::from);
        let swap = if let Some((family, _)) = name.split_once(".buffer.atomic.fadd") {
            // The last argument says how to use the caches, and must stay a constant.
            *operands.last_mut()? = format!("i32 {}", arguments.last()?.as_int()?);
            let name = format!("{family}.buffer.atomic.cmpswap.i32");
            format!("%seen = {}", call_of("i32", &name, &[&[new, guess], &operands[1..]].concat()))
        } else {
            address_space(*call).filter(|space| matches!(*space, GENERIC | GLOBAL))?;
            let word = arguments[0].ty().to_string().replace("float", "i32");
            let (cast, at) =
                (format!("%at = bitcast {} to {word}", operands[0]), format!("{word} %at"));
            match name.strip_prefix("llvm.nvvm.atomic.add.gen.f.") {
                Some(rest) => {
                    let (scope, pointer) = (rest.split('.').next()?, arguments[0].ty().suffix());
                    let name = format!(
                        "llvm.nvvm.atomic.cas.gen.i.{scope}.i32.{}",
                        pointer.replace("f32", "i32")
                    );
                    format!("{cast}\n%seen = {}", call_of("i32", &name, &[at, guess, new]))
                }
                None => format!(
                    "{cast}
                    %pair = cmpxchg {at}, {guess}, {new} syncscope(\"agent\") monotonic monotonic
                    %seen = extractvalue {{ i32, i1 }} %pair, 0"
                ),
            }
        };
        let tiny = format!(
            "%guess = phi i32 [ 0, %entry ], [ %seen, %tiny ]
            %previous = bitcast i32 %guess to float
            %sum = fadd float %previous, %x
            %new = bitcast float %sum to i32
            {swap}
            %is_done = icmp eq i32 %seen, %guess
            br i1 %is_done, label %done, label %tiny
          done:"
        );
        let usual = call_of("float", &name, &operands);
        Some(Self { parameters, usual, tiny, declarations })
    }

    fn define<'c>(&self, kernel: &Kernel<'c>, number: usize) -> Result<Function<'c>, Error> {
        let Self { parameters, usual, tiny, declarations } = self;
        let name = format!("__lanemath_atomic_sum_{number}");
        let text = format!(
            "define float @{name}({parameters}) alwaysinline nounwind {{
            entry:
              %size = call float @llvm.fabs.f32(float %x)
              %is_tiny = fcmp olt float %size, {LARGE_ENOUGH}
              br i1 %is_tiny, label %tiny, label %large
            large:
              %old = {usual}
              ret float %old
            tiny:
              {tiny}
              ret float %previous
            }}
            declare float @llvm.fabs.f32(float)
            {declarations}"
        );
        kernel.add_helper(&name, &text)
    }
}
