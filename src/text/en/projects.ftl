### Projects, prefabs and linked folders.

## Home

home-project = Project
home-project-menu = Project menu
home-new-level = New level
home-no-levels-yet = No levels yet
home-how-to-add-levels = Start one, or import a map.
home-in-conflict = Choose a side
home-needs-a-look = Needs a look
prompt-project-name = Name of the project
project-first-name = My game
project-level-name = Level { DIGITS($number) }
project-levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
project-new = New project
project-new-detail = Levels that share blocks, kinds and prefabs
project-from-folder = Project from a folder
project-from-folder-detail = One that git or a cloud drive keeps in step
project-join = Move to a project
project-join-effect = The map takes the project’s kinds and character. It is backed up first.
project-leave = Take out of the project
project-level-left = “{ $name }” is a loose map again
project-place = Place in the order
project-place-of = { $place } of { $count }
project-delete = Delete project
project-delete-effect =
    { $count ->
        [0] It has no levels.
        [one] Its level goes to the trash for 30 days, and brings the project back with it.
       *[other] Its { $count } levels go to the trash for 30 days. Any of them brings the project back.
    } A linked folder is left as it is.
project-deleted = The project was deleted
project-change-failed = The project could not be changed

## What all levels share

project-reaches = This changes all { $count } levels.
project-followed =
    { $count ->
        [one] One more level has followed
       *[other] { $count } more levels have followed
    }
project-level-followed = Updated from the project
play-tuning-for-all = This character for all { $count } levels?

## Exits

marker-leads-to = Leads to
marker-exit-needs-project = Move this map to a project to choose from its levels.
destination-usual-spawn = At its start
destination-spawn = At the spawn “{ $name }”
destination-no-spawn = It has no spawn yet
play-exit-nowhere = This exit leads nowhere

## Prefabs

prefab-first-name = Prefab
prefab-made = Made “{ $name }”
prompt-prefab-name = Name of the prefab
stamps-prefabs = Prefabs
action-link = Link
action-update-copies = Update all
action-only-this-copy = Only this one
notice-copies-updated = Every copy has followed
selection-make-prefab = Make a prefab
selection-make-prefab-detail = Its copies stay linked, and change together
selection-edit-prefab = Edit “{ $name }”
selection-edit-the-prefab = Edit the prefab
selection-edit-prefab-detail = Change this copy, and all the others follow
selection-unlink = Unlink
selection-unlink-detail =
    { $count ->
        [one] This copy becomes plain blocks
       *[other] These { $count } copies become plain blocks
    }
banner-rework =
    Edit this “{ $name }”, then update { $count ->
        [one] its copies
       *[other] its { $count } copies
    }{ $levels ->
        [one] .
       *[other] {" "}here and those in all { $levels } levels.
    }
delete-prefab = Delete prefab
delete-prefab-effect =
    Its copies stay{ $levels ->
        [one] {""}
       *[other] {" "}in all { $levels } levels
    }, as plain blocks and markers.

## A linked folder

project-link = Link a folder
project-link-detail = One that git or a cloud drive keeps in step
project-link-another = Link another folder
project-link-another-detail = Or the same one again, if it has moved
project-unlink = Unlink the folder
project-unlink-detail = Both “{ $folder }” and the project stay
project-in-step = In step with “{ $folder }”
project-exchanging = Exchanging with “{ $folder }”
project-exchange-now = Exchange now
project-disputed =
    { $count ->
        [one] One level waits for you to choose a side
       *[other] { $count } levels wait for you to choose a side
    }
project-received =
    { $count ->
        [one] “{ $name }” came in from the folder
       *[other] { $count } levels came in from the folder
    }
project-level-merged = Took in the folder’s changes
project-trouble = Your edits are safe here, but the project is not in step: { $cause }.
project-try-again = Try again
project-file-conflicts =
    The project was changed both here and in the folder, in { $count ->
        [one] one place
       *[other] { $count } places
    }: { $subjects }.
project-file-conflicts-elsewhere = The project was changed both here and in the folder. Go back to its page to choose a side.
project-keep-mine = Keep mine
project-take-theirs = Take theirs

# These are causes, for the end of a sentence.
project-level-missing = it lists “{ $name }”, but has no file for it
project-file-gone = the folder no longer has the project’s file; to fill it again, link it anew
project-name-clash = the folder’s “{ $name }” is too like the name of another level; rename one of them
project-not-written = { $name } could not be written: { $cause }
project-folder-restless = the folder does not keep what is written to it

## Conflicts

banner-folder-conflicts =
    This level was changed in the folder too, and { $count ->
        [one] one change clashes
       *[other] { $count } changes clash
    } with yours.
banner-file-conflicts =
    { $count ->
        [one] One change in the file clashes
       *[other] { $count } changes in the file clash
    } with yours.
banner-choose-sides = Choose
conflicts = Conflicts
conflicts-all-mine = All mine
conflicts-all-theirs = All theirs
conflicts-numbered = Clash { $number }: { $subject }
conflicts-mine = Mine: { $value }
conflicts-theirs = Theirs: { $value }
conflicts-keep-mine = Keep mine in { $number }
conflicts-take-theirs = Take theirs in { $number }

## A file with the name of a map

namesake-title = You have “{ $name }” already
namesake-equal = The file holds the very same map.
namesake-merge = Merge
namesake-merge-detail = Keep the changes of both
namesake-replace = Replace
namesake-replace-detail = Yours becomes a backup
namesake-keep-both = Keep both
namesake-keep-both-detail = The file gets a number after its name
import-replaced = Replaced “{ $name }”
import-merged = Took in the file’s changes
