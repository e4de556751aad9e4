//! Sub-square rotation with flood fill. A current turns each 2×2 block of a frozen lake. Then
//! all ice with fewer than two icy neighbours thins by one. How large are the floes that are left?

use std::error::Error;

use grid_core::{Dir4, Grid, Turn};

const THICKNESS: &str = "
    1 2 0 0 3 1
    2 3 0 0 0 2
    0 0 0 1 0 0
    4 0 0 0 2 2";

const THINNED: &str = "\
2 1 0 0 0 2
3 2 0 0 2 1
3 0 0 0 2 0
0 0 0 0 2 0";

fn main() -> Result<(), Box<dyn Error>> {
    let mut lake = Grid::<u8>::parse_words(THICKNESS, |word| word.parse().ok())?;

    for block in lake.bounds().tiles(2, 2) {
        lake.rotate_square(block, Turn::Right)?;
    }
    lake.update(|old, pos| {
        let icy = old.neighbors(pos, Dir4::ALL).filter(|&(_, &ice)| ice > 0).count();
        if icy < 2 { old[pos].saturating_sub(1) } else { old[pos] }
    });

    let floes = lake.islands(Dir4::ALL, |&ice| ice > 0);
    let sizes: Vec<usize> = floes.iter().map(Vec::len).collect();

    println!("{lake:#}\nfloes of {sizes:?} cells");
    assert_eq!(format!("{lake:#}"), THINNED);
    assert_eq!(sizes, [5, 5]);
    Ok(())
}

#[test]
fn gives_the_expected_result() -> Result<(), Box<dyn Error>> {
    main()
}
