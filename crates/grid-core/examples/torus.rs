//! A shortest path on a torus, with an order of directions. A beam goes from `S` to `T` round the
//! broken towers, `#`, and may leave by any edge to come in at the opposite one. Of equally short
//! ways it takes the one that prefers right, then down, left and up.

use std::error::Error;

use grid_core::{Bfs, Dir4, Grid};

const PREFERENCE: [Dir4; 4] = [Dir4::Right, Dir4::Down, Dir4::Left, Dir4::Up];

const TOWERS: &str = "
.S.#...
#..#.#.
...#...
.#.#.T.
...#...";

const BEAM: &str = "\
<<.#.^<
#..#.#.
...#...
.#.#.T.
...#.^.";

fn main() -> Result<(), Box<dyn Error>> {
    let towers: Grid<char> = TOWERS.parse()?;
    let torus = towers.bounds();
    let start = towers.position(|&cell| cell == 'S').ok_or("there is no start")?;

    let next = |pos| torus.wrapping_neighbors(pos, PREFERENCE).filter(|&to| towers[to] != '#');
    let mut bfs = Bfs::new(torus);
    let target = bfs.search([start], next).find(|pos| towers[pos] == 'T');
    let path = target.and_then(|target| bfs.path_to(target)).ok_or("the target is cut off")?;

    let mut picture = towers.clone();
    for (&from, &to) in path.iter().zip(path.iter().skip(1)) {
        let taken = PREFERENCE.into_iter().find(|dir| torus.wrapping_step(from, dir) == to);
        picture[from] = taken.ok_or("the path has a gap")?.arrow();
    }

    println!("{picture}");
    assert_eq!(picture.to_string(), BEAM);
    Ok(())
}

#[test]
fn gives_the_expected_result() -> Result<(), Box<dyn Error>> {
    main()
}
