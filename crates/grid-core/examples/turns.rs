//! A maze where turning costs. A cart starts at `S`, facing right. A step ahead costs 1 and a
//! quarter turn 10, so the way with the fewest steps is not the cheapest: the stairs through the
//! middle take 10 steps and 6 turns, and the way round the rim 14 steps and 2 turns.

use std::error::Error;

use grid_core::{Dijkstra, Dir4, Grid, Pos};

const STEP: usize = 1;
const TURN: usize = 10;

const MAZE: &str = "
S........
#.######.
#...####.
###...##.
#####.E..";

const ROUTE: &str = "\
>>>>>>>>v
#.######v
#...####v
###...##v
#####.<<<";

fn main() -> Result<(), Box<dyn Error>> {
    let maze: Grid<char> = MAZE.parse()?;
    let start = maze.position(|&cell| cell == 'S').ok_or("the maze has no start")?;
    let end = maze.position(|&cell| cell == 'E').ok_or("the maze has no end")?;

    let moves = |(pos, facing): (Pos, Dir4)| {
        let ahead = ((pos + facing, facing), STEP);
        let turns = [facing.turn_left(), facing.turn_right()].map(|to| ((pos, to), TURN));
        let is_open = maze.get(pos + facing).is_some_and(|&cell| cell != '#');
        is_open.then_some(ahead).into_iter().chain(turns)
    };

    let mut cart = Dijkstra::new(maze.bounds());
    let arrival = cart
        .search([(start, Dir4::Right)], moves)
        .estimate(|(pos, _)| STEP * pos.manhattan(end))
        .find(|(pos, _)| pos == end)
        .ok_or("the end is cut off")?;

    let mut picture = maze.clone();
    for (pos, facing) in cart.path_to(arrival).unwrap_or_default() {
        picture[pos] = facing.arrow();
    }

    println!("{picture}");
    assert_eq!(cart.cost(arrival), Some(14 * STEP + 2 * TURN));
    assert_eq!(picture.to_string(), ROUTE);
    Ok(())
}

#[test]
fn gives_the_expected_result() -> Result<(), Box<dyn Error>> {
    main()
}
