//! Setting, doing and marking homework in the window.

use std::{fs, path::Path};

use base64::{Engine as _, prelude::BASE64_STANDARD};
use egui::Key;
use egui_kittest::kittest::Queryable as _;
use sudut::sandbox::{document::Document, progress::Store};

use crate::{
    desk::TestDesk,
    homework::{guess_dot, homework, turn_left},
    homework_marks::{handed_in, moodle_zip},
    support::{Window, at_challenge, open, replace},
};

fn computer(home: &Path) -> (Window, TestDesk) {
    let mut window = Window::with_store([1440.0, 1000.0], Store::open(home.to_owned(), || {}));
    let desk = TestDesk::of(&mut window);
    (window, desk)
}

impl Window {
    pub fn drop_bytes(&mut self, name: &str, bytes: &[u8]) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
        self.drop_files([folder.path().join(name)]);
        while self.says("Marking…") {
            self.settle();
        }
    }

    pub fn sign(&mut self, name: &str, id: &str, button: &str) {
        self.fill_in("Your name", name);
        self.fill_in("Your student ID", id);
        self.click(button);
    }

    pub fn lock_in(&mut self, sign: f32) {
        guess_dot(self.sandbox(), sign);
        self.settle();
        self.click("Lock in my guess");
    }

    fn finish_rule(&mut self, rest: &str) {
        self.click("3 Write the dot");
        replace(self.sandbox(), "___", rest);
        self.settle();
    }
}

#[test]
fn homework_goes_from_teacher_to_student_to_another_computer_and_back_to_be_marked() {
    let homes = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let (mut teacher, teachers_desk) = computer(homes[0].path());
    teacher.click("Playlist");
    teacher.fill_in("Title of the playlist", "Week 3");
    teacher.click("Homework");
    teacher.show(open("vector-angle"));
    teacher.click("Add this lesson's challenges");
    assert!(teacher.says("one can show the answer to another"));
    teacher.click("Save as a file");
    let (name, set) = teachers_desk.last_saved();
    assert_eq!(name, "Week-3.sudut");

    let (mut student, desk) = computer(homes[1].path());
    student.drop_bytes(&name, &set);
    student.sign("Sari", "2024 017", "Start");
    assert!(student.says("0 of 4"));
    student.lock_in(-1.0);
    student.click("Try with new numbers");
    student.lock_in(1.0);
    student.click("Next task");
    turn_left(student.sandbox());
    student.settle();
    student.finish_rule("a.y *");
    assert!(student.says("2 of 4"));
    student.click("Hand in");
    let (name, half_done) = desk.last_saved();
    assert_eq!(name, "2024017-Week-3.sudut");

    let (mut at_home, desk) = computer(homes[2].path());
    at_home.drop_bytes(&name, &half_done);
    assert!(at_home.says("2 of 4") && at_home.says("Sari · 2024017"));
    replace(at_home.sandbox(), "+ a.y *", "+ a.y * b.y");
    at_home.settle();
    at_home.click("Check my rule");
    assert!(at_home.says("3 of 4"));
    at_home.click("1 Work it out: done");
    assert!(at_home.says("You called it") && !at_home.says("Try with new numbers"));
    at_home.click("Hand in");

    teacher.click("Mark a class");
    teacher.drop_bytes(&name, &desk.last_saved().1);
    assert!(teacher.says("2024017 · Sari · 3 of 4 · Work it out: right on try 2. Any length: no answer."));
    assert!(teacher.says("1 × Subtracted") && teacher.says("Marked against Week-3.sudut"));
    teacher.click("Save as CSV");
    let (name, csv) = teachers_desk.last_saved();
    assert!(name == "Week-3-marks.csv" && String::from_utf8(csv).unwrap().contains("2024017,Sari,3,4,"));
}

#[test]
fn a_task_has_no_way_to_its_answer() {
    let home = tempfile::tempdir().unwrap();
    let (mut student, _) = computer(home.path());
    student.drop_bytes("set.sudut", &homework().to_bytes());
    student.sign("Sari", "1", "Start");
    student.click("Hint");
    for route in ["Show the solution", "Steps", "Back", "Skip", "Share", "Present", "More", "Playlist"] {
        assert!(!student.says(route), "{route}");
    }
    student.press(Key::F5);
    student.press(Key::PageUp);
    assert!(student.says("Hand in") && student.sandbox().is_guessing());
    student.press(Key::PageDown);
    assert_eq!(student.sandbox().page_title(), "Square to the left");

    // Starting over does not bring back a round whose answer has been shown.
    student.press(Key::PageUp);
    student.lock_in(-1.0);
    student.drop_bytes("set.sudut", &homework().to_bytes());
    student.sign("Sari", "١", "Start");
    assert!(student.says("Not this time"));
}

#[test]
fn a_phone_has_the_tasks_in_place_of_the_lessons_pages() {
    let mut student = Window::with_store([390.0, 760.0], Store::default());
    student.drop_bytes("mine.sudut", &handed_in("Sari", "12", 1.0, "a.y * b.y"));
    assert!(!student.says("Back") && !student.says("More") && !student.says("Hand in"));
    student.click("Tasks and handing in");
    assert!(student.says("3 of 4") && student.says("Hand in"));
    student.click("1 Work it out: done");
    student.click("Next task");
    assert_eq!(student.sandbox().page_title(), "Square to the left");
}

