use super::film::Film;
use super::scene;
use super::trust::Trusted;
use gridsim_puzzle::judging::Judgeable;
use itertools::Itertools;
pub(super) fn rules<G: Judgeable>(
    trusted: &Trusted,
    games: &[G],
    films: &[Film],
    shown: (&G, &Film, usize),
) -> Vec<&'static str> {
    if let Ok(path) = std::env::var("DUMP") {
        let one = |game: &G, film: &Film, wrong: Option<usize>| {
            let s = game.sightings();
            let n = wrong.map_or(film.turns().end.saturating_sub(1), |t| t.max(1));
            let turns = (1..=n)
                .map(|t| {
                    s.iter()
                        .filter(|it| it.came_up_in(t as u32))
                        .map(|it| (it.situation, it.way.map(|w| w.index())))
                        .collect_vec()
                })
                .collect_vec();
            let lapses = wrong.map(|t| scene::lapses(trusted, film, t).iter().map(|l| serde_json::json!({"aspect": format!("{:?}", l.matched.holder.aspect()), "kind": l.matched.holder.kind().id, "var": film.after(t).variables.spell(&l.difference.path).0, "b": l.bearings.iter().map(|b| *b as u8).collect_vec()})).collect_vec());
            serde_json::json!({"game": game.to_string(), "verdict": film.outcome.verdict.id(), "wrong": wrong, "turns": turns, "lapses": lapses, "events": wrong.map(|t| film.tale.events[t].iter().map(|e| e.rule).collect_vec())})
        };
        let all = games
            .iter()
            .zip(films)
            .map(|(g, f)| one(g, f, trusted.first_wrong_turn(f)))
            .collect_vec();
        let v = serde_json::json!({"films": all, "shown": one(shown.0, shown.1, Some(shown.2)), "scenery": G::SCENERY, "sizes": G::SIZE_SITUATIONS, "situations": G::SITUATIONS.iter().map(|s| (s.rules, s.clause.to_string())).collect_vec()});
        std::fs::write(path, v.to_string()).unwrap();
    }
    let (_, film, turn) = shown;
    let lapses = scene::lapses(trusted, film, turn);
    film.tale.events[turn]
        .iter()
        .zip(&lapses[0].bearings)
        .sorted_by_key(|it| it.1)
        .map(|it| it.0.rule)
        .unique()
        .take(3)
        .collect()
}
