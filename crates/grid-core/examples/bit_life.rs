//! Conway's Life on a `BitGrid`, 64 cells at a time. A glider moves one cell down and right every
//! four generations, so on a torus of 50 by 100 cells it is home again after 400.

use std::error::Error;

use grid_core::{BitGrid, Bounds, Dir8};

const GLIDER: [(i32, i32); 5] = [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)];

fn lives(is_alive: bool, neighbors: usize) -> bool {
    neighbors == 3 || (is_alive && neighbors == 2)
}

fn main() -> Result<(), Box<dyn Error>> {
    let start = BitGrid::from_positions(Bounds::new(50, 100), GLIDER);

    let mut world = start.clone();
    for lap in 1..=100 {
        for _ in 0..4 {
            world = world.wrapping_next_generation(lives);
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
