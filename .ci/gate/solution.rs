//! A right program for New Game 2, as the fixtures have none in Rust.

const RED: usize = 1;
const BLUE: usize = 2;
const STEPS: [(isize, isize); 4] = [(0, 1), (0, -1), (-1, 0), (1, 0)];

fn ahead((row, column): (usize, usize), facing: usize) -> (usize, usize) {
    let (down, right) = STEPS[facing];
    (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (size, count) = (number(), number());

    // A blue border stands for the edge.
    let mut colors = vec![vec![BLUE; size + 2]; size + 2];
    for row in &mut colors[1..=size] {
        row[1..=size].fill_with(&mut number);
    }
    let mut stacks = vec![vec![Vec::new(); size + 2]; size + 2];
    let (mut cells, mut facings) = (Vec::new(), Vec::new());
    for piece in 0..count {
        let (row, column) = (number(), number());
        stacks[row][column].push(piece);
        cells.push((row, column));
        facings.push(number() - 1);
    }

    for turn in 1..=1000 {
        for piece in 0..count {
            let from = cells[piece];
            let mut to = ahead(from, facings[piece]);
            if colors[to.0][to.1] == BLUE {
                facings[piece] ^= 1;
                to = ahead(from, facings[piece]);
            }
            if colors[to.0][to.1] == BLUE {
                continue;
            }
            let stack = &mut stacks[from.0][from.1];
            let height = stack.iter().position(|&it| it == piece).unwrap();
            let mut carried = stack.split_off(height);
            if colors[to.0][to.1] == RED {
                carried.reverse();
            }
            for moved in carried {
                cells[moved] = to;
                stacks[to.0][to.1].push(moved);
            }
            if stacks[to.0][to.1].len() >= 4 {
                println!("{turn}");
                return;
            }
        }
    }
    println!("-1");
}
