//! The words and gauges over the game, and the two views of its data: the coming waves and the table.

use glam::vec2;

use super::{ENDING_TICKS, FIELD, Game, Phase};
use crate::{
    draw::{Area, Ink, Pane, Sprite, Table},
    import::{art, objects::Kind},
    sim::TICKS_PER_SECOND,
    text::number,
    tr,
};

const BAR: Area = Area::new([-1000.0, 700.0], [1000.0, 800.0]);
const SECONDS_AHEAD: u32 = 20;
const TABLE_ROWS: usize = 4;

fn gauge(pane: &mut Pane, area: Area, share: f32, ink: Ink) {
    pane.fill(area.corners(), Ink::Black, 0.5);
    pane.fill(area.filled_to(share).corners(), ink, 1.0);
    pane.outline(&area.corners(), Ink::White.pen(1.0).faded(0.7));
}

fn text(pane: &mut Pane, x: f32, align: f32, text: String) {
    pane.aligned_text(vec2(x, BAR.center().y), 56.0, align, text, Ink::White);
}

fn whole(value: f32) -> String {
    number::format(value, 0)
}

impl Game {
    pub(super) fn draw_splash(pane: &mut Pane) {
        pane.sprite(Sprite::quad(art::get("splash-large"), FIELD.corners()));
        pane.text(vec2(0.0, -470.0), 100.0, tr!("shooter-start"), Ink::White);
        pane.text(vec2(0.0, -600.0), 56.0, tr!("shooter-keys"), Ink::White);
    }

    pub(super) fn draw_hud(&self, pane: &mut Pane) {
        pane.fill(BAR.corners(), Ink::Black, 0.55);
        let share = self.player.power / self.player.object.power;
        gauge(
            pane,
            Area::new([-970.0, 730.0], [-470.0, 770.0]),
            share,
            if share > 0.3 { Ink::Green } else { Ink::Red },
        );
        text(pane, -445.0, 0.0, whole(self.player.power.max(0.0)));
        let stocks = [("missile", 0.0, 32.0, self.player.missiles), ("bomb", 220.0, 72.0, self.player.bombs)];
        for (name, x, width, count) in stocks {
            pane.sprite(Sprite::quad(
                art::get(name),
                Area::around(vec2(x, BAR.center().y), vec2(width, 76.0)).corners(),
            ));
            text(pane, x + 50.0, 0.0, count.to_string());
        }
        text(pane, 970.0, 1.0, tr!("shooter-score", score = whole(self.tally.score)));
        if let Some(boss) = self.boss() {
            gauge(
                pane,
                Area::new([-700.0, 655.0], [700.0, 682.0]),
                boss.power / self.object(boss.object).power,
                Ink::Pink,
            );
        }

        if let Phase::Ended { is_won, at } = self.phase {
            pane.fill(Area::new([-1000.0, -40.0], [1000.0, 380.0]).corners(), Ink::Black, 0.6);
            pane.text(
                vec2(0.0, 260.0),
                140.0,
                if is_won { tr!("shooter-won") } else { tr!("shooter-lost") },
                Ink::White,
            );
            let tally = tr!("shooter-tally", kills = self.tally.kills, score = whole(self.tally.score));
            pane.text(vec2(0.0, 125.0), 60.0, tally, Ink::White);
            if self.clock - at > ENDING_TICKS {
                pane.text(vec2(0.0, 35.0), 54.0, tr!("shooter-again"), Ink::White);
            }
        }
    }

    /// What the file holds next. Time runs up the pane, so each object falls towards its entrance.
    pub(super) fn waves_pane(&self) -> Pane {
        let top = SECONDS_AHEAD as f32;
        let mut pane = Pane {
            place: Area::new([0.8, 0.0], [1.0, 0.9]),
            is_fixed: true,
            title: Some(tr!("shooter-waves")),
            ..Pane::new(Area::new([-4.4, -0.8], [3.0, top + 0.8]))
        };
        for seconds in (0..=SECONDS_AHEAD).step_by(5) {
            let (y, ink) = (seconds as f32, if seconds == 0 { Ink::Blue } else { Ink::Faint });
            pane.line([vec2(-2.6, y), vec2(2.8, y)], ink.pen(1.5));
            let text = tr!("shooter-seconds", seconds = seconds);
            pane.aligned_text(vec2(-2.8, y), 0.65, 1.0, text, Ink::Neutral);
        }
        for object in self.waiting.iter().map(|&index| self.object(index)) {
            let seconds = (object.start_time - self.clock as f32) / TICKS_PER_SECOND as f32;
            if (0.0..=top).contains(&seconds) {
                let (kind, bounds) = (Kind::of(object), object.bounds());
                let at = vec2((bounds.center().x / 480.0).clamp(-2.3, 2.3), seconds);
                let corners = Area::turned(at, bounds.size() / 170.0, if kind.is_enemy() { 270.0 } else { 90.0 });
                pane.sprite(Sprite::quad(art::get(kind.art()), corners));
            }
        }
        pane
    }

    pub(super) fn table(&self) -> Table {
        let columns = [
            ("type", Ink::Neutral),
            ("start_time", Ink::Yellow),
            ("life_time", Ink::Teal),
            ("power", Ink::Green),
            ("movement", Ink::Neutral),
        ];
        let indices = self.crafts.iter().map(|craft| (craft.object, craft.power));
        let listed = indices.chain(self.waiting.iter().map(|&index| (index, self.object(index).power)));
        let row = |(index, power)| {
            let object = self.object(index);
            let (kind, moves) =
                (format!("{} {}", object.kind, Kind::of(object).art()), object.movement.chars().take(16));
            vec![kind, whole(object.start_time), whole(object.life_time), whole(power), moves.collect()]
        };
        Table {
            title: tr!("shooter-table"),
            header: columns.map(|(name, ink)| (name.to_owned(), ink)).to_vec(),
            rows: listed.take(TABLE_ROWS).map(row).collect(),
            caption: tr!("shooter-table-caption", on_stage = self.crafts.len(), waiting = self.waiting.len()),
        }
    }
}
