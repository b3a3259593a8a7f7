## Titles and buttons of the system's dialogs

platform-import = Import
platform-export = Export
platform-ok = OK
platform-cancel = Cancel
platform-share = Share
platform-close = Close

## Desktops

platform-no-home = There is no home folder to keep maps in. Set VOXPAD_HOME to a folder.
platform-no-thread = Could not start a thread: { $cause }
platform-no-share-sheet = This system has no share sheet. Use Export.
platform-no-text-dialog = This system has no text dialog.
platform-no-file-dialog = This system has no file dialog. Install xdg-desktop-portal or zenity.
platform-cannot-write = Could not write { $name }: { $cause }

## The web

platform-browser-reported = The browser reported { $value }.
# The browser's own words follow, after a colon.
platform-folder-not-opened = The folder could not be opened
platform-folder-not-stored = The browser could not remember the folder.
# The label of a button.
platform-allow-folder = Allow access to { $name }
# Each of these two is a cause, for the end of a sentence.
platform-folder-needs-permission = the browser needs your permission to open the folder again
platform-folder-denied = the browser was not given permission to edit the folder

## Android

platform-no-activity = Could not reach Android's activity: { $cause }
platform-android-no-folder = Android gave the app no folder for its maps.
platform-cannot-open-picker = Could not open the file picker: { $cause }
platform-cannot-open-share-sheet = Could not open the share sheet: { $cause }
platform-cannot-open-text-dialog = Could not open the text dialog: { $cause }
platform-cannot-open-that = Could not open that file: { $cause }
platform-cannot-read = Could not read { $name }: { $cause }
platform-cannot-read-that = Could not read that file: { $cause }
platform-cannot-share = Could not share { $name }: { $cause }
platform-picker-failed = The file picker failed: { $cause }
platform-cannot-keep-folder = Could not keep access to that folder: { $cause }
platform-export-lost = Android closed voxpad during the export, so nothing was written. Export again.

## Android: each of these is a $cause above, and "it" is the file.

platform-larger-than = it is larger than { $limit } MB
platform-part-of-another = it is a part of another file
platform-sent-a-part = the app that holds it sent only a part
platform-holder-closed = the app that holds it closed it
platform-no-answer = the app that holds it did not answer
platform-stalled = the app that holds it did not answer for { $seconds } seconds
platform-export-pending = the app that holds it has yet to answer the last export
platform-write-pending = the app that holds it has yet to answer the last change
platform-gone-or-silent = it is gone, or the app that holds it did not answer
platform-holder-refused = the app that holds it refused
platform-still-loading = the app that holds it is still loading it
platform-name-twice = the folder has more than one file with this name
platform-name-taken = the folder already has a file with this name
platform-renamed = the app that holds the folder would call it “{ $name }”
platform-no-access-given = the other app did not give access to it. Use Import instead.
platform-no-cache = the app has no cache folder
platform-left-incomplete = { $cause }. The file there is incomplete

## iOS

platform-not-main-thread = voxpad must start on the main thread.
platform-already-running = voxpad is already running.
platform-ios-no-folder = iOS gave voxpad no Documents folder to keep maps in.
platform-ios-no-window = This version of iOS cannot show voxpad's window.
platform-ios-no-access = iOS gave no access to the file.
platform-ios-folder-not-kept = iOS gave no lasting access to that folder.
platform-no-window-yet = voxpad's window is not on screen yet.
platform-no-text-field = iOS could not show a text field.
platform-not-read = { $name } could not be read: { $cause }.
platform-not-written = { $name } could not be written: { $cause }.
# The $name of a file that has none.
platform-the-file = The file
platform-last-run =
    { $cause }

    This was when voxpad last ran. Close it, and open it again.

## iOS: each of these is a $cause above, and "it" is the file.

platform-not-a-file = it is not a file
platform-over-limit = it is over { $limit } MB
platform-bad-name = its name is not valid
platform-ios-refused = iOS gave no access to it

## Linked folders

platform-pick-folder = Choose the project’s folder
platform-folder-name = The folder’s path is not valid Unicode. Rename it, and choose it again.
