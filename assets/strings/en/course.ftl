# Finding a way through the lessons.

search-lessons = Search: dot product, UV, gravity…
search-none = No lesson mentions “{ $query }”. Try a shorter word.
search-teaches = Teaches: { $term }
gallery-start = Start here
gallery-continue = Carry on
gallery-next = Up next
gallery-all-done = You have finished every lesson.
gallery-done = { $done } of { $all } lessons done
lesson-done-when = A lesson is done when its challenges are solved.
lesson-to-unsolved = Challenges left: { $count }
builds-on = Builds on
term-taught-in = From “{ $lesson }”
tab-engines = Your engine
page-of-engines = Take it with you
next-engines = On to your engine
engine-godot = Godot
engine-unity = Unity
engine-glm = C++, GLM
engine-traps = Traps on the way
copy-code = Copy
code-copied = The code is copied.
check-term = No lesson defines the term `{ $id }`. Add a heading that ends in `{"{"}#term/{ $id }{"}"}`.
