//! Conway's Life on a `BitGrid`, 64 cells at a time. A glider moves one cell down and right every
//! four generations, so on a torus of 50 by 100 cells it is home again after 400.
//!
//! A count of neighbours is kept as one set for each of its binary digits.

use std::error::Error;

use grid_core::{BitGrid, Bounds, Dir4, Dir8, Pos};

const GLIDER: [(i32, i32); 5] = [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)];

/// For each cell, the last digit and the carry of how many of the three sets hold it.
fn add(a: BitGrid, b: &BitGrid, c: BitGrid) -> (BitGrid, BitGrid) {
    let either = &a ^ b;
    let carry = (a & b) | (&either & &c);
    (either ^ c, carry)
}

/// Adds each cell to its two neighbours along `dir`.
fn add_along(cells: &BitGrid, dir: Dir4) -> (BitGrid, BitGrid) {
    add(cells.wrapping_shifted(dir), cells, cells.wrapping_shifted(dir.opposite()))
}

/// A cell lives if its 3×3 block has three alive, or has four with the cell itself among them.
pub(crate) fn next_generation(alive: &BitGrid) -> BitGrid {
    let (row_ones, row_twos) = add_along(alive, Dir4::Right);
    let (ones, carried_twos) = add_along(&row_ones, Dir4::Down);
    let (twos, fours) = add_along(&row_twos, Dir4::Down);

    // Where there is not just one two, there are none, or two that make a four.
    let one_two = twos ^ &carried_twos;
    let three = (&ones & &one_two) - &fours;
    let four = (fours ^ carried_twos) - ones - one_two;
    three | (four & alive)
}

fn main() -> Result<(), Box<dyn Error>> {
    let start = BitGrid::from_positions(Bounds::new(50, 100), GLIDER.map(Pos::from));

    let mut world = start.clone();
    for lap in 1..=100 {
        for _ in 0..4 {
            world = next_generation(&world);
        }
        assert_eq!(world, start.wrapping_shifted(Dir8::DownRight * lap));
    }

    println!("{}", BitGrid::from_positions(Bounds::around(&world)?, &world));
    assert_eq!(world, start);
    Ok(())
}

#[test]
fn gives_the_expected_result() -> Result<(), Box<dyn Error>> {
    main()
}
