//! `vloadn`, `vstoren`, and their forms for `half` in memory.

use super::conversions::{MODES, ending};
use super::mangling::{Parameter, Space, mangle};
use super::types::{Element, FLOATS, digits};
use super::{Dialect, Scope, WIDTHS};
use crate::abi::conversions::{between, widened};
use crate::abi::unpacked::Mode;
use crate::abi::{Operation, Type};
use crate::llvm::{Body, Value};

const HALF: Element = Element::Float(FLOATS[0]);

/// What a name says.
#[derive(Clone, Copy)]
pub(super) struct Access {
    action: Action,
    layout: Layout,
    /// Where the name does not tell, each vector has an overload.
    width: Option<Option<u32>>,
}

#[derive(Clone, Copy)]
enum Action {
    /// Of this element, where the name tells.
    Load(Option<Element>),
    Store(Mode),
    /// With SPIR-V's number for the rounding as the last argument.
    StoreRounding,
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// Elements as they are.
    Plain,
    Halves,
    /// The same, aligned to the size of a vector, in which three lanes count as four.
    AlignedHalves,
}

pub(super) fn names(dialect: Dialect) -> Vec<(String, Access)> {
    let mut names = Vec::new();
    for layout in [Layout::Plain, Layout::Halves, Layout::AlignedHalves] {
        let kind = match layout {
            Layout::Plain => "",
            Layout::Halves => "_half",
            Layout::AlignedHalves => "a_half",
        };
        let mut add = |name: String, action, width| {
            names.push((format!("{}{name}", dialect.prefix()), Access { action, layout, width }));
        };
        let (nearest, rounds) = (Action::Store(Mode::Nearest), layout != Layout::Plain);
        for lanes in WIDTHS.into_iter().filter(|it| it.is_some() || layout == Layout::Halves) {
            if dialect == Dialect::C {
                let kind = format!("{kind}{}", digits(lanes));
                add(format!("vload{kind}"), Action::Load(None), Some(lanes));
                add(format!("vstore{kind}"), nearest, Some(lanes));
                for mode in MODES.into_iter().filter(|_| rounds) {
                    let name = format!("vstore{kind}{}", ending(Some(mode)));
                    add(name, Action::Store(mode), Some(lanes));
                }
                continue;
            }
            let kind = format!("{kind}{}", if lanes.is_some() { "n" } else { "" });
            for element in Element::named().filter(|it| !rounds || it.ty() == Type::Float) {
                let name = format!("vload{kind}_R{}", element.name(lanes));
                add(name, Action::Load(Some(element)), Some(lanes));
            }
            // One name stores the vectors of all widths.
            if lanes <= Some(2) {
                let width = lanes.is_none().then_some(None);
                add(format!("vstore{kind}"), nearest, width);
                if rounds {
                    add(format!("vstore{kind}_r"), Action::StoreRounding, width);
                }
            }
        }
    }
    names
}

impl Access {
    pub fn symbols(self, spelling: &str, scope: &Scope) -> Vec<(String, Operation)> {
        let vectors = || scope.widths.iter().copied().filter(Option::is_some).collect();
        let widths: Vec<_> = self.width.map_or_else(vectors, |lanes| vec![lanes]);
        let elements = Element::named().filter(|element| match (self.action, self.layout) {
            (Action::Load(Some(named)), _) => element.code() == named.code(),
            (_, Layout::Plain) => true,
            (Action::Load(None), _) => element.ty() == Type::Float,
            _ => matches!(element.ty(), Type::Float | Type::Double),
        });
        let spaces = match self.action {
            Action::Load(_) => scope.readable_spaces,
            Action::Store(_) | Action::StoreRounding => scope.spaces,
        };
        let mut symbols = Vec::new();
        for element in elements {
            for &lanes in &widths {
                let symbol = |&space| self.symbol(spelling, (element, lanes), space, scope);
                symbols.extend(spaces.iter().filter_map(symbol));
            }
        }
        symbols
    }

