//! Moves that have no deciding threat to show: those of the opening, and estimates.

use connect4_messages::{Message, list, message};
use connect4_strategies::Verdict;
use itertools::chain;

use super::{Scene, listed, straight};
use crate::{
    Claim,
    finding::Story,
    plot::{Plot, falls_to_mover},
    prospects::{Prospect, prospects},
};

/// More facts than this hide the first.
const MOST_FACTS: usize = 2;

impl Scene<'_> {
    pub(super) fn prospects(&self) -> Vec<Prospect> {
        let case = self.case;
        let reply = case.main.line.get(1).copied().filter(|_| case.main.story == Story::Allowed);
        case.good.map_or_else(Vec::new, |good| prospects(self.position, case.played, reply, good))
    }

    fn facts(&self) -> impl Iterator<Item = Message> {
        let (side, good) = (self.mover, self.good());
        let (played, row) =
            (self.case.played.map(|it| it.column()), self.case.good.map(|it| it.row()));
        self.prospects().into_iter().take(MOST_FACTS).map(move |prospect| match prospect {
            Prospect::Gift(count) => message!("coach-gift", side, played, count),
            Prospect::Breaks(from, to) => {
                message!("coach-breaks", side, good, line = straight(from, to))
            }
            Prospect::Lines(count, None) => {
                message!("coach-most-lines", side, good, count)
            }
            Prospect::Lines(count, fewer) => {
                message!("coach-more-lines", side, good, count, played, fewer)
            }
            Prospect::Row => message!("coach-own-row", side, good, row),
            Prospect::Waits(count) => message!("coach-waits", side, good, count),
        })
    }

    pub(super) fn opening(&self) -> Vec<Message> {
        let (claims, good) = (&self.case.claims, self.good().expect("theory is about a good move"));
        let (low, high) = (self.outcome(self.case.played), self.outcome(self.case.good));
        let result = match claims.kept() {
            _ if low.is_some() && low == high => {
                message!("coach-opening-slower", good, wins = high == Some(Verdict::Win))
            }
            Some((Verdict::Loss, _)) if claims.has(&Claim::Best(good)) => {
                message!("coach-opening-lost", side = self.mover, good)
            }
            Some((verdict, kept)) if verdict > Verdict::Loss => {
                let (count, columns) = listed(kept.iter().copied());
                message!("coach-opening-kept", wins = verdict == Verdict::Win, count, columns)
            }
            _ => message!("coach-opening-outcome", good, verdict = high.map(|it| it.to_string())),
        };
        let learned = self.prospects().is_empty().then(|| message!("coach-opening-learned", good));
        let mut reasons = self.facts().chain(learned);
        let lead = list::sentences(chain([message!("coach-opening")], reasons.next()));
        chain!([lead], reasons, [result]).collect()
    }

    pub(super) fn estimate(&self) -> Vec<Message> {
        let (main, good) = (&self.case.main, self.good());
        let Some(plot) = Plot::of(main, self.start) else {
            return chain(self.facts(), [message!("coach-estimate")]).collect();
        };
        let (side, cell) = (self.owner(main), plot.threat);
        let line = straight(plot.straight[0], plot.straight[plot.straight.len() - 1]);
        let falls = falls_to_mover(self.position, cell) == (side == self.mover);
        let first = main.line[0].column();
        let expected = message!("coach-expected-threat", side, first, line, cell);
        let row = falls.then(|| message!("coach-expected-row", side, column = cell.column()));
        let rival = (main.story == Story::Allowed).then(|| message!("coach-expected-none", good));
        chain!([expected], row, rival).collect()
    }
}
