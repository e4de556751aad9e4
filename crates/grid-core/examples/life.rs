//! Conway's Life on a torus. A glider moves one cell down and right every four generations, so
//! on a torus of 6 by 8 cells it is home again after 4 × lcm(6, 8) = 96.

use std::error::Error;

use grid_core::{Dir8, Grid};

const GLIDER: &str = "
.#......
..#.....
###.....
........
........
........";

fn live_one_generation(world: &mut Grid<bool>) {
    world.update(|old, pos| {
        let around = old.bounds().wrapping_neighbors(pos, Dir8::ALL);
        let alive = around.filter(|&neighbor| old[neighbor]).count();
        alive == 3 || (alive == 2 && old[pos])
    });
}

fn main() -> Result<(), Box<dyn Error>> {
    let start = Grid::parse(GLIDER, |cell| match cell {
        '#' => Some(true),
        '.' => Some(false),
        _ => None,
    })?;

    let mut world = start.clone();
    let period = (1..=1000).find(|_| {
        live_one_generation(&mut world);
        world == start
    });

    let period = period.ok_or("the glider never came home")?;
    println!("{}", world.map(|_, &alive| if alive { '#' } else { '.' }));
    println!("home after {period} generations");
    assert_eq!(period, 96);
    Ok(())
}

#[test]
fn gives_the_expected_result() -> Result<(), Box<dyn Error>> {
    main()
}
