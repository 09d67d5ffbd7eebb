//! Marks a class, a file or a few students at a step, so that a window stays alive even in a browser.

use std::{cmp::Reverse, collections::HashMap, num::NonZero, path::Path, thread};

use indexmap::IndexMap;

use super::{
    Outcome, Standing, Student, Task, Work,
    inbox::{self, Address, Inbox},
};
use crate::{
    files::Folder,
    msg,
    sandbox::document::{self, Document, Outline},
    text::{Language, Message},
    tr,
};

/// For each core. Some take longer than others, and a few together even that out.
const STUDENTS_A_STEP: usize = 3;

#[derive(Default)]
pub struct Class {
    inbox: Inbox,
    /// Each different homework among the files.
    versions: Vec<Outline>,
    papers: Vec<Paper>,
    /// Begun once every file is read, since until then the homework is not known.
    marking: Option<Marking>,
}

#[derive(PartialEq)]
struct Paper {
    address: Address,
    /// Its place in `versions`, and its work. The homework as it was set has none.
    content: Result<(usize, Option<Work>), Message>,
}

struct Marking {
    version: Option<usize>,
    /// The papers that are still to get a row.
    left: Vec<usize>,
    /// How many files have each ID.
    files_of: HashMap<Student, usize>,
    marks: Marks,
}

#[derive(Default)]
pub struct Marks {
    pub title: String,
    /// What was marked against. Without it, that was the version that most students have.
    pub teachers_file: Option<String>,
    pub tasks: Vec<Task>,
    /// By ID, and then the files that could not be marked.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub id: String,
    pub name: String,
    pub file: String,
    /// One a task, or `None` if the file could not be marked.
    pub outcomes: Option<Vec<Outcome>>,
    /// What the teacher should look into.
    pub notes: Vec<Message>,
}

/// How a class did at one task.
pub struct Tally {
    pub passed: usize,
    /// Each known wrong answer, with how many students gave it at least once. The most common is first.
    pub mistakes: Vec<(String, usize)>,
}

impl Class {
    /// Whether a file of this name could be, or hold, a student's work.
    pub fn takes(file: &str) -> bool {
        document::is_named(file) || inbox::is_zip(file)
    }

    /// A file, a ZIP or a folder.
    pub fn add(&mut self, folder: Folder, name: String) {
        self.inbox.add(folder, name);
        self.marking = None;
    }

    /// A homework or a work file that is already open.
    pub fn add_document(&mut self, document: &Document) {
        self.file(Address::given(&document.file_name()), Ok(document.outline()));
        self.marking = None;
    }

    pub fn is_empty(&self) -> bool {
        self.inbox.len() + self.papers.len() == 0
    }

    /// From 0 to 1. Reading is the quick part.
    pub fn progress(&self) -> f32 {
        let (read, left) = (self.papers.len(), self.marking.as_ref().map(|marking| marking.left.len()));
        let share = |done: usize| done as f32 / (read + self.inbox.len()).max(1) as f32;
        0.1 * share(read) + 0.9 * left.map_or(0.0, |left| share(read - left))
    }

    /// `None` until there is no step left to take.
    pub fn marks(&self) -> Option<&Marks> {
        self.marking.as_ref().filter(|marking| marking.left.is_empty()).map(|marking| &marking.marks)
    }

    /// Reads a file or marks a few students, and says whether there was anything to do.
    pub fn step(&mut self) -> bool {
        if let Some((address, bytes)) = self.inbox.take() {
            let name = Path::new(address.path.rsplit('/').next().unwrap_or_default());
            let outline = bytes.and_then(|bytes| Outline::from_bytes(name, &bytes));
            self.file(address, outline);
        } else if let Some(marking) = &mut self.marking {
            if marking.left.is_empty() {
                return false;
            }
            marking.mark_some(&self.papers);
        } else {
            self.marking = Some(self.begin_marking());
        }
        true
    }

