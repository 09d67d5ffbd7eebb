//! One challenge, as it is asked on the worksheet and as it is answered in the key.

use super::{
    Edition,
    listing::{excerpt, listing},
    press::{self, Press, tag},
};
use crate::{
    export::markup::escaped,
    lesson::{
        Lesson,
        format::{Challenge, Panel, Predict, Task},
        marking::Puzzle,
    },
    rule::{Name, Value, Values},
    sandbox::Sandbox,
    text::{Message, number},
    tr,
};

/// `sandbox` has just entered the challenge.
pub async fn write(press: &mut Press, sandbox: &mut Sandbox, edition: Edition) -> Result<String, Message> {
    let (lesson, attempt) = (press.lesson.clone(), sandbox.attempt().expect("a challenge is open").clone());
    let (id, challenge) = lesson.spec.challenges.get_index(attempt.index).expect("it is one of the challenges");
    let puzzle = Puzzle { lesson: &lesson, challenge, numbers: &attempt.numbers };
    let question =
        Question { id, puzzle, asked: sandbox.picture(None).seen.values.clone(), solved: attempt.solved_values };

    let section = lesson.prose.section(id);
    let heading = tag("h3", &(tag("span class=number", &(attempt.index + 1).to_string()) + &escaped(&section.title)));
    let mut words = press.blocks(&section.blocks, &question.asked).await? + &question.givens();
    let table = sandbox.picture(None).drawing.table.as_ref().filter(|_| sandbox.shows(Panel::Table)).map(press::table);
    let rest = match edition {
        Edition::Questions => table.unwrap_or_default() + &question.room_to_answer(),
        Edition::Answers => {
            question.solve(sandbox)?;
            words += &question.answer();
            question.working(press).await?
        }
    };
    let may_be_wide = edition == Edition::Questions && !matches!(challenge.task, Task::Code(_));
    let figure = press.figure(sandbox, &section.title, may_be_wide).await?;
    Ok(tag("section class=question", &[tag("div", &(heading + &words)), figure, tag("div class=rest", &rest)].concat()))
}

struct Question<'a> {
    id: &'a Name,
    puzzle: Puzzle<'a>,
    /// The named values as it is asked, and once it is rightly solved.
    asked: Values,
    solved: Values,
}

fn line(class: &str, words: &str) -> String {
    tag(&format!("p class={class}"), &escaped(words))
}

