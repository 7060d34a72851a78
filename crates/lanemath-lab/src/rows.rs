//! Calls as rows of bit patterns.

use lanemath::Isa;
use lanemath::catalog::{Buffer, Function, Parameter, Type};

/// The arguments or the results of one call. A complex number takes two places.
pub type Row = [u64; 4];

/// The type of each place in a row.
pub fn part_types(parameters: &[Parameter]) -> impl Iterator<Item = Type> + Clone {
    parameters.iter().flat_map(|it| std::iter::repeat_n(it.ty.part(), it.ty.parts()))
}

/// One buffer for each parameter.
pub fn to_buffers(parameters: &[Parameter], rows: &[Row]) -> Vec<Buffer> {
    let mut place = 0;
    let buffer = |parameter: &Parameter| {
        let places = place..place + parameter.ty.parts();
        place = places.end;
        let bits: Vec<_> = rows.iter().flat_map(|row| &row[places.clone()]).copied().collect();
        Buffer::from_bits(parameter.ty, &bits)
    };
    parameters.iter().map(buffer).collect()
}

/// One row of some buffers.
pub fn row_of(buffers: &[Buffer], index: usize) -> Row {
    let mut row = Row::default();
    let mut place = 0;
    for buffer in buffers {
        for part in 0..buffer.ty().parts() {
            row[place] = buffer.bits(index * buffer.ty().parts() + part);
            place += 1;
        }
    }
    row
}

/// Undoes [`to_buffers`].
pub fn from_buffers(buffers: &[Buffer]) -> Vec<Row> {
    (0..buffers[0].len()).map(|index| row_of(buffers, index)).collect()
}

/// The library's results for each row of arguments.
pub fn eval(function: &Function, isa: Isa, args: &[Row]) -> Vec<Row> {
    from_buffers(&function.eval(isa, &to_buffers(function.args, args)))
}

/// A row's places, each written by `show`.
pub fn show_row(parameters: &[Parameter], row: &Row, show: fn(Type, u64) -> String) -> String {
    let places = part_types(parameters).zip(row).map(|(ty, &bits)| show(ty, bits));
    places.collect::<Vec<_>>().join(", ")
}

/// Every instruction set that this processor has.
pub fn available_isas() -> impl Iterator<Item = Isa> {
    Isa::ALL.iter().copied().filter(|isa| isa.is_available())
}
