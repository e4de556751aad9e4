//! Tilting with gravity. Lettered marbles roll until they meet the rim, a peg or one another.
//! Between two tilts, the rim of the tray turns like a conveyor belt.

use std::error::Error;

use grid_core::{Dir4, Grid, Mobility, ShapeError, Turn};

const TRAY: &str = "
a.b.c
.d#..
e....
.#.f.";

fn tilt(tray: &mut Grid<char>, towards: Dir4) -> Result<(), ShapeError> {
    for lane in tray.bounds().lanes(towards) {
        tray.compact_along(lane, |cell| match cell {
            '.' => Mobility::Empty,
            '#' => Mobility::Fixed,
            _ => Mobility::Loose,
        })?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut tray: Grid<char> = TRAY.parse()?;

    tilt(&mut tray, Dir4::Down)?;
    assert_eq!(tray, "..b..\n..#..\nad...\ne#.fc".parse()?);

    tray.shift_along(tray.bounds().ring(Turn::Right), 1)?;
    assert_eq!(tray, "...b.\na.#..\ned...\n#.fc.".parse()?);

    tilt(&mut tray, Dir4::Right)?;
    assert_eq!(tray, "....b\n.a#..\n...ed\n#..fc".parse()?);

    println!("{tray}");
    Ok(())
}

#[test]
fn gives_the_expected_result() -> Result<(), Box<dyn Error>> {
    main()
}
