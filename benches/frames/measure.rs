//! Clocks, memory and Markdown tables.

use std::{fmt::Display, time::Instant};

pub const REPEATS: usize = 9;
pub const TEN_MINUTES: u32 = 36_000;

pub fn ms(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

/// In milliseconds, in the order in which they were taken.
pub struct Times(pub Vec<f64>);

impl Times {
    pub fn of(count: usize, mut work: impl FnMut(usize)) -> Self {
        Self((0..count).map(|index| ms(|| work(index))).collect())
    }

    /// Each moment's best of several identical runs, so that a slow one is ours and not the machine's.
    pub fn best_of(runs: usize, run: impl FnMut() -> Self) -> Self {
        let better = |a: Self, b: Self| Self(a.0.iter().zip(b.0).map(|(a, b)| a.min(b)).collect());
        std::iter::repeat_with(run).take(runs).reduce(better).expect("there is a run")
    }

    pub fn percentile(&self, percentile: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[((sorted.len() - 1) * percentile).div_ceil(100)]
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }
}

/// One of Linux's memory figures for a process. Elsewhere it is NaN.
pub fn memory_mb(process: impl Display, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok());
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}

pub fn table(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

/// Smaller figures get more decimal places. NaN is one that was not taken.
pub fn row(name: impl Display, figures: &[f64]) {
    let cell = |&figure: &f64| match figure {
        _ if figure.is_nan() => " — |".to_owned(),
        0.0 => " 0 |".to_owned(),
        _ => format!(" {figure:.*} |", usize::from(figure < 100.0) + usize::from(figure < 10.0)),
    };
    println!("| {name} |{}", figures.iter().map(cell).collect::<String>());
}

pub fn lesson_row(id: &str, figures: &[f64]) {
    row(format_args!("`{id}`"), figures);
}
