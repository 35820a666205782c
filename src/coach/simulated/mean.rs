//! A measured average.

use std::fmt;

/// With its standard error.
pub(super) struct Mean {
    pub value: f64,
    pub error: f64,
    count: f64,
}

impl Mean {
    pub fn of(samples: impl Iterator<Item = f64>) -> Self {
        let samples: Vec<f64> = samples.collect();
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - value).powi(2)).sum();
        Self {
            value,
            error: (squares / (count - 1.0) / count).sqrt(),
            count,
        }
    }

    /// That of one sample.
    pub fn variance(&self) -> f64 {
        self.error.powi(2) * self.count
    }

    /// By how many percent another mean is higher.
    pub fn gain_of(&self, other: &Self) -> Self {
        let ratio = other.value / self.value;
        Self {
            value: 100.0 * (ratio - 1.0),
            error: 100.0 * ratio * (other.error / other.value).hypot(self.error / self.value),
            count: self.count,
        }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.error.is_nan() {
            true => f.write_str("(too few games)"),
            false => write!(f, "{:.1} ± {:.1}", self.value, self.error),
        }
    }
}
