//! What to look for, in words that name no column.

use connect4_messages::{Message, message};

use super::Scene;
use crate::{Kind, finding::Story, prospects::Prospect};

impl Scene<'_> {
    pub(super) fn idea(&self) -> Message {
        let main = &self.case.main;
        let is_allowed = main.story == Story::Allowed;
        message!(
            match main.kind {
                Kind::Danger if self.start.urgent().is_empty() => "idea-no-safe-move",
                Kind::Danger => "idea-two-threats",
                _ if self.is_danger() && main.is_tactic() => "idea-danger-attack",
                _ if self.is_danger() => "idea-danger-threat",
                Kind::Win | Kind::MissedWin => "idea-win",
                Kind::Block | Kind::UnblockedThreat => "idea-block",
                Kind::PlayedUnderThreat | Kind::ForbiddenColumn => "idea-cell-above",
                Kind::AllowedDoubleThreat => "idea-double-threat-allowed",
                Kind::Defence if main.threatened.as_ref().is_some_and(|line| line.len() == 1) => {
                    "idea-double-threat-allowed"
                }
                Kind::Defence => "idea-defence",
                Kind::LateBlock | Kind::EarlyBlock => "idea-break-line",
                Kind::SpoiledThreat => "idea-keep-threat",
                Kind::Estimate if !main.threats.is_empty() && !is_allowed => "idea-expected-threat",
                Kind::Theory | Kind::Estimate => match self.prospects().first() {
                    Some(Prospect::Gift(_) | Prospect::Waits(_)) => "idea-cell-above",
                    Some(Prospect::Breaks(..)) => "idea-break-pair",
                    Some(Prospect::Lines(..)) => "idea-most-lines",
                    Some(Prospect::Row) => "idea-own-row",
                    None => "idea-theory",
                },
                Kind::SpareMoves => "idea-spare-moves",
                _ if main.is_tactic() && is_allowed => "idea-tactic-allowed",
                _ if is_allowed => "idea-threat-allowed",
                Kind::DoubleThreat => "idea-double-threat",
                Kind::StackedThreats => "idea-stacked-threats",
                Kind::ForcingSequence => "idea-forcing-sequence",
                Kind::Attack => "idea-attack",
                Kind::Undercut => "idea-undercut",
                Kind::OddThreat => "idea-odd-threat",
                Kind::EvenThreat => "idea-even-threat",
                Kind::Zugzwang => "idea-zugzwang",
                Kind::Combination => "idea-combination",
                Kind::LastingThreat => "idea-lasting-threat",
                Kind::CounterThreat => "idea-counter-threat",
                Kind::WinningLine => "idea-winning-line",
            },
            side = self.mover,
            connect = self.position.size().connect()
        )
    }
}