impl Question<'_> {
    fn lesson(&self) -> &Lesson {
        self.puzzle.lesson
    }

    fn challenge(&self) -> &Challenge {
        self.puzzle.challenge
    }

    /// A param's name and value, as its control shows them.
    fn setting(&self, name: &str, value: &Value) -> String {
        let lesson = self.lesson();
        let shown = match value {
            Value::Text(choice) => lesson.prose.choice(name, choice).to_owned(),
            Value::List(items) => items.iter().map(|item| item.show(Some(3))).collect::<Vec<_>>().join(", "),
            other => other.show(Some(3)) + lesson.spec.params.get(name).map_or("", |param| &param.unit),
        };
        let name = escaped(lesson.prose.label(name));
        tag("span class=setting", &format!("{name} {}", tag("b class=value", &escaped(&shown))))
    }

    /// The settings of a right answer to a goal.
    fn solution(&self) -> Values {
        let Task::Reach(reach) = &self.challenge().task else { return Values::default() };
        self.lesson().publish(&self.puzzle.settings(&reach.solution))
    }

    /// Paper has no sliders to read and no pointer to measure with, so the numbers that were dealt are written out.
    fn givens(&self) -> String {
        let Challenge { task, vary, setup, .. } = self.challenge();
        let answers: Vec<Vec<f32>> = match task {
            Task::Predict(predict) => predict.answer.value(&self.solved).iter().map(Value::components).collect(),
            Task::Reach(_) => self.solution().iter().map(|(_, value)| value.components()).collect(),
            Task::Code(_) => return String::new(),
        };
        let (values, solution) = (self.lesson().publish(&self.asked), self.solution());
        let is_extra = |name: &&Name| !vary.contains_key(*name) && values.list(name).is_empty();
        let dealt = values.pick(vary.keys().chain(setup.controls.iter().filter(is_extra)).map(Name::as_str));
        let is_given =
            |(name, value): &(&str, &Value)| solution.get(name).is_none() && !answers.contains(&value.components());
        let givens: String = dealt.iter().filter(is_given).map(|(name, value)| self.setting(name, value)).collect();
        if givens.is_empty() { givens } else { tag("p class=givens", &givens) }
    }

    fn room_to_answer(&self) -> String {
        let blank = |label: &str| tag("p class=blank", &tag("span", &escaped(label)));
        let (before, blanks) = match &self.challenge().task {
            Task::Predict(predict) if !predict.choices.is_empty() => {
                let choice = |choice: &Name| line("choice", self.lesson().prose.choice(self.id, choice));
                (String::new(), tag("div class=choices", &predict.choices.iter().map(choice).collect::<String>()))
            }
            Task::Predict(predict) if predict.arrow_from.is_some() => {
                (line("aside", &tr!("worksheet-draw-arrow")), blank(&tr!("worksheet-answer")))
            }
            Task::Predict(_) => (String::new(), blank(&tr!("worksheet-answer"))),
            Task::Reach(reach) => {
                let blanks = reach.solution.keys().map(|name| blank(self.lesson().prose.label(name)));
                (line("aside", &tr!("worksheet-find-settings")), blanks.collect())
            }
            Task::Code(_) => {
                let lines = self.challenge().setup.patch.as_ref().map(|patch| listing(self.lesson(), patch));
                (lines.unwrap_or_default() + &line("aside", &tr!("worksheet-write-code")), String::new())
            }
        };
        before + &tag("div class=room", "") + &tag("div class=blanks", &blanks)
    }

    /// Moves the scene on to where the answer can be seen.
    fn solve(&self, sandbox: &mut Sandbox) -> Result<(), Message> {
        match &self.challenge().task {
            Task::Predict(predict) => predict.reveal.iter().try_for_each(|id| sandbox.switch_overlay(id, true))?,
            Task::Reach(_) => self.solution().iter().try_for_each(|(name, value)| sandbox.set(name, value.clone()))?,
            Task::Code(_) => sandbox.edit(self.lesson().rule().source().to_owned()),
        }
        sandbox.restart();
        sandbox.run(self.challenge().ticks);
        Ok(())
    }

    fn guess(&self, predict: &Predict, guess: Option<Value>) -> String {
        let Some(guess) = guess else { return String::new() };
        match predict.choices.get(guess.number().unwrap_or(0.0) as usize) {
            Some(choice) => self.lesson().prose.choice(self.id, choice).to_owned(),
            None => guess.show(Some(3)),
        }
    }

    fn answer(&self) -> String {
        let answer = match &self.challenge().task {
            Task::Predict(predict) => {
                let right = tag("b class=value", &escaped(&self.guess(predict, predict.answer.value(&self.solved))));
                let margin = tr!("worksheet-within", tolerance = number::format(predict.tolerance, 4));
                let has_margin = predict.choices.is_empty() && predict.tolerance > 0.0;
                tag("p", &right) + &if has_margin { line("aside", &margin) } else { String::new() }
            }
            Task::Reach(_) => {
                let settings: String = self.solution().iter().map(|(name, value)| self.setting(name, value)).collect();
                tag("p class=givens", &settings) + &line("aside", &tr!("worksheet-one-answer"))
            }
            Task::Code(code) => {
                let own = self.challenge().setup.patch.iter().map(|patch| &patch.find);
                let each = own.chain(&code.also_right).map(|text| tag("pre", &excerpt(text)));
                each.collect::<Vec<_>>().join(&line("aside", &tr!("worksheet-or")))
            }
        };
        tag("div class=answer", &(tag("h4", &escaped(&tr!("worksheet-answer"))) + &answer))
    }

    /// The worked solution, and what each known wrong answer means.
    async fn working(&self, press: &mut Press) -> Result<String, Message> {
        let part = |part: &str| self.lesson().prose.section(&format!("{}/{part}", self.id));
        let mut html = tag("h4", &escaped(&tr!("solution-title")));
        for name in ["solution", "explanation"] {
            html += &press.blocks(&part(name).blocks, &self.solved).await?;
        }
        let mut mistakes = String::new();
        for (index, id) in self.challenge().task.wrong_answers().into_iter().enumerate() {
            let wrong = match &self.challenge().task {
                Task::Predict(predict) => {
                    tag("b", &escaped(&self.guess(predict, predict.wrong[index].value(&self.solved))))
                }
                Task::Reach(reach) => {
                    let example = self.lesson().publish(&self.puzzle.settings(&reach.wrong[index].example));
                    example.iter().map(|(name, value)| self.setting(name, value)).collect()
                }
                Task::Code(code) => tag("code", &excerpt(&code.wrong[index])),
            };
            mistakes += &(tag("dt", &wrong) + &tag("dd", &press.blocks(&part(id).blocks, &self.asked).await?));
        }
        if !mistakes.is_empty() {
            html += &(tag("h4", &escaped(&tr!("worksheet-mistakes"))) + &tag("dl", &mistakes));
        }
        Ok(html)
    }
}
