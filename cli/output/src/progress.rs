//! Progress on standard error. It shows only on a terminal, and only once the work has taken a
//! moment. Dropping a bar erases it; write to the terminal inside `ProgressBar::suspend`.

use std::{
    fmt,
    io::{self, IsTerminal},
    thread,
    time::Duration,
};

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(125);

/// Counts steps, which `noun` names in the plural. With a `total` it shows the time left.
pub fn bar(total: Option<u64>, noun: &str) -> ProgressBar {
    let template = match total {
        Some(_) => format!(
            "[{{bar:24}}] {{human_pos}}/{{human_len}} {noun}{{time_left}} {{msg}}{{prefix}}"
        ),
        None => format!("{{spinner}} {{human_pos}} {noun} in {{elapsed}} {{msg}}"),
    };
    delayed(total, &template)
}

/// Shows `message` and the time so far, for work that has no steps.
pub fn spinner(message: impl Into<String>) -> ProgressBar {
    delayed(None, "{spinner} {msg} ({elapsed}){prefix}").with_message(message.into())
}

/// Shows `lines` under a spinner, or under a bar with a total.
pub fn set_details(bar: &ProgressBar, lines: &str) {
    bar.set_prefix(if lines.is_empty() { String::new() } else { format!("\n{lines}") });
}

/// Writes nothing until the speed is known.
fn time_left(state: &ProgressState, text: &mut dyn fmt::Write) {
    if state.per_sec() > 0.0 {
        let _ = write!(text, ", {:#} left", HumanDuration(state.eta()));
    }
}

fn delayed(total: Option<u64>, template: &str) -> ProgressBar {
    let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
    if !io::stderr().is_terminal() {
        return bar;
    }
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(
            style.with_key("time_left", time_left).progress_chars("=> ").tick_chars("-\\|/ "),
        );
    }
    let weak = bar.downgrade();
    // Without the thread there is no progress to see, which is no reason to stop the work.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(DELAY);
        let live_bar = || weak.upgrade().filter(|bar| !bar.is_finished());
        live_bar()?.set_draw_target(ProgressDrawTarget::stderr());
        // The bar's own ticker is not used, as it panics if it cannot have a thread.
        while live_bar().map(|bar| bar.tick()).is_some() {
            thread::sleep(TICK);
        }
        Some(())
    });
    bar
}
