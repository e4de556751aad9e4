//! One generation of Life on a torus of 512×512 cells: on a `BitGrid`, and written out on plain
//! words.

use std::hint::black_box;

use criterion::Criterion;
use grid_core::{BitGrid, Bounds, Dir8, Grid, Pos};

use crate::boards::{noise, race};

const SIDE: usize = 512;
const WORDS: usize = SIDE / 64;
type Row = [u64; WORDS];

pub(crate) fn bench(criterion: &mut Criterion) {
    let bounds = Bounds::square(SIDE);
    let cells = noise(2).map(|value| value % 3 == 0).take(bounds.area()).collect();
    let before = Grid::from_vec(bounds, cells).unwrap();
    let after = before.map(|pos, &is_alive| {
        let around = bounds.wrapping_neighbors(pos, Dir8::ALL).filter(|&it| before[it]).count();
        around == 3 || (around == 2 && is_alive)
    });
    let [set, next_set] = [&before, &after].map(|cells| BitGrid::from_fn(bounds, |pos| cells[pos]));
    let [rows, next_rows] = [&set, &next_set].map(plain_words);

    let mut group = criterion.benchmark_group("life");
    race(&mut group, "grid-core", &next_set, || {
        black_box(&set)
            .wrapping_next_generation(|is_alive, around| around == 3 || (around == 2 && is_alive))
    });
    race(&mut group, "plain-words", &next_rows, || next_generation(black_box(&rows)));
    group.finish();
}

fn plain_words(set: &BitGrid) -> Vec<Row> {
    let mut rows = vec![[0; WORDS]; SIDE];
    for Pos { row, col } in set {
        rows[row as usize][col as usize / 64] |= 1 << (col % 64);
    }
    rows
}

fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

/// Each cell added to those on its left and right: the last digits, and the carries.
#[inline(always)]
fn row_sums(row: &Row) -> (Row, Row) {
    let (mut ones, mut twos) = ([0; WORDS], [0; WORDS]);
    for word in 0..WORDS {
        let left = row[word] << 1 | row[(word + WORDS - 1) % WORDS] >> 63;
        let right = row[word] >> 1 | row[(word + 1) % WORDS] << 63;
        (ones[word], twos[word]) = add(left, row[word], right);
    }
    (ones, twos)
}

fn next_generation(rows: &[Row]) -> Vec<Row> {
    let mut above = row_sums(&rows[SIDE - 1]);
    let mut here = row_sums(&rows[0]);
    let next_row = |row: usize| {
        let below = row_sums(&rows[(row + 1) % SIDE]);
        let next = std::array::from_fn(|word| {
            let (ones, carried_twos) = add(above.0[word], here.0[word], below.0[word]);
            let (twos, fours) = add(above.1[word], here.1[word], below.1[word]);
            let one_two = twos ^ carried_twos;
            ones & one_two & !fours | (fours ^ carried_twos) & !(ones | one_two) & rows[row][word]
        });
        above = here;
        here = below;
        next
    };
    (0..SIDE).map(next_row).collect()
}
