//! The judged program: this test's own binary, told how to behave.

use std::io::{self, Read};
use std::process::exit;
use std::time::Duration;

use gridsim_puzzle::Games;
use gridsim_puzzle::judging::Judgeable;

/// `habit` is a known mistake's id, or one of the words below. A habit that ends in `@RULE` shows
/// only in games that bring the last situation of that rule into play.
pub(crate) fn act<G: Judgeable>(habit: &str) {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let (wants_batch, habit) = habit.strip_prefix("batch-").map_or((false, habit), |it| (true, it));
    if wants_batch && text.trim() == "0" {
        return;
    }
    let games = Games::<G>::new(text.as_bytes(), "input").unwrap();
    if games.batch_size().is_some() != wants_batch {
        exit(1);
    }
    for (number, game) in (1..).zip(games) {
        let game = game.unwrap();
        let habit = match habit.split_once('@') {
            Some((habit, rule)) if shows(&game, rule) => habit,
            Some(_) => "right",
            None => habit,
        };
        let label = if wants_batch { format!("#{number} ") } else { String::new() };
        answer(&game, habit, &label, number);
    }
}

pub(crate) fn shows<G: Judgeable>(game: &G, rule: &str) -> bool {
    let last = G::SITUATIONS.iter().rposition(|situation| situation.rules[0] == rule);
    game.occurrences().iter().any(|occurrence| Some(occurrence.situation) == last)
}

fn answer<G: Judgeable>(game: &G, habit: &str, label: &str, number: u32) {
    let right = game.solve();
    match habit {
        "right" => println!("{label}{right}"),
        "sloppy" => {
            eprintln!("noise on standard error");
            print!("\r\n {label}{} ", right.to_string().replace(' ', "\t\r\n"));
        }
        "crams" => println!("{}", format!("{label}{right}").replace(' ', "")),
        "debugs" => println!("turn 1 begins\n{label}{right}"),
        "forgets" => println!("{label}{right}{}", if number > 1 { "0" } else { "" }),
        "wrong" => println!("{label}{right}1"),
        "whimsical" => {
            let digest =
                game.to_string().bytes().fold(0, |sum, it| (sum * 31 + u32::from(it)) % 997);
            println!("{label}{right}{}", if digest % 3 == 0 { "1" } else { "" });
        }
        "crashes" => panic!("lost \u{1b}[31min the snow"),
        "hangs" => std::thread::sleep(Duration::from_secs(600)),
        "floods" => loop {
            println!("{:9999}", "more");
        },
        "hogs" => {
            let hoard = std::hint::black_box(vec![1_u8; 96 << 20]);
            println!("{label}{}", hoard.len());
        }
        id => {
            let mistake = G::MISTAKES.iter().find(|mistake| mistake.id == id).unwrap();
            println!("{label}{}", (mistake.answer)(game));
        }
    }
}
