//! Charts, as SVG text.

use anyhow::Result;
use lanemath::catalog::Function;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::bench::Table;
use crate::judge::Tolerance;
use crate::sweep::Profile;

const COLOURS: [RGBColor; 2] = [RGBColor(0, 114, 178), RGBColor(230, 159, 0)];
const FONT: &str = "sans-serif";

/// The largest error against the first floating-point argument, with a line at the bound.
pub fn errors(function: &Function, profile: &Profile) -> Result<String> {
    let points = |negative| profile.points(negative);
    let all = || points(false).chain(points(true));
    let (left, right) =
        all().fold((-1.0_f64, 1.0_f64), |(low, high), (x, _)| (low.min(x), high.max(x)));
    let bound = Tolerance::at(function.bound, function.ty, &[1.0]).ulps;
    let top = all().map(|(_, error)| error).fold(bound.max(0.5), f64::max) * 1.2;

    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (900, 420)).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .caption(format!("{function}: {}", function.bound), (FONT, 20))
            .margin(16)
            .x_label_area_size(44)
            .y_label_area_size(52)
            .build_cartesian_2d(left..right, 0.0..top)?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .label_style((FONT, 15))
            .x_label_formatter(&|&position| format!("2^{:.1}", Profile::exponent_at(position)))
            .x_desc("magnitude of the argument")
            .y_desc("largest error, ULP")
            .draw()?;
        if bound > 0.0 {
            chart.draw_series([PathElement::new([(left, bound), (right, bound)], RED)])?;
        }
        for ((negative, label), colour) in
            [(false, "positive"), (true, "negative")].into_iter().zip(COLOURS)
        {
            let dot = move |point| Circle::new(point, 2, colour.filled());
            chart
                .draw_series(points(negative).map(|point| Circle::new(point, 2, colour.filled())))?
                .label(label)
                .legend(dot);
        }
        draw_legend(&mut chart)?;
        area.present()?;
    }
    Ok(svg)
}

/// A bar for each of a benchmark's ratios, with a line at 1.
pub fn ratios(table: &Table) -> Result<String> {
    bars(table, "lanemath's speed, as a multiple")
}

/// [`ratios`], with another meaning for the `axis`.
pub fn bars(table: &Table, axis: &str) -> Result<String> {
    let lines = table.lines.len() as f64;
    let all = table.lines.iter().flat_map(|line| &line.ratios).flatten();
    let right = all.copied().fold(1.0, f64::max) * 1.3;
    let longest = table.lines.iter().map(|line| line.label.len() as u32).max().unwrap_or(0);

    let mut svg = String::new();
    {
        let size = (860, 130 + 18 * table.lines.len() as u32);
        let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .caption(&table.title, (FONT, 20))
            .margin(16)
            .x_label_area_size(44)
            .y_label_area_size(10 + 7 * longest)
            .build_cartesian_2d(0.0..right, 0.0..lines)?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .disable_y_mesh()
            .y_labels(0)
            .label_style((FONT, 15))
            .x_desc(axis)
            .draw()?;

        let height = 0.8 / table.ratios.len() as f64;
        for ((column, &name), colour) in table.ratios.iter().enumerate().zip(COLOURS) {
            let bars = table.lines.iter().enumerate().filter_map(|(index, line)| {
                let top = lines - index as f64 - 0.1 - column as f64 * height;
                Some(Rectangle::new(
                    [(0.0, top), (line.ratios[column]?, top - height)],
                    colour.filled(),
                ))
            });
            let key = move |(x, y)| Rectangle::new([(x, y - 4), (x + 14, y + 4)], colour.filled());
            chart.draw_series(bars)?.label(name).legend(key);
        }
        chart.draw_series([PathElement::new([(1.0, 0.0), (1.0, lines)], BLACK)])?;
        let style = TextStyle::from((FONT, 15)).pos(Pos::new(HPos::Right, VPos::Center));
        for (index, line) in table.lines.iter().enumerate() {
            let (x, y) = chart.backend_coord(&(0.0, lines - index as f64 - 0.5));
            area.draw_text(&line.label, &style, (x - 6, y))?;
        }
        draw_legend(&mut chart)?;
        area.present()?;
    }
    Ok(svg)
}

fn draw_legend<'a, 'b: 'a>(
    chart: &mut ChartContext<'a, SVGBackend<'b>, impl CoordTranslate>,
) -> Result<()> {
    let mut legend = chart.configure_series_labels();
    Ok(legend.label_font((FONT, 15)).position(SeriesLabelPosition::UpperRight).draw()?)
}
