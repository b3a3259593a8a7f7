## Import

import-failed = Could not import
import-partly = Not everything was imported
import-nothing-new = You have all of these already
# $had counts the maps in the file that the user had already.
import-one =
    { $had ->
        [0] Imported “{ $name }”
       *[other] Imported “{ $name }”; you had { $had }
    }
import-stamps =
    { $count ->
        [one] Imported a stamp
       *[other] Imported { $count } stamps
    }
import-several =
    { $had ->
        [0] Imported { $count } maps
       *[other] Imported { $count } maps; you had { $had }
    }

## Warning

warning-fix = Fix
warning-fix-failed = Could not fix that

## Map

map-create-failed = Could not make the map
map-list-failed = Could not list your maps
map-needs-name = A map needs a name
map-rename-failed = Could not rename the map
map-named-instead = Named “{ $name }” instead
map-duplicated = Made “{ $name }”
map-duplicate-failed = Could not duplicate the map
map-delete-failed = Could not delete the map
map-deleted = Deleted “{ $name }”
map-undelete-failed = Could not bring the map back
map-is-back = “{ $name }” is back
map-purge-failed = Could not delete it
map-trash-failed = Could not list what was deleted
map-backups-failed = Could not list the backups

## Drawing

drawing-safer = voxpad failed last time, so it now draws in a safer way. About, in Settings, has a report to share.
drawing-change-failed = Could not change the way of drawing
drawing-changed = It will, from the next start

## Dialog

dialog-still-open = Another dialog is still open

## Draft

draft-empty-selection = The selection has no blocks
draft-tiles-failed = Could not import { $file }
draft-changes-dropped = Changes dropped
draft-reopen = Reopen
draft-types-changed = The block types changed meanwhile

## Cutaway

cutaway-dark = It is dark inside
cutaway-brighten = Brighten

## Export

export-failed = Could not export
export-partly = Not everything was exported
export-done-to = Exported to { $place }
export-done = Exported
export-not-remembered = Could not remember where the map went

## Saving

saving-also-kept = Your edits are also kept as “{ $name }”
saving-reloaded = Loaded the changed file
saving-edits-copied = Your unsaved edits are in your maps, as “{ $name }”.
saving-moved = Now editing “{ $name }” in your maps
saving-resolve-failed = Nothing was changed

## Opening

opening-after-crash = voxpad closed unexpectedly last time
opening-tidy-failed = Could not tidy your maps
opening-samples-failed = Could not add the samples
opening-map-failed = Could not open the map
opening-file-failed = Could not open the file
opening-restore-failed = Could not restore the backup
opening-backup-restored = Backup restored

## Stamp

prop-failed = Could not make the model
prop-no-blocks = “{ $name }” has no blocks that can be seen
prop-coarser = It is too detailed for a prop, so each { $side } × { $side } × { $side } blocks became one voxel.

stamp-list-failed = Could not list your stamps
stamp-open-failed = Could not open the stamp
stamp-save-failed = Could not save the stamp
stamp-first-name = Stamp
stamp-import-failed = Could not import the stamp
stamp-empty-file = { $file } is empty
stamp-saved = Saved “{ $name }”
stamp-name = Name
stamp-rename-failed = Could not rename the stamp
stamp-delete-failed = Could not delete the stamp
stamp-undelete-failed = Could not bring the stamp back
stamp-is-back = “{ $name }” is back among your stamps

## Fatal

fatal-out-of-memory = the GPU ran out of memory
fatal-gpu-lost = the GPU stopped working
fatal-gpu-refused = the GPU refused to draw
fatal-title = voxpad has to close
fatal-gpu-failed = the GPU failed. { $cause }
fatal-error = an error stopped the editor: { $cause }
fatal-no-display = there is no display to open a window on. The commands in `voxpad --help` need none
fatal-no-start = the editor could not start: { $cause }
fatal-no-vulkan = there is no GPU adapter to draw with. Install a Vulkan driver, such as mesa-vulkan-drivers
fatal-no-gpu = there is no GPU adapter to draw with
fatal-saved = Your maps are saved.
fatal-not-saved = Your last edits may not be saved.
fatal-gpu = The GPU is { $name }.
fatal-next-start = The next start will try another way of drawing.

## Play

play-no-ground = Build something to stand on first

## Recording

recording-failed = Could not write the recording
