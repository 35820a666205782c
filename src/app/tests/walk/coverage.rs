//! What the walk has reached, against every place and every control in the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

use crate::app::tests::*;

/// A place's name, a control's id and words, and the line that made the control.
type Sighting = (String, String, String);

/// How often each control that was seen enabled has been pressed.
#[derive(Resource, Default)]
pub struct Coverage(BTreeMap<Sighting, usize>);

pub fn set_up(app: &mut App) {
    app.init_resource::<Coverage>().add_observer(count_press);
}

fn sighting(place: &str, control: &Control) -> Sighting {
    let id = format!("{} ({})", control.id.name, control.name.id);
    let line = format!("{}:{}", control.line.file(), control.line.line());
    (place.to_owned(), id, line.replace('\\', "/"))
}

fn count_press(
    input: On<Input>,
    controls: Controls,
    front: Single<(&Name, &Focus), With<InFront>>,
    mut coverage: ResMut<Coverage>,
) {
    let (place, focus) = *front;
    let pressed = match *input {
        Input::Press(entity) | Input::Slide(entity, _) => controls.get(entity),
        Input::Confirm => focus.current.and_then(|id| controls.with_id(id)),
        _ => None,
    };
    if let Some(found) = pressed.filter(|found| found.control.is_enabled) {
        *coverage
            .0
            .entry(sighting(place, found.control))
            .or_default() += 1;
    }
}

impl Coverage {
    pub fn presses(&self, place: &str, control: &Control) -> usize {
        self.0.get(&sighting(place, control)).copied().unwrap_or(0)
    }

    pub fn note(&mut self, player: &mut Player) {
        self.add(player.run(
            |controls: Controls,
             place: Single<&Name, With<InFront>>,
             mut pressed: ResMut<Self>|
             -> Self {
                for found in controls.iter().filter(|found| found.control.is_enabled) {
                    pressed
                        .0
                        .entry(sighting(&place, found.control))
                        .or_default();
                }
                std::mem::take(&mut *pressed)
            },
        ));
    }

    pub fn add(&mut self, other: Self) {
        for (sighting, presses) in other.0 {
            *self.0.entry(sighting).or_default() += presses;
        }
    }

    /// Places and lines of the source that were never used, and controls that were only seen.
    pub fn missed(&self) -> Vec<String> {
        let (pressed, seen): (Vec<_>, Vec<_>) =
            self.0.iter().partition(|&(_, &presses)| presses > 0);
        let mut missed = BTreeSet::new();
        for folder in ["src/app/screens", "src/app/ui/widgets"] {
            list_places_and_controls(folder, &mut missed);
        }
        assert!(
            missed.contains("Menu") && missed.len() > 50,
            "the source was not understood"
        );
        missed.retain(|name| {
            !pressed
                .iter()
                .any(|((place, _, line), _)| name == place || name == line)
        });
        missed.extend(
            seen.iter()
                .map(|((place, id, _), _)| format!("{id} in {place}")),
        );
        missed.into_iter().collect()
    }
}

fn list_places_and_controls(path: &str, found: &mut BTreeSet<String>) {
    let on_disk = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    for entry in std::fs::read_dir(&on_disk).into_iter().flatten() {
        list_places_and_controls(
            &format!("{path}/{}", entry.unwrap().file_name().display()),
            found,
        );
    }
    for (text, number) in std::fs::read_to_string(on_disk)
        .unwrap_or_default()
        .lines()
        .zip(1..)
    {
        found.extend(
            text.strip_prefix("impl Place for ")
                .map(|rest| rest.replace(" {", "")),
        );
        if ["Control::new(", "Control::optional(", "Control::stepper("]
            .iter()
            .any(|call| text.contains(call))
        {
            found.insert(format!("{path}:{number}"));
        }
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let places = BTreeSet::from_iter(self.0.keys().map(|(place, ..)| place)).len();
        let presses: usize = self.0.values().sum();
        write!(
            f,
            "{presses} presses of {} controls in {places} places",
            self.0.len()
        )
    }
}
