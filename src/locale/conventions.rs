//! How a region writes numbers and dates. ICU4X knows; this only asks it.

use icu_calendar::Gregorian;
use icu_calendar::week::WeekInformation;
use icu_datetime::fieldsets::{MD, YM, YMD};
use icu_datetime::pattern::{DateTimePattern, FixedCalendarDateTimeNames};
use icu_datetime::{FixedCalendarDateTimeFormatter as Formatter, fieldsets::enums::DateFieldSet};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_locale::extensions::unicode::{key, value};
use icu_locale::{LanguageIdentifier, Locale};
use jiff::civil::{Date, Weekday};
use writeable::TryWriteable;

/// How much of a date is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DateStyle {
    Day,
    DayAndYear,
    Month,
    /// Its weekday, in a letter or two.
    Weekday,
}

#[derive(Clone)]
pub(super) struct Conventions(Locale);

impl Conventions {
    pub fn of(id: LanguageIdentifier) -> Self {
        let mut locale = Locale::from(id);
        // The tiles have these digits everywhere, and so all numbers have.
        (locale.extensions.unicode.keywords).set(key!("nu"), value!("latn"));
        Self(locale)
    }

    /// Takes digits such as `1234` or `05.3`.
    pub fn number(&self, digits: &str) -> String {
        // Most figures are short, and no region writes those differently.
        if digits.len() <= 3 && !digits.contains('.') {
            return digits.to_owned();
        }
        let written = || {
            let formatter = DecimalFormatter::try_new((&self.0).into(), Default::default()).ok()?;
            Some(
                formatter
                    .format(&digits.parse::<Decimal>().ok()?)
                    .to_string(),
            )
        };
        written().unwrap_or_else(|| digits.to_owned())
    }

    pub fn date(&self, date: Date, style: DateStyle) -> String {
        let written = || {
            let (month, day) = (date.month().unsigned_abs(), date.day().unsigned_abs());
            let date =
                icu_calendar::Date::try_new_gregorian(date.year().into(), month, day).ok()?;
            let locale = || (&self.0).into();
            // Only the pattern is taken from a formatter, which fails to write a month in Portuguese.
            let pattern: DateTimePattern = match style {
                DateStyle::Day => Formatter::try_new(locale(), MD::medium())
                    .ok()?
                    .format(&date)
                    .pattern(),
                DateStyle::DayAndYear => Formatter::try_new(locale(), YMD::medium())
                    .ok()?
                    .format(&date)
                    .pattern(),
                DateStyle::Month => Formatter::try_new(locale(), YM::long())
                    .ok()?
                    .format(&date)
                    .pattern(),
                DateStyle::Weekday => "ccccc".parse().ok()?,
            };
            let mut names =
                FixedCalendarDateTimeNames::<Gregorian, DateFieldSet>::try_new(locale()).ok()?;
            let written = names.include_for_pattern(&pattern).ok()?.format(&date);
            Some(written.try_write_to_string().ok()?.into_owned())
        };
        let written = written().unwrap_or_else(|| date.to_string());
        // A month stands as a heading, and many languages write its name in lower case.
        let mut letters = written.chars();
        match (style, letters.next()) {
            (DateStyle::Month, Some(first)) => first.to_uppercase().chain(letters).collect(),
            _ => written,
        }
    }

    pub fn first_weekday(&self) -> Weekday {
        let week = WeekInformation::try_new((&self.0).into()).ok();
        let first =
            week.and_then(|it| Weekday::from_monday_one_offset(it.first_weekday as i8).ok());
        first.unwrap_or(Weekday::Monday)
    }
}

/// Fluent keeps one for each bundle, which is how its numbers come to know their region.
impl intl_memoizer::Memoizable for Conventions {
    type Args = ();
    type Error = ();

    fn construct(id: unic_langid::LanguageIdentifier, (): ()) -> Result<Self, ()> {
        id.to_string().parse().map(Self::of).map_err(drop)
    }
}
