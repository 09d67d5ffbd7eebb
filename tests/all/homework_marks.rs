//! Marking a class from files, folders and ZIPs.

use std::{
    fs,
    io::{Cursor, Write as _},
    path::Path,
    sync::Arc,
};

use sudut::{
    files::Folder,
    lesson::{Lesson, Source},
    sandbox::{
        document::Document,
        homework::{Class, Marks, Task, Work},
    },
};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    command_line::{printed, refusal, sudut},
    homework::{answer, guess_dot, homework, task, turn_left},
    support::replace,
};

/// With the goal reached, the first rule finished with `rest`, and the guess made with `sign`.
pub fn handed_in(name: &str, id: &str, sign: f32, rest: &str) -> Vec<u8> {
    let mut work = Work::new(name, id);
    answer(&mut work, &task("work-it-out"), |sandbox| guess_dot(sandbox, sign));
    answer(&mut work, &task("square-to-the-left"), turn_left);
    answer(&mut work, &task("write-the-dot"), |sandbox| replace(sandbox, "___", rest));
    Document { work: Some(work), ..homework() }.to_bytes()
}

pub fn zip_of(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn moodle_zip() -> Vec<u8> {
    let zipped_again = zip_of(&[("mine.sudut", handed_in("Budi", "1e5", -1.0, "a.y + b.y"))]);
    zip_of(&[
        ("Layla_11_assignsubmission_file/w.sudut", handed_in("ليلى حسن", "007", 1.0, "a.y * b.y")),
        ("Layla_11_assignsubmission_file/notes.pdf", b"%PDF".to_vec()),
        ("Eve_12_assignsubmission_file/w.sudut.txt", handed_in("=1+1", "20240001", -1.0, "a.y * b.y")),
        ("Budi_13_assignsubmission_file/work.zip", zipped_again),
        ("Omar Ali_14_assignsubmission_file/w.sudut", handed_in("Omar", "4", 1.0, "0.0")[..300].to_vec()),
        ("Dewi_15_assignsubmission_file/essay.docx", vec![0xff; 40]),
        ("Tom_16_assignsubmission_file/w.sudut", homework().to_bytes()),
        ("__MACOSX/Tom_16_assignsubmission_file/._w.sudut", vec![0]),
    ])
}

/// As a browser gives them.
fn marks_of(files: &[(&str, Vec<u8>)]) -> Marks {
    let mut class = Class::default();
    for (name, bytes) in files {
        let files = Arc::new([(name.to_string(), bytes.clone().into())].into());
        class.add(Folder::Memory { name: String::new(), files }, name.to_string());
    }
    class.finish()
}

fn table(csv: &str) -> Vec<Vec<String>> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn grade_reads_moodles_zip_and_gives_every_student_a_row_that_a_spreadsheet_keeps() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("class.zip"), moodle_zip()).unwrap();
    let csv = printed(folder.path(), "grade class.zip");
    assert!(csv.starts_with("\u{feff}ID,Name,Total,Out of,Feedback,1. Work it out,"), "{csv}");
    let rows = table(&csv);
    let starts: Vec<String> = rows.iter().map(|row| row[..4].join("|")).collect();
    let expected = ["'007|ليلى حسن|3|4", "'1e5|Budi|1|4", "20240001|'=1+1|2|4", "|Omar Ali||", "|Dewi||", "|Tom||"];
    assert_eq!(starts, expected);
    assert_eq!(rows[1][4], "Work it out: wrong (Subtracted). Write the dot: wrong (Added). Any length: no answer.");
    assert_eq!(rows[1][5..9], ["0", "1", "0", "0"]);
    for (row, cause) in rows[3..].iter().zip(["cut off", "not a Sudut file", "blank homework"]) {
        assert!(row[4].contains(cause), "{row:?}");
    }
    let tally = marks_of(&[("class.zip", moodle_zip())]).tally(0);
    assert_eq!((tally.passed, tally.mistakes), (1, vec![("Subtracted".into(), 2)]));
}

