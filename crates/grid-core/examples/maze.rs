//! A maze with tie-breaks. A robot collects every coin, always going for the nearest. Of equally
//! near coins it takes the first in reading order, and of equally short ways the one that
//! prefers down, then left, right and up.

use std::error::Error;

use grid_core::{Bfs, Dir4, Grid, Pos};

const PREFERENCE: [Dir4; 4] = [Dir4::Down, Dir4::Left, Dir4::Right, Dir4::Up];

const MAZE: &str = "
....#.$
.#.....
$..R..$
.#.#.#.
...$...";

const TRAIL: &str = "\
....#.*
.#....*
****..*
*#.#.#*
*******";

fn main() -> Result<(), Box<dyn Error>> {
    let mut maze: Grid<char> = MAZE.parse()?;
    let mut robot = maze.position(|&cell| cell == 'R').ok_or("the maze has no robot")?;
    let mut bfs = Bfs::new(maze.bounds());
    let mut collected = Vec::new();

    loop {
        let next = |pos| maze.bounds().neighbors(pos, PREFERENCE).filter(|&to| maze[to] != '#');
        let Some(coin) = bfs.search([robot], next).find(|pos| maze[pos] == '$') else { break };
        for pos in bfs.path_to(coin).into_iter().flatten() {
            maze[pos] = '*';
        }
        collected.push(coin);
        robot = coin;
    }

    println!("{maze}");
    assert_eq!(collected, [Pos::new(2, 0), Pos::new(4, 3), Pos::new(2, 6), Pos::new(0, 6)]);
    assert_eq!(maze.to_string(), TRAIL);
    Ok(())
}

#[test]
fn gives_the_expected_result() -> Result<(), Box<dyn Error>> {
    main()
}
