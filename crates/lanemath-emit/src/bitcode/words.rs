//! One line of IR, taken word by word. Commas and equals signs say nothing that the order does not.

pub struct Words<'t> {
    line: &'t str,
    rest: &'t str,
}

impl<'t> Words<'t> {
    pub fn new(line: &'t str) -> Self {
        Self { line, rest: line }
    }

    /// The next name, number, string or bracket, which is empty at the end.
    pub fn peek(&mut self) -> &'t str {
        self.rest = self.rest.trim_start_matches([' ', ',', '=']);
        let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || "%@!_.-".contains(letter);
        let len = match self.rest.chars().next() {
            None => 0,
            Some('"') => self.rest[1..].find('"').map_or(1, |end| end + 2),
            Some(first) if is_in_name(first) => {
                self.rest.find(|letter| !is_in_name(letter)).unwrap_or(self.rest.len())
            }
            Some(_) => 1,
        };
        &self.rest[..len]
    }

    pub fn take(&mut self) -> &'t str {
        let word = self.peek();
        if word.is_empty() {
            self.unexpected();
        }
        self.rest = &self.rest[word.len()..];
        word
    }

    /// Takes the next word if it is `word`.
    pub fn skip(&mut self, word: &str) -> bool {
        self.peek() == word && !self.take().is_empty()
    }

    pub fn expect(&mut self, word: &str) {
        if !self.skip(word) {
            self.unexpected();
        }
    }

    /// Takes the next word if it is in `list`, and gives its position there.
    pub fn one_of(&mut self, list: &str) -> Option<u64> {
        let word = self.peek();
        let position = list.split(' ').position(|listed| listed == word)?;
        self.take();
        Some(position as u64)
    }

    pub fn number(&mut self) -> u64 {
        self.take().parse().unwrap_or_else(|_| self.unexpected())
    }

    pub fn string(&mut self) -> &'t str {
        self.take().trim_matches('"')
    }

    /// `addrspace(1)`, or else 0.
    pub fn address_space(&mut self) -> u64 {
        if !self.skip("addrspace") {
            return 0;
        }
        self.expect("(");
        let space = self.number();
        self.expect(")");
        space
    }

    /// `align 4`, as the format has it.
    pub fn alignment(&mut self) -> u64 {
        self.expect("align");
        u64::from(self.number().ilog2()) + 1
    }

    /// What `item` reads, again and again up to the bracket `end`.
    pub fn list<T>(&mut self, end: &str, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        std::iter::from_fn(|| (!self.skip(end)).then(|| item(self))).collect()
    }

    pub fn finish(mut self) {
        if !self.peek().is_empty() {
            self.unexpected();
        }
    }

    pub fn unexpected(&self) -> ! {
        panic!("no bitcode is written for `{}`, at `{}`", self.line, self.rest)
    }
}
