//! Learns a family's evaluation from self-play.
//!
//! Each round plays games with the present weights, then fits the weights by logistic regression
//! to the later result of each quiet position.

use std::collections::VecDeque;
use std::ops::Range;
use std::path::PathBuf;
use std::process::ExitCode;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::arena::{self, parse_game};
use crate::computer::search::{Handicap, Limits, Search};
use crate::computer::tuning::{Term, TermSink, Tuning, terms_of, write_weights};
use crate::computer::{Score, count_terms_if_quiet};
use crate::rules::{Game, Preset, Seat, Variant};

/// Longer games are mostly shuffling, which would flood the samples.
const MAX_GAME_MOVES: usize = 200;
/// How much of a position's label comes from the next one's, and the rest from its own search.
const LAMBDA: f32 = 0.975;
const ROUNDS_KEPT: usize = 4;
const EPOCHS: i32 = 120;
/// Adam's step, in points.
const STEP: f32 = 4.0;
/// Pulls rarely seen weights towards zero, as strongly as this many samples.
const PRIOR: f32 = 30.0;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = parse_game)]
    game: Game,
    /// Where the weights are written after each round, such as assets/weights/river.txt.
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 6)]
    rounds: u64,
    /// Games in each round.
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// Nodes for each move.
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    /// Play under mixed house rules, and learn only the terms that correct for them.
    #[arg(long)]
    house_rules: bool,
    /// Start from no knowledge instead of the built-in weights.
    #[arg(long)]
    from_zero: bool,
    #[arg(long, default_value_t = 1)]
    rng_seed: u64,
}

#[derive(Default)]
struct Sample {
    /// Each weight's index, with its count.
    counts: Vec<(u16, i16)>,
    /// The expected result for the side to move, from -1 to 1.
    label: f32,
}

impl TermSink for Sample {
    fn add(&mut self, term: Term, index: usize, count: i32) {
        let index = (term.start + index) as u16;
        match self.counts.iter_mut().find(|(known, _)| *known == index) {
            Some((_, total)) => *total += count as i16,
            None if count == 0 => {}
            None => self.counts.push((index, count as i16)),
        }
    }
}

/// With house rules, half of the games go by a name and half by a random mixture.
fn variant(args: &Args, rng_seed: u64) -> Variant {
    let mut rng = StdRng::seed_from_u64(rng_seed);
    match Preset::of(args.game)[1..].choose(&mut rng) {
        _ if !args.house_rules => Variant::new(args.game),
        Some(preset) if rng.random() => preset.variant(args.game),
        _ => Variant::random(args.game, &mut rng),
    }
}

fn self_play(args: &Args, tuning: &Tuning, rng_seed: u64, samples: &mut Vec<Sample>) {
    let for_first = |seat| if seat == Seat::First { 1.0 } else { -1.0 };
    let mut state = arena::unbalanced_opening(variant(args, rng_seed), rng_seed);
    let mut seen = Vec::new();
    arena::play_until(&mut state, MAX_GAME_MOVES, |history| {
        let handicap = Handicap { noise: 15, ..Handicap::default() };
        let search = Search {
            tuning,
            handicap,
            rng_seed,
            ..Search::new(history, Limits::nodes(args.nodes))
        };
        let Some(result) = search.run() else { return Vec::new() };
        let mut sample = Sample::default();
        let is_quiet = count_terms_if_quiet(history.view(), result.best, &mut sample);
        sample.counts.retain(|&(_, count)| count != 0);
        seen.push((
            for_first(history.seat_to_move()),
            result.score.expected_result(),
            is_quiet.then_some(sample),
        ));
        vec![result.best]
    });
    let mut future = match (state.history().outcome(), seen.last()) {
        (None, Some((sign, expected, _))) => sign * expected,
        _ => state.history().winner().map_or(0.0, for_first),
    };
    for (sign, expected, sample) in seen.into_iter().rev() {
        future = LAMBDA * future + (1.0 - LAMBDA) * sign * expected;
        samples.extend(sample.map(|sample| Sample { label: sign * future, ..sample }));
    }
}

/// Fits the `learnt` range of `weights` to the samples with Adam, and returns the mean squared error.
fn fit(weights: &mut [i16], learnt: Range<usize>, samples: &[&Sample]) -> f32 {
    let mut exact: Vec<f32> = weights.iter().map(|&weight| weight.into()).collect();
    let mut moments = vec![(0.0, 0.0); exact.len()];
    let mut squared_error = 0.0;
    for epoch in 1..=EPOCHS {
        let mut gradient: Vec<f32> =
            exact.iter().map(|weight| PRIOR * weight / Score::SCALE).collect();
        squared_error = 0.0;
        for Sample { counts, label } in samples {
            let points: f32 =
                counts.iter().map(|&(at, n)| exact[usize::from(at)] * f32::from(n)).sum();
            let error = (points / (2.0 * Score::SCALE)).tanh() - label;
            squared_error += error * error;
            counts.iter().for_each(|&(at, n)| gradient[usize::from(at)] += error * f32::from(n));
        }
        let step = STEP * (1.0 - epoch as f32 / (EPOCHS + 1) as f32);
        for ((weight, (mean, variance)), derivative) in
            exact.iter_mut().zip(&mut moments).zip(gradient).take(learnt.end).skip(learnt.start)
        {
            *mean = 0.9 * *mean + 0.1 * derivative;
            *variance = 0.99 * *variance + 0.01 * derivative * derivative;
            let size: f32 = *variance / (1.0 - 0.99_f32.powi(epoch));
            *weight -= step * *mean / (1.0 - 0.9_f32.powi(epoch)) / (size.sqrt() + 1e-6);
        }
    }
    weights.iter_mut().zip(exact).for_each(|(weight, exact)| *weight = exact.round() as i16);
    squared_error / samples.len().max(1) as f32
}

pub fn run(args: Args) -> ExitCode {
    let mut tuning = Tuning::of(args.game).clone();
    let house = terms_of(args.game).iter().find(|term| term.name.starts_with("HOUSE_"));
    let (all, usual) = (tuning.weights.len(), house.map(|term| term.start));
    let learnt = if args.house_rules { usual.unwrap_or(all)..all } else { 0..usual.unwrap_or(all) };
    if args.from_zero {
        tuning.weights[learnt.clone()].fill(0);
    }
    let mut rounds = VecDeque::new();
    for round in 0..args.rounds {
        let bar = arena::progress_bar(format!("round {}", round + 1), args.games);
        let mut samples = Vec::new();
        for game in bar.wrap_iter(0..args.games) {
            self_play(
                &args,
                &tuning,
                (args.rng_seed << 32) + round * args.games + game,
                &mut samples,
            );
        }
        bar.finish_and_clear();
        rounds.push_front(samples);
        rounds.truncate(ROUNDS_KEPT);
        let samples: Vec<_> = rounds.iter().flatten().collect();
        let error = fit(&mut tuning.weights, learnt.clone(), &samples);
        println!("round {}: {} positions, mean squared error {error:.4}", round + 1, samples.len());
        if let Err(error) =
            std::fs::write(&args.out, write_weights(terms_of(args.game), &tuning.weights))
        {
            eprintln!("Cannot write {}: {error}", args.out.display());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
