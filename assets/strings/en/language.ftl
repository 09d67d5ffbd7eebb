language = Language
number-unclear = `{ $typed }` could be read two ways. Write `{ $whole }` or `{ $decimal }`.
no-prose = A lesson needs its words in en.md, id.md or ar.md, and { $folder } has none of them.

## Faults in a translation

translation-missing = `{ $name }` is in { $original }, and is missing here.
translation-surplus = `{ $name }` is here twice, or is not in { $original }.
translation-lacks-part = `{ $name }` lacks `{ $part }`, which the original has.
translation-adds-part = `{ $name }` has `{ $part }`, which the original does not.
translation-unreadable = This is not a Fluent string. Check its `=` and its braces.
translation-no-glyph = Sudut's fonts cannot draw the character { $code }. Use another.

## What the system says. Each finishes a sentence such as "Cannot read PATH: ".

system-not-found = there is no such file or folder
system-not-allowed = you do not have permission
system-is-folder = it is a folder, not a file
system-not-folder = a file is where a folder should be
system-exists = something of that name is already there
system-read-only = the disk is read-only
system-full = there is no room left on the disk
system-bad-name = the name is too long, or is not allowed
system-busy = another program is using it

## Slips in a TOML or JSON file

parser-missing-field = The field `{ $name }` is missing.
parser-unknown-field = This is an unknown field `{ $name }`. Choose from: { $known }.
parser-unknown-choice = `{ $name }` cannot be used here. Choose from: { $known }.
parser-wrong-kind = This value should be { $wanted }.
parser-wants-text = text between quotes
parser-wants-list = a list between `[` and `]`
parser-wants-table = a table of names and values
parser-wants-param = This should be a param such as `{"{"} default = 3, range = [0, 10] {"}"}`.
parser-wants-value = This should be a number, a vector such as `[3, 4]`, `true`, `false` or text.
parser-wants-spread = This should be `{"{"} min, max {"}"}` with an optional `step`, or `{"{"} any = [...] {"}"}`.
parser-twice = This name is given twice.
parser-needs-quotes = A value is missing here, or is text that needs quotes round it.
parser-open-quote = A quote is missing from one end of this text.
parser-open-bracket = A bracket here is never closed.
parser-needs-comma = A comma or a closing bracket is missing here.
parser-extra-comma = There is a comma too many here.
parser-needs-equals = A name needs `=` and a value after it.
parser-bad-number = This is not a number. Write one like `2` or `0.5`.
parser-cut-short = The file ends too soon.
