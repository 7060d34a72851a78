//! Timing that other load on the machine disturbs little.

use std::time::Duration;

/// Long beside reading the clock, and short beside a scheduler's time slice.
const ROUND: Duration = Duration::from_micros(150);

/// The least nanoseconds that `run(index)` takes, for each index. Within a round all take turns, so
/// that a change of clock speed or of load reaches all alike.
pub(super) fn best_times(entrants: usize, rounds: u32, mut run: impl FnMut(usize)) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; entrants];
    for _ in 0..=rounds {
        for (index, best) in best.iter_mut().enumerate() {
            // The first round, of one call each, finds how many calls fill the others.
            let calls = (ROUND.as_nanos() as f64 / *best).ceil().clamp(1.0, 1000.0);
            run(index);
            let start = thread_time();
            (0..calls as u32).for_each(|_| run(index));
            let elapsed = thread_time().saturating_sub(start).as_nanos();
            // A virtual machine's clock may stand still while it accounts for stolen time.
            if elapsed > 0 {
                *best = best.min(elapsed as f64 / calls);
            }
        }
    }
    best
}

fn thread_time() -> Duration {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
    Duration::new(time.tv_sec.cast_unsigned(), time.tv_nsec as u32)
}
