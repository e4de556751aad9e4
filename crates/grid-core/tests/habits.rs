//! What a Rust programmer writes without looking it up.

use grid_core::{
    Bfs, BitGrid, Bounds, Dijkstra, Dir4, Dir8, Grid, Offset, Pos, ShapeError, Stacks,
};

#[test]
fn tuples_are_positions_and_steps() {
    let pos: Pos = (1, 2).into();
    assert_eq!(pos + (2, -1), Pos::new(3, 1));
    assert_eq!(<(i32, i32)>::from(pos), (1, 2));
    let knight: &[(i32, i32)] = &[(1, 2), (-2, 1)];
    assert!(Bounds::square(5).neighbors(pos, knight).eq([Pos::new(2, 4)]));
}

#[test]
fn positions_are_read_from_text() {
    for text in ["1,-9", " 1  -9\r", "(1, -9)"] {
        assert_eq!(text.parse(), Ok(Pos::new(1, -9)));
    }
    for text in ["", "1", "1,2,3", "1 2 3", "(1,2", "a,b", "1,9999999999"] {
        let error = text.parse::<Pos>().unwrap_err().to_string();
        assert!(error.contains(&format!("{text:?} is not a valid cell")), "{error}");
    }
}

#[test]
fn borrowed_directions_are_steps() {
    let order = Vec::from([Dir4::Down, Dir4::Right]);
    assert_eq!(order.iter().fold(Pos::ORIGIN, |pos, dir| pos + dir), Pos::new(1, 1));
    let mut bfs = Bfs::new(Bounds::square(2));
    bfs.run([Pos::ORIGIN], &order, |_, _| true);
    assert_eq!(bfs.reached()[1], Pos::new(1, 0));
    assert_eq!(Bounds::square(2).neighbors(Pos::ORIGIN, Dir8::ALL.iter()).count(), 3);
}

#[test]
fn directions_multiply_and_have_arrows() {
    assert_eq!((Dir4::Left * 3, Dir8::DownLeft * -2), (Offset::new(0, -3), Offset::new(-2, 2)));
    let arrows = [('^', Dir4::Up), ('>', Dir4::Right), ('v', Dir4::Down), ('<', Dir4::Left)];
    for (arrow, dir) in arrows {
        assert_eq!((Dir4::from_arrow(arrow), dir.arrow()), (Some(dir), arrow));
    }
    assert_eq!((-Dir4::Up, -Dir8::UpLeft), (Dir4::Down, Dir8::DownRight));
    assert_eq!(Dir4::ALL.map(Dir4::is_vertical), [true, false, true, false]);
    assert_eq!(Dir4::from_arrow('.'), None);
}

#[test]
fn boards_go_in_for_loops() {
    let mut grid = Grid::filled(Bounds::new(1, 3), 0);
    for (pos, cell) in &mut grid {
        *cell = pos.col;
    }
    let mut odd = BitGrid::new(grid.bounds());
    for (pos, cell) in &grid {
        odd.extend((cell % 2 == 1).then_some(pos));
    }
    assert_eq!(Vec::from_iter(&odd), [Pos::new(0, 1)]);
    assert_eq!(grid.iter().next_back(), Some((Pos::new(0, 2), &2)));
}

#[test]
fn grids_swap_and_fill() {
    let mut grid: Grid<char> = "ab\ncd".parse().unwrap();
    let outside = Pos::new(0, 2);
    assert_eq!(grid.swap(Pos::ORIGIN, Pos::new(1, 1)), Ok(()));
    assert_eq!(grid.swap(Pos::ORIGIN, outside), Err(ShapeError::Outside(outside)));
    assert_eq!(grid.to_string(), "db\nca");
    grid.fill('.');
    assert_eq!(grid.into_vec(), ['.'; 4]);
}

#[test]
fn pieces_come_out_of_stacks() {
    let (pos, outside) = (Pos::ORIGIN, Pos::new(0, 1));
    let mut stacks = Stacks::new(Bounds::square(1));
    stacks.extend(pos, [3, 1, 2]);
    stacks.at_mut(pos).sort();
    assert_eq!((stacks.remove(pos, 3), stacks.remove(pos, 1)), (None, Some(2)));
    assert_eq!((stacks.pop(outside), stacks.remove(outside, 0)), (None, None));
    assert_eq!(stacks.clone().at(pos), [1, 3]);
    stacks.clear();
    assert_eq!(stacks.pop(pos), None);
}

/// These would stop compiling if a trait gained a second `impl`.
#[test]
fn types_are_still_inferred() -> Result<(), Box<dyn std::error::Error>> {
    // The `Vec` settles the type of what is parsed.
    let rows = "2".parse()?;
    let bounds = Bounds::new(rows, vec![0; rows].len() + 1);
    assert_eq!(Offset::ZERO + Dir4::Up.into(), Offset::new(-1, 0));
    let mut set = BitGrid::new(bounds);
    set.extend([Default::default()]);
    assert_eq!(set.len(), 1);
    Ok(())
}

#[test]
fn what_comes_out_indexes_a_vec() {
    let names = Vec::from_iter('a'..='z');
    let (start, goal) = (Pos::ORIGIN, Pos::new(1, 2));
    let mut bfs = Bfs::new(Bounds::square(names.len()));
    bfs.run([(0, 0)], Dir4::ALL, |_, _| true);
    let mut walk = Dijkstra::new(Bounds::square(3));
    walk.search([start], |pos| Dir4::ALL.map(|dir| (pos + dir, 2))).within(names.len()).all();

    let indices = [goal.row(), goal.col(), goal.to_one_based().1, start.manhattan(goal)];
    assert_eq!(indices.map(|index| names[index]), ['b', 'c', 'd', 'd']);
    assert_eq!(names[start.chebyshev(goal) + start.distance_squared(goal)], 'h');
    assert_eq!(names[bfs.distance((1_usize, 2_i64)).unwrap()], 'd');
    assert_eq!(names[walk.cost(goal).unwrap()], 'g');
}

#[test]
fn borrowed_positions_and_numbers_are_taken() {
    let grid: Grid<char> = "ab\ncd".parse().unwrap();
    let (cells, speeds) = ([Pos::new(1, 0)], [1_usize]);
    for (pos, speed) in cells.iter().zip(&speeds) {
        assert_eq!((grid[pos], grid[*pos + Dir4::Right * speed]), ('c', 'd'));
    }
}
