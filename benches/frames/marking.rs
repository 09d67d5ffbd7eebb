//! Marking 300 students from a Moodle ZIP. No two of their rules are the same, so none shares a verdict.

use std::{
    io::{Cursor, Write as _},
    sync::Arc,
};

use sudut::{
    files::Folder,
    lesson::{Lesson, format::Task},
    sandbox::{
        document::Document,
        homework::{Answer, Class, Effort, Try, Work, task_key},
    },
};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::measure::{lesson_row, ms, row, table};

const STUDENTS: usize = 300;
const SLOWEST: usize = 3;

/// Every third student tries a known wrong rule first. Every rule ends up right, which is the slowest to judge.
fn work_of(student: usize, lessons: &[&Arc<Lesson>]) -> Work {
    let mut work = Work::new(&format!("Student {student}"), &student.to_string());
    for lesson in lessons {
        for (id, challenge) in &lesson.spec.challenges {
            let own = lesson.rule().source();
            let rule = |text: &str| Answer::Rule(format!("{text}\nconst STUDENT = {student};"));
            let answers = match (&challenge.task, &challenge.setup.patch) {
                (Task::Code(code), Some(patch)) => {
                    let wrong = code.wrong.values().cycle().nth(student / 3).filter(|_| student.is_multiple_of(3));
                    wrong.map(|wrong| rule(&patch.with(wrong, own))).into_iter().chain([rule(own)]).collect()
                }
                (Task::Predict(_), _) => vec![Answer::Guess((student as f32).into())],
                _ => vec![Answer::Settings(Default::default())],
            };
            let tries = answers.into_iter().map(|answer| Try { round: 0, answer }).collect();
            work.tasks.insert(task_key(&lesson.id, id), Effort { tries, ..Effort::default() });
        }
    }
    work
}

/// For a homework of all these lessons' challenges.
fn seconds(lessons: &[&Arc<Lesson>]) -> f64 {
    let mut homework = Document { is_homework: true, ..Document::default() };
    lessons.iter().for_each(|lesson| homework.add_challenges(lesson).expect("there is room"));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for student in 0..STUDENTS {
        let name = format!("Student_{student}_assignsubmission_file/work.sudut");
        zip.start_file(name, SimpleFileOptions::default()).expect("memory takes any file");
        let handed_in = Document { work: Some(work_of(student, lessons)), ..homework.clone() };
        zip.write_all(&handed_in.to_bytes()).expect("memory takes any file");
    }
    let bytes = zip.finish().expect("memory takes any ZIP").into_inner();
    let folder = Folder::Memory { name: String::new(), files: Arc::new([("class.zip".into(), bytes.into())].into()) };
    let challenges = lessons.iter().flat_map(|lesson| lesson.spec.challenges.values());
    let rules = challenges.filter(|challenge| matches!(challenge.task, Task::Code(_))).count();
    let mark = || {
        let mut class = Class::default();
        class.add(folder.clone(), "class.zip".into());
        let marks = class.finish();
        assert_eq!(marks.rows.iter().filter(|row| row.total() >= Some(rules)).count(), STUDENTS);
        std::hint::black_box(sudut::export::marks::csv(&marks));
    };
    ms(mark) / 1e3
}

pub fn report(lessons: &[Arc<Lesson>]) {
    let with_challenges = lessons.iter().filter(|lesson| !lesson.spec.challenges.is_empty());
    let mut timed: Vec<_> = with_challenges.map(|lesson| (seconds(&[lesson]), lesson)).collect();
    timed.sort_by(|a, b| b.0.total_cmp(&a.0));
    table(&format!("Marking {STUDENTS} students"), &["Every challenge of", "Seconds"]);
    row("The median lesson", &[timed[timed.len() / 2].0]);
    timed.truncate(SLOWEST);
    timed.iter().for_each(|(seconds, lesson)| lesson_row(&lesson.id, &[*seconds]));
    row("Those in one homework", &[seconds(&timed.iter().map(|(_, lesson)| *lesson).collect::<Vec<_>>())]);
}
