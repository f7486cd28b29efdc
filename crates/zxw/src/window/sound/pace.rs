//! Says when each frame is due. It reads no clock itself, so tests can run it on a simulated one.

use std::time::Duration;

use super::Level;

/// The most by which a device may change the speed. Real clocks differ by a tenth of this.
const MOST_TRIM: f64 = 0.01;
/// The seconds in which a wrong length of queue is mostly put right.
const RESPONSE: f64 = 0.7;
/// The weight of one frame in the queue's average length.
const SMOOTHING: f64 = 0.08;
/// Time lost beyond this is not made up.
const MOST_CATCH_UP: Duration = Duration::from_millis(250);

/// The timetable of frames.
#[derive(Default)]
pub struct Pacer {
    due: Duration,
    excess: f64,
}

impl Pacer {
    /// When the next frame is due, given the queue's level as this one's sound was added.
    pub fn next(&mut self, now: Duration, frames_per_second: f64, level: Level) -> Duration {
        self.excess = match level {
            Level::Excess(excess) => self.excess + (excess - self.excess) * SMOOTHING,
            Level::Unknown | Level::Restarted => 0.0,
        };
        // After a restart the lost time has been heard as silence. Making it up would add delay.
        if level == Level::Restarted || now > self.due + MOST_CATCH_UP {
            self.due = now;
        }
        let trim = (self.excess / RESPONSE).clamp(-MOST_TRIM, MOST_TRIM);
        self.due += Duration::from_secs_f64((1.0 + trim) / frames_per_second);
        self.due
    }
}
