# Setting, doing and marking homework.

homework = Homework

## Setting

homework-help = Each challenge becomes a task, with each student's own numbers and no worked solution.
homework-empty = Open any lesson and add its challenges. Then save the file and give it to your students.
homework-add-challenges = Add this lesson's challenges
homework-note = A note for the students
homework-shared-rule = Tasks from this lesson share one rule, so one can show the answer to another. To avoid that, keep only one that shows the rule.
homework-no-tasks = Homework needs at least one challenge.
homework-mark-class = Mark a class
homework-teacher = Did you set this?
homework-edit = Edit it

## Doing

homework-welcome = Tasks to do: { $count }. Your work is kept on this computer as you go. When you finish, you hand in one file.
homework-name = Your name
homework-id = Your student ID
homework-id-help = Check your ID: the numbers in your tasks come from it.
homework-start = Start
homework-carry-on = Carry on
homework-carry-on-as = Carry on as { $name } · { $id }
homework-someone-else = Not you? Give your own name and ID. If you have started here, that brings your work back.
homework-left = { $whose }. Tasks left: { $count }.
homework-back-to-it = Back to homework
homework-new-id = Another ID has other numbers
homework-new-id-help = Your rules come with you, but guesses and goals must be done again. The work for { $id } stays on this computer: enter that ID again to get it back.
homework-use-new-id = Use the new ID
homework-who = { $name } · { $id }
homework-label = { $title }: { $name } · { $id }
homework-change = Change your name or ID
homework-close = Close the homework. It is kept under Open
homework-score = { $done } of { $all }
homework-progress = Tasks done
homework-task-done = { $number } { $name }: done
homework-tasks = Tasks and handing in
homework-next = Next task
homework-no-rounds = There are no new numbers left for this task.
homework-hand-in = Hand in
homework-hand-in-help = This saves a file to send to your teacher. Open it on any computer to carry on.
homework-mark-instead = Mark this file instead
homework-not-kept = Your homework cannot be kept on this computer. Press “Hand in” to save it as a file before you leave. { $cause }

## Marking

marks-title = { $title }: marks
marks-close = Close the marks
marks-save = Save as CSV
marks-add = Add files…
marks-busy = Marking…
marks-empty = Drop the students' work here
marks-empty-help = Work files, a folder of them, or the ZIP from Moodle's “Download all submissions”. Every answer is checked again on this computer.
marks-counts = Marked: { $students }. Rows to look into: { $flagged }.
marks-against-teacher = Marked against { $file }.
marks-against-most = Marked against the homework that most students have. Add your own file to be sure.
marks-by-task = Tasks and common mistakes
marks-task = { $number }. { $name }
marks-passed = Passed by { $passed } of { $students }
marks-mistake = { $count } × { $mistake }
marks-row-help = { $feedback } From { $file }
marks-same-id = This ID is in { $count } files.
marks-differs-from-teacher = This copy of the homework differs from { $file }, and was marked against that.
marks-differs-from-most = This copy of the homework differs from the one that most students have, and was marked against that.
marks-no-work = This is a blank homework, not the file that “Hand in” saves.
marks-not-homework = This Sudut file is not homework.
marks-bad-homework = This homework does not open. { $cause }
marks-no-homework = The homework in this file does not open. Add your own homework file to mark it.
marks-none = No work files were found. They end in `.sudut`, and students save them with “Hand in”.
marks-none-because = Nothing could be marked. { $file }: { $cause }
answers-close = Back to the whole class
answers-passed = { $task }: right
answers-wrong = { $task }: wrong
answers-unanswered = { $task }: no answer
answers-numbers = Given { $numbers }.
answers-guess = Guessed `{ $guess }`. The answer is `{ $truth }`.
answers-settings = Set { $settings }.
answers-no-new-lines = The rule has no new lines.
zip-damaged = the ZIP is damaged, cut off or locked with a password.
zip-empty = there is no work file in it.
zip-of-lesson = it holds a lesson. Unzip it, and open the folder.
zip-too-big = the ZIPs unpack to more than { $limit } MB. Mark fewer at a time.
too-many-files = it holds more than { $limit } files.

feedback-all-right = Every task is right.
feedback-later = { $task }: right on try { $attempt }.
feedback-mistake = { $task }: wrong ({ $mistake }).
feedback-wrong = { $task }: wrong.
feedback-broken-rule = The rule does not run
feedback-unanswered = { $task }: no answer.

column-id = ID
column-name = Name
column-total = Total
column-out-of = Out of
column-feedback = Feedback
column-file = File
