//! The statements of PTX.

use std::collections::HashSet;

use super::ptx_declaration::variables;
use super::ptx_tokens::{Token, find_outside_brackets, span, split_at_commas, tokens};
use super::{Function, Guard, Instruction, Label, Module, SyntaxError, Variable, without_repeats};
use crate::Vendor;

struct Reader<'a, 't> {
    text: &'t str,
    /// Those that are left.
    tokens: &'a [Token<'t>],
    /// The functions and data that have been declared, which PTX demands before any use.
    symbols: HashSet<&'t str>,
}

pub fn read(text: &str) -> Result<Module<'_>, SyntaxError> {
    let tokens = tokens(text)?;
    let mut reader = Reader { text, tokens: &tokens, symbols: HashSet::new() };
    let mut module =
        Module { vendor: Vendor::Nvidia, target: None, functions: vec![], variables: vec![] };
    while let Some(&first) = reader.tokens.first() {
        match first.text {
            ".target" => module.target = reader.line().get(1).map(|token| token.text),
            ".version" | ".address_size" | ".file" | ".loc" => _ = reader.line(),
            ".section" => {
                reader.through("{")?;
                reader.through("}")?;
            }
            _ if reader.is_at_function() => module.functions.extend(reader.function()?),
            ";" => _ = reader.take(1),
            word if word.starts_with('.') => {
                let declared = variables(text, reader.through(";")?)?;
                reader.symbols.extend(declared.iter().map(|variable| variable.name));
                module.variables.extend(declared);
            }
            word => return Err(first.error(format!("expected a directive, found `{word}`"))),
        }
    }
    Ok(module)
}

impl<'a, 't> Reader<'a, 't> {
    fn take(&mut self, count: usize) -> &'a [Token<'t>] {
        let (taken, rest) = self.tokens.split_at(count);
        self.tokens = rest;
        taken
    }

    fn is_at(&self, text: &str) -> bool {
        self.tokens.first().is_some_and(|token| token.text == text)
    }

    fn unended(&self, end: &str) -> SyntaxError {
        let line = self.tokens.first().map_or(self.text.lines().count(), |token| token.line);
        SyntaxError { line, message: format!("expected `{end}` after this") }
    }

    /// Takes the rest of the line, for the directives that have no semicolon.
    fn line(&mut self) -> &'a [Token<'t>] {
        let line = self.tokens[0].line;
        self.take(self.tokens.iter().take_while(|token| token.line == line).count())
    }

    /// Takes the tokens up to `end` and that too, and returns those before it.
    fn through(&mut self, end: &str) -> Result<&'a [Token<'t>], SyntaxError> {
        let count = find_outside_brackets(self.tokens, &[end]).ok_or_else(|| self.unended(end))?;
        Ok(&self.take(count + 1)[..count])
    }

    fn directives(&self) -> impl Iterator<Item = &'t str> + use<'a, 't> {
        self.tokens.iter().map(|token| token.text).take_while(|word| word.starts_with('.'))
    }

    fn is_at_function(&self) -> bool {
        self.directives().any(|word| matches!(word, ".entry" | ".func"))
    }

    fn parameters(&mut self) -> Result<Vec<Variable<'t>>, SyntaxError> {
        let mut all = Vec::new();
        if self.is_at("(") {
            self.take(1);
            for parameter in split_at_commas(self.through(")")?) {
                all.extend(variables(self.text, parameter)?);
            }
        }
        Ok(all)
    }

    /// None for a declaration.
    fn function(&mut self) -> Result<Option<Function<'t>>, SyntaxError> {
        let is_kernel = self.directives().any(|word| word == ".entry");
        let directives = self.take(self.directives().count());
        if directives.iter().any(|token| token.text == ".attribute") {
            self.through("(")?;
            self.through(")")?;
        }
        let results = self.parameters()?;
        let name = self.tokens.first().ok_or_else(|| self.unended("a name"))?.text;
        self.take(1);
        self.symbols.insert(name);
        let (line, parameters) = (directives[0].line, self.parameters()?);
        loop {
            let end = find_outside_brackets(self.tokens, &["{", ";"]);
            match self.take(end.ok_or_else(|| self.unended("{"))? + 1) {
                [.., last] if last.text == "{" => break,
                tuning if tuning.iter().any(|token| token.text == ".pragma") => {}
                _ => return Ok(None),
            }
        }
        let mut function =
            Function { name, line, is_kernel, parameters, results, ..Function::default() };
        self.body(&mut function)?;
        function.references = without_repeats(function.references);
        Ok(Some(function))
    }

    fn body(&mut self, function: &mut Function<'t>) -> Result<(), SyntaxError> {
        function.scopes.push(None);
        let mut innermost = Some(0);
        while let Some(scope) = innermost {
            let [first, rest @ ..] = self.tokens else { return Err(self.unended("}")) };
            match first.text {
                "{" => {
                    self.take(1);
                    innermost = Some(function.scopes.len());
                    function.scopes.push(Some(scope));
                }
                "}" => {
                    self.take(1);
                    innermost = function.scopes[scope];
                }
                ";" => _ = self.take(1),
                ".loc" | ".file" => _ = self.line(),
                name if rest.first().is_some_and(|next| next.text == ":") => {
                    self.take(2);
                    let (instruction, targets) = (function.instructions.len(), self.targets()?);
                    function.labels.push(Label { name, instruction, scope, targets });
                }
                ".pragma" | ".callprototype" | ".calltargets" => _ = self.through(";")?,
                word if word.starts_with('.') => {
                    let declared = variables(self.text, self.through(";")?)?.into_iter();
                    function.variables.extend(declared.map(|it| Variable { scope, ..it }));
                }
                _ => {
                    let statement = self.through(";")?;
                    let words = statement.iter().skip(1).map(|token| token.text);
                    function.references.extend(words.filter(|word| self.symbols.contains(word)));
                    function.instructions.push(self.instruction(statement, scope)?);
                }
            }
        }
        Ok(())
    }

    fn targets(&mut self) -> Result<Vec<&'t str>, SyntaxError> {
        if !self.is_at(".branchtargets") {
            return Ok(Vec::new());
        }
        Ok(split_at_commas(&self.through(";")?[1..]).iter().map(|part| part[0].text).collect())
    }

    fn instruction(&self, all: &[Token<'t>], scope: usize) -> Result<Instruction<'t>, SyntaxError> {
        let (guard, rest) = match all {
            [at, not, name, rest @ ..] if at.text == "@" && not.text == "!" => {
                (Some(Guard { predicate: name.text, is_negated: true }), rest)
            }
            [at, name, rest @ ..] if at.text == "@" => {
                (Some(Guard { predicate: name.text, is_negated: false }), rest)
            }
            _ => (None, all),
        };
        let text = span(self.text, all);
        if !rest.first().is_some_and(|first| first.text.starts_with(char::is_alphabetic)) {
            return Err(all[0].error(format!("expected an instruction, found `{text}`")));
        }
        let detached = rest[1..].iter().take_while(|token| token.text.starts_with('.')).count();
        let (name, operands) = rest.split_at(1 + detached);
        let mut words = name.iter().flat_map(|it| it.text.split('.')).filter(|it| !it.is_empty());
        Ok(Instruction {
            line: all[0].line,
            text,
            guard,
            opcode: words.next().unwrap_or_default(),
            modifiers: words.collect(),
            operands: split_at_commas(operands).iter().map(|it| span(self.text, it)).collect(),
            scope,
            ..Instruction::default()
        })
    }
}