    pub fn finish(mut self) -> Marks {
        while self.step() {}
        self.marking.map(|marking| marking.marks).unwrap_or_default()
    }

    fn file(&mut self, address: Address, outline: Result<Outline, Message>) {
        let content = outline.and_then(|mut outline| {
            if !outline.is_homework {
                return Err(msg!("marks-not-homework"));
            }
            let work = outline.work.take();
            let known = self.versions.iter().position(|known| known.is_same_homework(&outline));
            match known {
                // The teacher's own names for things are the ones to show.
                Some(known) if work.is_none() && address.may_be_teachers() => self.versions[known] = outline,
                Some(_) => {}
                None => self.versions.push(outline),
            }
            Ok((known.unwrap_or(self.versions.len() - 1), work))
        });
        let paper = Paper { address, content };
        if !self.papers.contains(&paper) {
            self.papers.push(paper);
        }
    }

    fn works(&self) -> impl Iterator<Item = (&Address, usize, &Work)> {
        self.papers.iter().filter_map(|paper| match &paper.content {
            Ok((version, Some(work))) => Some((&paper.address, *version, work)),
            _ => None,
        })
    }

    fn teachers_copy(&self, version: usize) -> Option<&Paper> {
        self.papers.iter().find(|paper| paper.content == Ok((version, None)) && paper.address.may_be_teachers())
    }

    /// The teacher's, or else the most common. Cheats drop tasks and bring lessons of their own, which settles a tie.
    fn best_versions(&self) -> Vec<usize> {
        let mut versions: Vec<usize> = (0..self.versions.len()).collect();
        versions.sort_by_cached_key(|&version| {
            let students = self.works().filter(|(_, theirs, _)| *theirs == version).count();
            let outline = &self.versions[version];
            let is_teachers = self.teachers_copy(version).is_some();
            (Reverse((is_teachers, students, outline.task_count())), outline.lesson_count())
        });
        versions
    }

    fn begin_marking(&mut self) -> Marking {
        let (mut chosen, mut marks) = (None, Marks::default());
        for version in self.best_versions() {
            match self.versions[version].tasks() {
                Ok(tasks) => {
                    let teachers_file = self.teachers_copy(version).map(|paper| paper.address.path.clone());
                    marks = Marks { title: self.versions[version].title.clone(), teachers_file, tasks, ..marks };
                    chosen = Some(version);
                    break;
                }
                Err(cause) => {
                    let blanks = self.papers.iter_mut().filter(|paper| paper.content == Ok((version, None)));
                    blanks.for_each(|paper| paper.content = Err(msg!("marks-bad-homework", cause = cause)));
                }
            }
        }
        let has_row = |&index: &usize| {
            let Paper { address, content } = &self.papers[index];
            let has_other_work = || self.works().any(|(other, ..)| other.submission() == address.submission());
            match content {
                Ok((_, Some(_))) => true,
                Ok((version, None)) => Some(*version) != chosen || !address.may_be_teachers(),
                Err(_) => address.is_meant_as_work() || !has_other_work(),
            }
        };
        let mut files_of = HashMap::new();
        self.works().for_each(|(.., work)| *files_of.entry(work.student()).or_default() += 1);
        Marking { version: chosen, left: (0..self.papers.len()).filter(has_row).collect(), files_of, marks }
    }
}

impl Marking {
    fn mark_some(&mut self, papers: &[Paper]) {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let batch: Vec<usize> = self.left.drain(..self.left.len().min(cores * STUDENTS_A_STEP)).collect();
        let language = Language::current();
        let rows_of = |share: &[usize]| {
            language.during(|| share.iter().map(|&index| self.row(&papers[index])).collect::<Vec<_>>())
        };
        // A browser has no threads, and so reports no cores.
        let rows = if cores == 1 {
            rows_of(&batch)
        } else {
            thread::scope(|scope| {
                let shares: Vec<_> =
                    batch.chunks(STUDENTS_A_STEP).map(|share| scope.spawn(|| rows_of(share))).collect();
                shares.into_iter().flat_map(|share| share.join().expect("marking does not panic")).collect()
            })
        };
        self.marks.rows.extend(rows);
        if self.left.is_empty() {
            self.marks.rows.sort_by_cached_key(|row| (row.outcomes.is_none(), row.id.len(), row.id.to_uppercase()));
        }
    }

