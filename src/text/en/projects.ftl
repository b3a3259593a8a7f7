# Projects, prefabs and linked folders.

project-level-missing = the project lists “{ $name }”, but has no file for it
project-file-gone = the folder no longer has the project’s file; to fill it again, link it anew
project-name-clash = the folder’s “{ $name }” is too like the name of another level; rename one of them
project-not-written = { $name } could not be written: { $cause }
