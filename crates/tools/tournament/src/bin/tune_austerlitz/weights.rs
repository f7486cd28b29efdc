//! The master's weights, as `master.asm` has them and as the search moves them.

use anyhow::{Context, Result};

/// A weight moves in proportion to its size and this, so that small ones can grow.
const SOFTNESS: f64 = 6.0;

/// A row whose comment has this word is a maxim, and is left as it is.
const FIXED: &str = "fixed";

/// The lines of the file, and for each weight the logarithm of its softened size.
#[derive(Clone)]
pub struct Weights {
    lines: Vec<Line>,
    pub sizes: Vec<f64>,
    is_free: Vec<bool>,
}

#[derive(Clone)]
enum Line {
    Text(String),
    /// The sign of each weight, which never changes, and the name in the comment.
    Row(Vec<i8>, String),
}

impl Weights {
    pub fn parse(text: &str) -> Result<Weights> {
        let (mut lines, mut sizes, mut is_free) = (Vec::new(), Vec::new(), Vec::new());
        for (number, line) in (1..).zip(text.lines()) {
            let Some(row) = line.trim_start().strip_prefix("db") else {
                lines.push(Line::Text(line.into()));
                continue;
            };
            let (row, name) = row.split_once(';').unwrap_or((row, ""));
            let row: Result<Vec<i8>, _> = row.split(',').map(|w| w.trim().parse()).collect();
            let row = row.with_context(|| format!("line {number} is not a row of weights"))?;
            sizes.extend(row.iter().map(|&w| (f64::from(w).abs() + SOFTNESS).ln()));
            is_free.resize(sizes.len(), !name.contains(FIXED));
            lines.push(Line::Row(
                row.iter().map(|w| w.signum()).collect(),
                name.into(),
            ));
        }
        Ok(Weights {
            lines,
            sizes,
            is_free,
        })
    }

    /// Moves each weight by its step, as far as a signed byte allows.
    pub fn shift(&mut self, steps: &[f64], times: f64) {
        let (least, most) = ((1.0 + SOFTNESS).ln(), (127.0 + SOFTNESS).ln());
        let all = self.sizes.iter_mut().zip(steps).zip(&self.is_free);
        for ((size, step), _) in all.filter(|&(_, &is_free)| is_free) {
            *size = (*size + step * times).clamp(least, most);
        }
    }

    pub fn values(&self) -> Vec<i8> {
        let signs = self.lines.iter().flat_map(|line| match line {
            Line::Row(signs, _) => &signs[..],
            Line::Text(_) => &[],
        });
        let sizes = self
            .sizes
            .iter()
            .map(|size| (size.exp() - SOFTNESS).round() as i8);
        signs.zip(sizes).map(|(sign, size)| sign * size).collect()
    }

    pub fn text(&self) -> String {
        let mut values = self.values().into_iter();
        let lines = self.lines.iter().map(|line| match line {
            Line::Text(text) => format!("{text}\n"),
            Line::Row(signs, name) => {
                let row = values.by_ref().take(signs.len());
                let row: Vec<_> = row.map(|value| format!("{value:4}")).collect();
                format!("        db      {:39} ;{name}\n", row.join(","))
            }
        });
        lines.collect()
    }
}
