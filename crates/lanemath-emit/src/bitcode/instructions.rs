//! An instruction as a record whose operands still have names.

use super::tables::{FUNCTION, RESULT, Tables};
use super::words::Words;

mod code {
    pub const BINARY: u64 = 2;
    pub const CAST: u64 = 3;
    pub const EXTRACT_ELEMENT: u64 = 6;
    pub const INSERT_ELEMENT: u64 = 7;
    pub const RETURN: u64 = 10;
    pub const BRANCH: u64 = 11;
    pub const PHI: u64 = 16;
    pub const LOAD: u64 = 20;
    pub const EXTRACT_VALUE: u64 = 26;
    pub const INSERT_VALUE: u64 = 27;
    pub const COMPARE: u64 = 28;
    pub const SELECT: u64 = 29;
    pub const CALL: u64 = 34;
    pub const ELEMENT_POINTER: u64 = 43;
    pub const STORE: u64 = 44;
}

// Each word's position is its number in the format. Integer comparisons count from 32.
const INTEGER_OPERATIONS: &str = "add sub mul udiv sdiv urem srem shl lshr ashr and or xor";
const FLOAT_OPERATIONS: &str = "fadd fsub fmul - fdiv";
const CASTS: &str =
    "trunc zext sext fptoui fptosi uitofp sitofp fptrunc fpext ptrtoint inttoptr bitcast";
const FLOAT_COMPARISONS: &str = "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une";
const INTEGER_COMPARISONS: &str = "eq ne ugt uge ult ule sgt sge slt sle";
/// The C calling convention, and the flag that the function's type follows.
const TYPED_C_CALL: u64 = 1 << 15;

#[derive(Clone, Copy)]
pub enum Operand<'t> {
    Named(&'t str),
    Constant(u64),
}

pub enum Field<'t> {
    Number(u64),
    /// An operand that is defined further up.
    Value(Operand<'t>),
    /// A phi's operand, which may be defined further down.
    Incoming(Operand<'t>),
    Block(&'t str),
}

pub struct Instruction<'t> {
    pub result: Option<&'t str>,
    pub code: u64,
    pub fields: Vec<Field<'t>>,
    /// The node with a branch's weights.
    pub weights: Option<&'t str>,
}

pub fn read<'t>(words: &mut Words<'t>, tables: &mut Tables) -> Instruction<'t> {
    let result = words.peek().starts_with('%').then(|| words.take());
    let (code, fields) = Reader { words, tables }.operation();
    Instruction { result, code, fields, weights: words.skip("!prof").then(|| words.take()) }
}

struct Reader<'r, 't> {
    words: &'r mut Words<'t>,
    tables: &'r mut Tables,
}

impl<'t> Reader<'_, 't> {
    fn operation(&mut self) -> (u64, Vec<Field<'t>>) {
        use Field::Number;
        let words = &mut *self.words;
        if let Some(kind) =
            words.one_of(INTEGER_OPERATIONS).or_else(|| words.one_of(FLOAT_OPERATIONS))
        {
            return (code::BINARY, self.pair(kind));
        }
        if let Some(kind) = words.one_of(CASTS) {
            let value = self.typed();
            self.words.expect("to");
            return (code::CAST, vec![value, Number(self.ty()), Number(kind)]);
        }
        match words.take() {
            "fcmp" => self.comparison(FLOAT_COMPARISONS, 0),
            "icmp" => self.comparison(INTEGER_COMPARISONS, 32),
            "select" => {
                let condition = self.typed();
                (code::SELECT, vec![self.typed(), self.typed(), condition])
            }
            "extractelement" => (code::EXTRACT_ELEMENT, vec![self.typed(), self.typed()]),
            "insertelement" => {
                (code::INSERT_ELEMENT, vec![self.typed(), self.typed(), self.typed()])
            }
            "extractvalue" => {
                (code::EXTRACT_VALUE, vec![self.typed(), Number(self.words.number())])
            }
            "insertvalue" => {
                (code::INSERT_VALUE, vec![self.typed(), self.typed(), Number(self.words.number())])
            }
            "getelementptr" => {
                let mut fields = vec![Number(words.skip("inbounds").into()), Number(self.ty())];
                while !self.words.peek().is_empty() {
                    fields.push(self.typed());
                }
                (code::ELEMENT_POINTER, fields)
            }
            "load" => {
                let (ty, pointer) = (self.ty(), self.typed());
                (code::LOAD, vec![pointer, Number(ty), Number(self.words.alignment()), Number(0)])
            }
            "store" => {
                let (value, pointer) = (self.typed(), self.typed());
                (code::STORE, vec![pointer, value, Number(self.words.alignment()), Number(0)])
            }
            "phi" => (code::PHI, self.phi()),
            "call" => (code::CALL, self.call()),
            "br" if words.peek() == "label" => (code::BRANCH, vec![self.label()]),
            "br" => {
                let condition = self.typed();
                (code::BRANCH, vec![self.label(), self.label(), condition])
            }
            "ret" if words.skip("void") => (code::RETURN, vec![]),
            "ret" => (code::RETURN, vec![self.typed()]),
            _ => words.unexpected(),
        }
    }

    fn comparison(&mut self, list: &str, first: u64) -> (u64, Vec<Field<'t>>) {
        let position = self.words.one_of(list).unwrap_or_else(|| self.words.unexpected());
        (code::COMPARE, self.pair(first + position))
    }

    fn pair(&mut self, kind: u64) -> Vec<Field<'t>> {
        let ty = self.ty();
        vec![Field::Value(self.operand(ty)), Field::Value(self.operand(ty)), Field::Number(kind)]
    }

    fn phi(&mut self) -> Vec<Field<'t>> {
        let ty = self.ty();
        let mut fields = vec![Field::Number(ty)];
        while self.words.skip("[") {
            fields.extend([Field::Incoming(self.operand(ty)), Field::Block(self.words.take())]);
            self.words.expect("]");
        }
        fields
    }

    fn call(&mut self) -> Vec<Field<'t>> {
        let mut groups = Vec::from_iter(self.tables.group(RESULT, self.words));
        let (result, callee) = (self.ty(), self.words.take());
        let assembly = (callee == "asm").then(|| (self.words.string(), self.words.string()));
        let (mut types, mut arguments) = (Vec::new(), Vec::new());
        self.words.expect("(");
        while !self.words.skip(")") {
            let ty = self.ty();
            types.push(ty);
            groups.extend(self.tables.group(types.len() as u64, self.words));
            arguments.push(Field::Value(self.operand(ty)));
        }
        groups.extend(self.tables.group(FUNCTION, self.words));
        let ty = self.tables.function_type(result, &types);
        let callee = assembly.map_or(Operand::Named(callee), |(text, constraints)| {
            Operand::Constant(self.tables.assembly(ty, text, constraints))
        });
        let head = [self.tables.attributes(groups), TYPED_C_CALL, ty].map(Field::Number);
        head.into_iter().chain([Field::Value(callee)]).chain(arguments).collect()
    }

    fn ty(&mut self) -> u64 {
        self.tables.ty(self.words)
    }

    fn typed(&mut self) -> Field<'t> {
        let ty = self.ty();
        Field::Value(self.operand(ty))
    }

    fn operand(&mut self, ty: u64) -> Operand<'t> {
        if self.words.peek().starts_with(['%', '@']) {
            Operand::Named(self.words.take())
        } else {
            Operand::Constant(self.tables.constant(ty, self.words))
        }
    }

    fn label(&mut self) -> Field<'t> {
        self.words.expect("label");
        Field::Block(self.words.take())
    }
}