#[test]
fn work_is_kept_on_the_shelf_and_apart_from_the_students_own_edits() {
    let home = tempfile::tempdir().unwrap();
    let (mut student, _) = computer(home.path());
    student.show(at_challenge("vector-angle", "write-the-dot"));
    replace(student.sandbox(), "___", "1234.0");
    student.settle();
    drop(student);
    let progress = || fs::read_to_string(home.path().join("progress.json")).unwrap();
    let own = progress();
    assert!(own.contains("1234.0"));

    let (mut student, _) = computer(home.path());
    student.drop_bytes("set.sudut", &homework().to_bytes());
    student.sign("Sari", "1", "Start");
    student.finish_rule("b.y * a.y");
    student.click("Check my rule");
    drop(student);
    assert_eq!(progress(), own);

    let (mut student, _) = computer(home.path());
    student.click("Open…");
    student.click("Week 3: Sari · 1");
    assert!(student.says("1 of 4"));
}

#[test]
fn changing_the_id_warns_carries_the_rules_over_and_can_be_undone() {
    let home = tempfile::tempdir().unwrap();
    let (mut student, desk) = computer(home.path());
    student.drop_bytes("mine.sudut", &handed_in("Sari", "12", 1.0, "a.y * b.y"));
    student.click("Change your name or ID");
    student.sign("Sari Dewi", "1 2", "Carry on");
    assert!(student.says("3 of 4"));
    student.click("Change your name or ID");
    student.fill_in("Your student ID", "21");
    assert!(student.says("The work for 12 stays on this computer"));
    student.click("Use the new ID");
    assert!(student.says("1 of 4"));
    student.click("Change your name or ID");
    student.sign("Sari Dewi", "12", "Use the new ID");
    assert!(student.says("3 of 4"));
    student.click("Hand in");
    let work = Document::from_bytes(Path::new(""), &desk.last_saved().1).unwrap().work.unwrap();
    assert_eq!((work.name.as_str(), work.tasks.len()), ("Sari Dewi", 3));
}

#[test]
fn one_work_file_can_be_marked_instead_and_a_zip_is_marked_at_once() {
    let home = tempfile::tempdir().unwrap();
    let (mut teacher, desk) = computer(home.path());
    teacher.drop_bytes("late.sudut", &handed_in("Sari", "12", 1.0, "a.y * b.y"));
    teacher.click("Mark this file instead");
    assert!(teacher.says("12 · Sari · 3 of 4") && teacher.says("most students have"));
    teacher.click("Close the marks");

    fs::write(home.path().join("class.zip"), moodle_zip()).unwrap();
    desk.will_pick([home.path().join("class.zip")]);
    teacher.click("Open…");
    assert!(!teacher.says("Sari"));
    teacher.click("Choose a file…");
    while teacher.says("Marking…") {
        teacher.settle();
    }
    assert!(teacher.says("Marked: 3. Rows to look into: 3.") && teacher.says("2 × Subtracted"));
}

#[test]
fn a_row_of_the_marks_opens_that_students_answers() {
    let mut teacher = Window::with_store([1440.0, 1000.0], Store::default());
    let work = handed_in("Sari", "12", -1.0, "a.y * bb.y");
    teacher.drop_bytes("sari.sudut", &work);
    teacher.click("1 Work it out");
    let (a, b) = (teacher.values().vec2("a"), teacher.values().vec2("b"));
    teacher.click("Mark this file instead");
    while teacher.says("Marking…") {
        teacher.settle();
    }
    assert!(teacher.says("Write the dot: wrong (The rule does not run).") && !teacher.says("Guessed"));

    teacher.0.get_by_label_contains("12 · Sari · 1 of 4").click();
    teacher.settle();
    assert!(teacher.says(&format!("Guessed {}. The answer is {}.", a.x * b.x - a.y * b.y, a.dot(b)).replace('-', "−")));
    assert!(teacher.says("2. Square to the left: right") && teacher.says("Set b = "));
    assert!(teacher.says("a.x * b.x + a.y * bb.y") && teacher.says("called bb") && !teacher.says("a_cross_b"));
    assert!(teacher.says("4. Any length: no answer") && !teacher.says("Passed by"));
    teacher.click("Back to the whole class");
    assert!(teacher.says("Passed by 1 of 1") && !teacher.says("Guessed"));
}

#[test]
fn homework_that_was_saved_as_a_web_page_opens_and_is_marked_against() {
    let template = include_str!("../../assets/web/index.html");
    let page = template.replace("{{document}}", &BASE64_STANDARD.encode(homework().to_bytes()));
    // The page's script carries the template, for making copies.
    let page = page.replace("{{script}}", &template.replace("</script", "<\\/script"));
    let mut teacher = Window::with_store([1440.0, 1000.0], Store::default());
    teacher.drop_bytes("sudut.html", template.replace("{{document}}", "").as_bytes());
    assert!(teacher.says("it is not a Sudut file"));
    teacher.drop_bytes("Week-3.html", page.as_bytes());
    assert!(teacher.says("Tasks to do: 4") && !teacher.says("not a Sudut file"));
    teacher.drop_bytes("class.zip", &moodle_zip());
    teacher.drop_bytes("Week-3.html", page.as_bytes());
    assert!(teacher.says("Marked against Week-3.html"));
}
