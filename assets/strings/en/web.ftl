## The app in a browser. The page's own few sentences are in assets/web/words.js.

web-storage-blocked = This page is not allowed to keep your work, so it is lost when you leave. Before you go, hand it in, or save a file or copy a link from Share.
web-storage-full = This browser's storage is full. Delete a kept playlist or pack under Open, or save your scene as a file from Share.
web-no-room = There is no room for this in the browser's storage, so your latest changes are not kept. Save it as a file before you leave.
web-storage-place = { $name } in this browser's storage
web-graphics-lost = The browser reset its graphics, so Sudut has drawn everything again. Your work is as you left it.
web-files-unreadable = The browser could not read those files. Bring fewer at a time, or choose them under Open.
web-files-too-big = Those files come to more than { $limit } MB. Bring fewer at a time.
web-file-gone = it has been moved or changed.
web-lesson-not-here = The lesson `{ $name }` is not built into Sudut, and this browser has no copy. Drop its file or folder here.
web-playlist-not-here = This address is of a playlist or homework that this browser has no copy of. Drop its file here.
web-save-page = Save as a web page
web-save-page-help = One HTML file that holds Sudut, this playlist and your own lessons. Upload it to a course site, or open it from a USB stick.