    fn symbol(
        self,
        spelling: &str,
        (element, lanes): (Element, Option<u32>),
        space: Space,
        scope: &Scope,
    ) -> Option<(String, Operation)> {
        let stored = if self.layout == Layout::Plain { element } else { HALF };
        let declared = scope.declared.map_or(&[][..], |signature| &signature.parameters);
        let pointer = declared.iter().find(|ty| matches!(ty, Type::Pointer(_)));
        let is_load = matches!(self.action, Action::Load(_));
        let (ty, place) = (element.ty().times(lanes), Place::new(self.layout, stored, lanes));

        let mut parameters = vec![
            (Parameter::of("m", None), Type::I64),
            (
                Parameter {
                    space: Some(space),
                    is_const: is_load,
                    ..Parameter::of(stored.code(), None)
                },
                pointer.cloned().unwrap_or(Type::Pointer(space.1)),
            ),
        ];
        if !is_load {
            parameters.insert(0, (Parameter::of(element.code(), lanes), ty.clone()));
        }
        // SPIR-V's loads repeat their width, which SYCL's leave out.
        let has_width = scope.dialect == Dialect::Spirv && lanes.is_some() && declared.len() != 2;
        if is_load && has_width || matches!(self.action, Action::StoreRounding) {
            parameters.push((Parameter::of("i", None), Type::I32));
        }
        let (parameters, args): (Vec<_>, Vec<_>) = parameters.into_iter().unzip();

        let modes = match &self.action {
            Action::Load(_) => &[],
            Action::Store(mode) => std::slice::from_ref(mode),
            Action::StoreRounding => &MODES[..],
        };
        let roundings: Vec<_> = match element {
            Element::Float(float) if self.layout != Layout::Plain => {
                let narrow = |&mode| Some(between(float.ty, FLOATS[0].ty, mode)?.lanewise(lanes));
                modes.iter().map(narrow).collect::<Option<_>>()?
            }
            _ => Vec::new(),
        };
        let operation = if is_load {
            Operation::new(args, vec![ty.clone()], move |body, args| {
                let index = body.with_int("mul", &args[0], place.stride.into());
                let loaded = body.load_lanes(&place.ty, &args[1], &index, place.alignment);
                vec![widened(body, &loaded, &ty)]
            })
        } else {
            Operation::new(args, Vec::new(), move |body, args| {
                let value = rounded(body, &roundings, args);
                let index = body.with_int("mul", &args[1], place.stride.into());
                body.store_lanes(&value, &args[2], &index, place.alignment);
                Vec::new()
            })
        };
        Some((mangle(spelling, &parameters), operation))
    }
}

/// What is to be stored: the first argument, under the one of `roundings` that the fourth chooses.
fn rounded(body: &mut Body, roundings: &[Operation], args: &[Value]) -> Value {
    let mut value = args[0].clone();
    for (number, rounding) in (0..).zip(roundings) {
        let narrow = rounding.write(body, &args[..1]).remove(0);
        value = if number == 0 {
            narrow
        } else {
            let is_it = body.compare("icmp eq", &args[3], &Value::int(&Type::I32, number));
            body.select(&is_it, &narrow, &value)
        };
    }
    value
}

/// How values lie in memory.
struct Place {
    ty: Type,
    /// The elements from one to the next.
    stride: u32,
    alignment: u32,
}

impl Place {
    fn new(layout: Layout, stored: Element, lanes: Option<u32>) -> Self {
        let (ty, count) = (stored.ty().times(lanes), lanes.unwrap_or(1));
        let (stride, aligned_to) = match layout {
            Layout::Plain | Layout::Halves => (count, 1),
            Layout::AlignedHalves => (count.next_power_of_two(), count.next_power_of_two()),
        };
        Self { alignment: aligned_to * ty.bits() / 8, ty, stride }
    }
}