    fn row(&self, Paper { address, content }: &Paper) -> Row {
        let filed_as = address.submission().map(|it| it.rsplit_once('_').map_or(it, |(name, _)| name));
        let mut row = Row { file: address.path.clone(), name: filed_as.unwrap_or_default().into(), ..Row::default() };
        match content {
            Err(trouble) => row.notes.push(trouble.clone()),
            Ok((_, None)) => row.notes.push(msg!("marks-no-work")),
            Ok((version, Some(work))) => {
                Work { id: row.id, name: row.name, .. } = Work::new(&work.name, &work.id);
                let files = self.files_of[&work.student()];
                row.notes.extend((files > 1).then(|| msg!("marks-same-id", count = files)));
                row.notes.extend(match (self.version, &self.marks.teachers_file) {
                    (None, _) => Some(msg!("marks-no-homework")),
                    (Some(chosen), _) if chosen == *version => None,
                    (_, Some(file)) => Some(msg!("marks-differs-from-teacher", file = file)),
                    (_, None) => Some(msg!("marks-differs-from-most")),
                });
                row.outcomes = self.version.map(|_| self.marks.tasks.iter().map(|task| task.judge(work)).collect());
            }
        }
        row
    }
}

impl Row {
    pub fn total(&self) -> Option<usize> {
        Some(self.outcomes.as_ref()?.iter().filter(|outcome| outcome.standing == Standing::Passed).count())
    }
}

impl Marks {
    /// How many files were marked.
    pub fn students(&self) -> usize {
        self.rows.iter().filter(|row| row.outcomes.is_some()).count()
    }

    pub fn tally(&self, task: usize) -> Tally {
        let (mut passed, mut counts) = (0, IndexMap::<&String, usize>::new());
        for outcome in self.rows.iter().filter_map(|row| row.outcomes.as_ref()?.get(task)) {
            passed += usize::from(outcome.standing == Standing::Passed);
            let mut named: Vec<&String> = outcome.misses.iter().flatten().collect();
            named.sort();
            named.dedup();
            named.into_iter().for_each(|mistake| *counts.entry(mistake).or_default() += 1);
        }
        counts.sort_by_cached_key(|_, count| Reverse(*count));
        Tally { passed, mistakes: counts.into_iter().map(|(mistake, count)| (mistake.clone(), count)).collect() }
    }

    /// One line, with a sentence for each note and for each task that was not right first time.
    pub fn feedback(&self, row: &Row) -> String {
        let sentence = |(task, outcome): (&Task, &Outcome)| match (outcome.standing, outcome.misses.last()) {
            (Standing::Passed, None) => None,
            (Standing::Passed, _) => Some(tr!("feedback-later", task = task.name, attempt = outcome.misses.len() + 1)),
            (Standing::Wrong, Some(Some(mistake))) => {
                Some(tr!("feedback-mistake", task = task.name, mistake = mistake))
            }
            (Standing::Wrong, _) => Some(tr!("feedback-wrong", task = task.name)),
            (Standing::Unanswered, _) => Some(tr!("feedback-unanswered", task = task.name)),
        };
        let mut sentences: Vec<String> = row.notes.iter().map(Message::to_string).collect();
        sentences.extend((row.total() == Some(self.tasks.len())).then(|| tr!("feedback-all-right")));
        sentences.extend(self.tasks.iter().zip(row.outcomes.iter().flatten()).filter_map(sentence));
        sentences.join(" ").replace('\n', " ")
    }
}
