# Presenting, preparing and sharing.

close = Close
cancel = Cancel
more = More
save-file = Save as a file
choose-file = Choose a file…
own-file = Your own…
scene-name = Name of the scene

## Presenting

present = Present
present-help = Full screen for a projector (F5)
present-stop = Stop presenting (Esc)
present-back = Back (Page Up)
present-on = On (Page Down)
present-words = Words
present-rule = Rule
present-panel = Panel
pen = Pen
pen-sheet = Draw here
pen-wipe = Wipe the drawing
hide = Hide…
hide-parts = Cover up
hide-values = Show a question mark for
hide-more = Values that are not on this page…
hide-rule = The whole rule
hide-formula = Formula { $number }
reveal = Reveal
reveal-formula = Reveal the formula
reveal-rule = Reveal the rule

## Playlists

playlist = Playlist
playlist-close = Close the playlist panel
playlist-new = New
playlist-edit = Edit
playlist-title = Title of the playlist
playlist-untitled = Untitled
playlist-label = { $title } (scenes: { $count })
playlist-empty = Open any lesson, set the scene as the class should see it, and add it. Your playlists are kept as you work, under Open.
playlist-add = Add this scene
playlist-caption = Caption for the projector
playlist-update = Update
playlist-update-help = Replace the saved scene with what is on screen now
playlist-updated = The scene is updated.
playlist-earlier = Move earlier
playlist-later = Move later
playlist-remove = Remove this scene
playlist-present = Present all
playlist-scene-misfits = Scene { $number } of the playlist does not fit the changed lesson. Update it or remove it. { $cause }
playlist-other-version = This playlist holds another version of “{ $lesson }” than your gallery did. To replace it, drop the lesson's folder here.
shelf-gone = That is no longer there.

## Sharing

share = Share
share-title = Share this scene
share-link = As a link
share-copy = Copy the link
share-copied = The link is copied.
share-code = QR code of the link. Press to change its size
share-address = Address of your web app, if you have one
share-address-help = With an address, the link opens in a browser. Without, paste it into Sudut.
share-file = As a file
share-save = Save the scene
share-pack = Save the whole lesson
shared-scene = Shared scene · back to my own
shared-scene-help = Your own edits of this lesson are untouched. If you edit this rule, it is kept under “Other versions”.
export = Export…
export-title = Export
link-damaged = This link is cut off or has been changed, so it cannot be opened. Ask for it again, and copy all of it.
link-newer = This link is from a newer Sudut. Update yours to open it.
link-too-long = This scene's recording or rule is too long for a link. Save it as a file, or restart the scene to drop the recording.
link-needs-file = This scene uses your own file, { $name }, which a link cannot carry. Save it as a file.
link-needs-lesson = This lesson is not built into Sudut, so a link cannot carry it. Save it as a file.
recording-too-long = A saved scene can hold an hour of play at most. Restart the scene first.
state-damaged = The saved scene is damaged.
state-lacks-file = The saved scene needs the file { $name }, and does not carry it.

## Opening

open = Open…
open-title = Open
open-file = A file
open-file-help = A scene, playlist, homework or lesson pack (.sudut), or your own picture, sprite sheet or model. You can also drop it on the window.
open-link = A link
open-link-hint = Paste a link
open-link-go = Open the link
open-starter = A lesson of your own
open-starter-help = Unzip the starter, and edit its three files in any text editor. Drop the folder here to try it, and to have it checked.
open-starter-save = Save a starter lesson
open-kept = Your playlists
open-delete = Delete this playlist
open-delete-sure = Delete for good
open-packs = Your lesson packs
open-remove-pack = Remove this pack
open-remove-pack-sure = Remove from the gallery
pack-label = { $title } (lessons: { $count })
pack-kept = Added to your gallery. You can remove it under Open.
pack-not-kept = These lessons will not be in the gallery next time. { $cause }
pack-not-opened = A lesson pack is missing from the gallery. Open its file again, or remove it under Open. { $cause }
files-that-open = Files that Sudut opens
loading = Opening { $name }…
replaying = Replaying the recording…
file-saved = Saved { $name }.
no-dialog = No file was opened. If no file dialog appeared, drop the file on the window, or install `zenity`.
no-dialog-save = { $name } was not saved. If no file dialog appeared, save it in Downloads, or install `zenity`.
no-dialog-save-anyway = Save in Downloads
no-dialog-saved = Saved as { $path }. To choose where files go, install `zenity`.
file-unknown = Sudut does not open files like { $name }.
file-part-of-lesson = { $name } is only part of a lesson. Drop the whole folder, or choose all its files together.
file-belongs-elsewhere = This lesson has no use for { $name }. Try it in “{ $lesson }”.
file-in-challenge = A challenge keeps its own files. Go to a step to use yours.
cannot-watch = Saved files will not reload by themselves: { $cause }
more-faults = And { $count } more.
document-newer = it is from a newer Sudut. Update yours to open it.
document-damaged = it is damaged or cut off, near line { $line }.
document-foreign = it is not a Sudut file.
document-too-big = A playlist holds { $scenes } scenes and { $lessons } lessons at most.
document-no-scene = { $path } has no scene { $number }.
link-has-own-page = A link or a saved scene is already on a page, so --step, --bug and --challenge cannot be used with it.
not-sudut-name = { $path } should end in `.sudut`.
