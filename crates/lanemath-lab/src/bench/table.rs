//! A benchmark's figures, as Markdown.

use std::fmt;

use lanemath::catalog::{Function, Type};

/// Times and ratios, by function.
#[derive(Debug)]
pub struct Table {
    /// What was measured.
    pub title: String,
    /// The names of the times, which are in nanoseconds for one element.
    pub times: &'static [&'static str],
    /// The names of the ratios. Above 1, lanemath is faster.
    pub ratios: &'static [&'static str],
    /// The figures.
    pub lines: Vec<Line>,
}

/// One line of a [`Table`].
#[derive(Debug)]
pub struct Line {
    /// The function, and any remark on its arguments.
    pub label: String,
    /// Its type.
    pub ty: Type,
    /// Missing where a peer lacks the function.
    pub times: Vec<Option<f64>>,
    /// Likewise.
    pub ratios: Vec<Option<f64>>,
}

impl Table {
    /// A table with no lines.
    pub fn new(
        title: String,
        times: &'static [&'static str],
        ratios: &'static [&'static str],
    ) -> Self {
        Self { title, times, ratios, lines: Vec::new() }
    }

    /// Adds a line.
    pub fn push(
        &mut self,
        function: &Function,
        remark: &str,
        times: &[Option<f64>],
        ratios: &[Option<f64>],
    ) {
        let label =
            if remark.is_empty() { function.to_string() } else { format!("{function}, {remark}") };
        self.lines.push(Line {
            label,
            ty: function.ty,
            times: times.into(),
            ratios: ratios.into(),
        });
    }

    fn means(&self, ty: Type) -> Vec<Option<f64>> {
        let lines = || self.lines.iter().filter(|line| line.ty == ty);
        let mean = |column| geometric_mean(lines().filter_map(|line| line.ratios[column]));
        (0..self.ratios.len()).map(mean).collect()
    }
}

/// `None` of no values.
pub fn geometric_mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (count, sum) =
        values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value.ln()));
    (count > 0.0).then(|| (sum / count).exp())
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = |label: &str, times: &[Option<f64>], ratios: &[Option<f64>]| {
            let times = times.iter().map(|time| time.map(|time| format!("{time:.3}")));
            let ratios = ratios.iter().map(|ratio| ratio.map(|ratio| format!("{ratio:.2}")));
            let figures = times.chain(ratios).map(Option::unwrap_or_default);
            [label.to_owned()].into_iter().chain(figures).collect::<Vec<_>>()
        };
        let header = ["Function"].iter().chain(self.times).chain(self.ratios);
        let mut rows = vec![header.map(|&name| name.to_owned()).collect::<Vec<_>>()];
        rows.extend(self.lines.iter().map(|line| cells(&line.label, &line.times, &line.ratios)));
        for ty in [Type::F32, Type::F64] {
            let means = self.means(ty);
            if means.iter().any(Option::is_some) {
                rows.push(cells(
                    &format!("geometric mean, {ty}"),
                    &vec![None; self.times.len()],
                    &means,
                ));
            }
        }

        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
        let widths: Vec<_> = (0..rows[0].len()).map_while(width).collect();
        let rule = |(column, &width): (usize, &usize)| {
            "-".repeat(width - 1) + if column == 0 { "-" } else { ":" }
        };
        rows.insert(1, widths.iter().enumerate().map(rule).collect());
        writeln!(f, "### {}\n", self.title)?;
        for row in &rows {
            write!(f, "| {:<1$} |", row[0], widths[0])?;
            row.iter()
                .zip(&widths)
                .skip(1)
                .try_for_each(|(cell, width)| write!(f, " {cell:>width$} |"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
