//! `vloadn`, `vstoren` and their forms for `half`, at the offsets 0 and 1 in each address space.

use fastrand::Rng;
use lanemath_emit::abi::Type;

use super::{BuiltIn, ROUNDINGS, built_ins};
use crate::case::{Case, Shape, assert_right};
use crate::number::{F16, I32, I64, NEAREST, Number, Ty};

/// Some seeded numbers that the built-in's pointer leads to.
struct Memory {
    content: Vec<Number>,
    /// The elements before the pointer, which leave it no more aligned than it has to be.
    skipped: usize,
    stride: usize,
}

impl Memory {
    fn new(built_in: BuiltIn, value: Shape, random: &mut Rng) -> Self {
        let (ty, count) =
            (if built_in.name.contains("half") { F16 } else { value.0 }, value.count());
        let is_aligned = built_in.name.contains("a_half");
        let stride = if is_aligned && count == 3 { 4 } else { count };
        let skipped = if is_aligned { stride } else { 1 };
        let content = (0..skipped + 2 * stride + 1).map(|_| ty.random(random)).collect();
        Self { content, skipped, stride }
    }

    fn shape(&self) -> Shape {
        Shape(self.content[0].ty, Some(self.content.len() as u32))
    }

    fn start(&self, offset: Number) -> usize {
        self.skipped + (offset.bits & 1) as usize * self.stride
    }

    /// Sets `%memory` to it, `%pointer` past what is skipped, and `%offset` to the low bit of `%x0`.
    /// Returns the type of both pointers.
    fn set_up(&self, case: &mut Case, built_in: BuiltIn) -> String {
        let parameters = &built_in.definition.signature().parameters;
        let Some(&Type::Pointer(space)) =
            parameters.iter().find(|it| matches!(it, Type::Pointer(_)))
        else {
            panic!("it has no pointer")
        };
        let (word, count) = (Ty::Int(self.content[0].ty.bits()), self.content.len());
        let words = self.content.iter().map(|it| format!("{word} {}", it.bits));
        let (words, array) = (Vec::from_iter(words).join(", "), format!("[{count} x {word}]"));
        let name = format!("@for{}", built_in.definition.symbol());
        let mut variable = |space, content: &str| {
            case.declarations.push(format!("{name} = addrspace({space}) {content}, align 128\n"));
            format!("ptr addrspace({space}) {name}")
        };
        let pointer = format!(
            "ptr addrspace({})",
            if space == 5 { "STACK".into() } else { space.to_string() }
        );
        let memory = match space {
            0 => format!("addrspacecast {} to ptr", variable(1, &format!("global {array} undef"))),
            4 => format!(
                "bitcast {} to {pointer}",
                variable(4, &format!("constant {array} [{words}]"))
            ),
            5 => format!("alloca {array}, align 32, addrspace(STACK)"),
            _ => format!(
                "bitcast {} to {pointer}",
                variable(space, &format!("global {array} undef"))
            ),
        };
        case.code += &format!(
            "%memory = {memory}
            %pointer = getelementptr {word}, {pointer} %memory, i32 {}
            %offset = and i64 %x0, 1\n",
            self.skipped
        );
        if space != 4 {
            case.code += &format!("store {array} [{words}], {pointer} %memory\n");
        }
        pointer
    }
}

fn load(built_in: BuiltIn, random: &mut Rng) -> Case {
    let result = built_in.result();
    let memory = Memory::new(built_in, result, random);
    let mut case = Case::new(vec![Shape(I64, None)], vec![result], |_| unreachable!());
    let pointer = memory.set_up(&mut case, built_in);
    let operands =
        ["i64 %offset".into(), format!("{pointer} %pointer"), format!("i32 {}", result.count())];
    let count = built_in.definition.signature().parameters.len();
    case.call("%r0", &result.to_string(), built_in.definition.symbol(), &operands[..count]);
    case.expected = Box::new(move |args| {
        let loaded = &memory.content[memory.start(args[0][0])..][..result.count()];
        let widened =
            |&x: &Number| if x.ty == result.0 { x } else { x.to_float(result.0, NEAREST) };
        vec![loaded.iter().map(widened).map(Some).collect()]
    });
    case
}

/// Its result is all of the memory.
fn store(built_in: BuiltIn, random: &mut Rng) -> Case {
    let value = built_in.argument(0);
    let memory = Memory::new(built_in, value, random);
    let (args, whole) = (vec![Shape(I64, None), value, Shape(I32, None)], memory.shape());
    let mut case = Case::new(args, vec![whole], |_| unreachable!());
    let pointer = memory.set_up(&mut case, built_in);
    let operands = [
        format!("{value} %x1"),
        "i64 %offset".into(),
        format!("{pointer} %pointer"),
        "i32 %mode".into(),
    ];
    let count = built_in.definition.signature().parameters.len();
    case.code += "%mode = and i32 %x2, 3\n";
    case.call("", "void", built_in.definition.symbol(), &operands[..count]);
    case.code += &format!("%r0 = load {whole}, {pointer} %memory, align {}\n", whole.0.bits() / 8);
    case.expected = Box::new(move |args| {
        let by_number = ROUNDINGS[if count == 4 { args[2][0].bits as usize & 3 } else { 0 }].1;
        let (mut content, round) =
            (memory.content.clone(), built_in.rounding().unwrap_or(by_number));
        for (place, &x) in content[memory.start(args[0][0])..].iter_mut().zip(&args[1]) {
            *place = if x.ty == place.ty { x } else { x.to_float(place.ty, round) };
        }
        vec![content.into_iter().map(Some).collect()]
    });
    case
}

#[test]
fn loads_read_their_elements_and_widen_halves() {
    let (loads, mut random) =
        (built_ins().filter(|it| it.name.starts_with("vload")), Rng::with_seed(18));
    assert_right(&Vec::from_iter(loads.map(|it| load(it, &mut random))), 25);
}

#[test]
fn stores_write_only_their_elements_and_round_to_halves() {
    let (stores, mut random) =
        (built_ins().filter(|it| it.name.starts_with("vstore")), Rng::with_seed(18));
    assert_right(&Vec::from_iter(stores.map(|it| store(it, &mut random))), 40);
}