#[test]
fn grade_walks_a_folder_flags_a_shared_id_and_fails_only_with_nothing_to_mark() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    assert!(refusal(sudut(folder.path(), "grade .")).contains("No work files"));
    assert!(refusal(sudut(folder.path(), "grade lost.sudut")).contains("lost.sudut"));
    fs::create_dir(at("late")).unwrap();
    fs::write(at("a.sudut"), handed_in("Sari", "s 12", 1.0, "a.y * b.y")).unwrap();
    fs::write(at("late/b.sudut"), handed_in("Putri", "S١٢", 1.0, "1.0")).unwrap();
    fs::write(at("homework.sudut"), homework().to_bytes()).unwrap();
    fs::write(at("register.txt"), "not work").unwrap();
    assert_eq!(printed(folder.path(), "grade . lost.sudut --out marks.csv"), "");
    let rows = table(&fs::read_to_string(at("marks.csv")).unwrap());
    assert_eq!(rows.iter().map(|row| row[2].as_str()).collect::<Vec<_>>(), ["3", "2", ""]);
    assert!(rows[..2].iter().all(|row| row[4].starts_with("This ID is in 2 files.")), "{rows:?}");
}

/// The frozen lesson's challenge `write` as homework, in a copy whose rule has `velocity`.
fn own_homework(velocity: &str) -> Document {
    let read = |name: &str| {
        let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/lesson-1").join(name));
        (name.to_owned(), text.unwrap().replace("vec2(speed, 0.0)", velocity).into_bytes().into())
    };
    let files = Arc::new(["lesson.toml", "rule.wgsl", "en.md"].map(read).into());
    let mut document = Document { is_homework: true, ..Document::default() };
    document.add_challenges(&Lesson::load(Source(Folder::Memory { name: "fly".into(), files })).unwrap()).unwrap();
    document.slides.retain(|slide| slide.task_key().unwrap() == "fly/write");
    document
}

#[test]
fn a_students_own_copy_of_the_lesson_is_not_what_marks_them() {
    let (true_one, forged) = ("vec2(speed, 0.0)", "vec2(1.0, 1.0)");
    let solved = |id: &str, velocity: &str| {
        let (document, mut work) = (own_homework(velocity), Work::new("", id));
        let task = Task::new("", document.lessons[0].clone(), "write").unwrap();
        assert!(answer(&mut work, &task, |sandbox| replace(sandbox, "___", velocity)).solved().is_some());
        Document { work: Some(work), ..document }.to_bytes()
    };
    let totals = |marks: &Marks| marks.rows.iter().map(|row| row.total()).collect::<Vec<_>>();
    let class = zip_of(&[
        ("1.sudut", solved("1", forged)),
        ("2.sudut", solved("2", true_one)),
        ("3.sudut", solved("3", true_one)),
        ("looks like the teacher's.sudut", own_homework(forged).to_bytes()),
    ]);
    let by_most = marks_of(&[("class.zip", class)]);
    assert_eq!(totals(&by_most), [Some(0), Some(1), Some(1), None]);
    assert!(by_most.feedback(&by_most.rows[0]).contains("differs from the one that most students have"));
    assert_eq!(by_most.feedback(&by_most.rows[1]), "Every task is right.");

    let teachers = ("set.sudut", own_homework(true_one).to_bytes());
    let by_teacher = marks_of(&[("1.sudut", solved("1", forged)), ("2.sudut", solved("2", forged)), teachers]);
    assert_eq!(totals(&by_teacher), [Some(0), Some(0)]);
    assert!(by_teacher.feedback(&by_teacher.rows[0]).contains("differs from set.sudut"));
}

#[test]
fn a_zip_that_is_damaged_or_too_big_gets_a_row_and_stops_nothing() {
    let names: Vec<String> = (0..10_001).map(|index| format!("{index}.sudut")).collect();
    let mut crowded = ZipWriter::new(Cursor::new(Vec::new()));
    let unpacked = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    names.iter().for_each(|name| crowded.start_file(name, unpacked).unwrap());
    let marks = marks_of(&[
        ("cut.zip", moodle_zip()[..500].to_vec()),
        ("crowded.zip", crowded.finish().unwrap().into_inner()),
        ("huge.zip", zip_of(&[("w.sudut", vec![b' '; 65 << 20])])),
        ("good.sudut", handed_in("Sari", "1", 1.0, "a.y * b.y")),
    ]);
    assert_eq!((marks.rows.len(), marks.rows[0].total()), (4, Some(3)));
    for (row, cause) in marks.rows[1..].iter().zip(["damaged", "more than 10000 files", "64 MB"]) {
        assert!(marks.feedback(row).contains(cause), "{}", marks.feedback(row));
    }
}
