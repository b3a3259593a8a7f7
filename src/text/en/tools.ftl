## Action

action-undo = Undo
action-redo = Redo
action-let-go = Let go
action-cut-off = Cut off
action-cancel = Cancel
action-add = Add
action-erase = Erase
action-paint = Paint
action-pick = Pick
action-next-shape = Next shape
action-lie = Lie
action-deeper = Deeper
action-solid-or-hollow = Solid or hollow
action-step-up = Step up
action-step-down = Step down
action-turn = Turn
action-flip = Flip
action-flip-depth = Flip front to back
action-flip-upside-down = Flip upside down
action-left = Left
action-away = Away
action-closer = Closer
action-right = Right
action-up = Up
action-down = Down
action-copy = Copy
action-paste = Paste
action-repeat = Repeat
action-delete = Delete
action-fill-it = Fill it
action-deselect = Deselect
action-frame-all = Frame all
action-top-view = Top view
action-plane = Plane
action-cutaway = Cutaway
action-mirror-x = Mirror X
action-mirror-z = Mirror Z
action-cursor = Cursor
action-level-more = Level more
action-level-less = Level less
action-more = More
action-edit = Edit
action-full-brightness = Full brightness
action-show-statistics = Show statistics
action-play = Play
action-play-from-here = Play from here
action-try-now = Try now
action-export = Export
action-export-elsewhere = Export elsewhere
action-open-a-file = Open a file
action-new-map = New map

## Bar

bar-size = Size
bar-pick-a-block = Pick a block
bar-pick-how = Touch one in the map
bar-solid = Solid
bar-outline = Outline
bar-hollow = Hollow
bar-height = Height
bar-depth = Depth
bar-width = Width
bar-steps = Steps
bar-ramps = Ramps
bar-drag-it-out = Drag it out
bar-height-follows = As tall as it is wide

## Number

number-not-one = that is not a number: type one such as 12, -3 or 0.5
number-too-large = that number is too large
number-not-a-seed = a seed is a whole number from 0 to { $most }
number-not-whole = the { $property } is a whole number
number-too-low = the { $property } is at least { $least }
number-too-high = the { $property } is at most { $most }
number-out-of-range = the { $property } is from { $least } to { $most }

## Tool

tool-block = Block
tool-group-draw = Draw
tool-block-how = Slide to aim, lift to apply
tool-cone = Cone
tool-dome = Dome
tool-draw = Draw
tool-ellipse = Ellipse
tool-cylinder = Cylinder
tool-tube = Tube
tool-fill = Fill
tool-fill-surface = Surface
tool-fill-volume = Volume
tool-line = Line
tool-marker = Marker
tool-marker-zone = Drag out its box
tool-marker-row = Tap for one, drag for a row
tool-marker-point = Tap to place, drag to aim
tool-marker-link = Link
tool-marker-linking = Tap another marker
tool-marker-path = Path
tool-marker-pathing = Tap its points
tool-marker-gate = Drag across a doorway, or over a wall
tool-marker-mover = Drag over the blocks that move
tool-marker-move = Drag it to move it
tool-rectangle = Rectangle
tool-walls = Walls
tool-room-roofed = Roofed
tool-room-open = Open
tool-room = Room
tool-group-buildings = Buildings
tool-roof = Roof
tool-roof-gable = Gable
tool-roof-hip = Hip
tool-roof-flat = Flat
tool-roof-overhang = Overhang
tool-stairs = Stairs
tool-stairs-supported = Supported
tool-opening = Opening
tool-opening-door = Door
tool-opening-window = Window
tool-select = Select
tool-group-level = Level
tool-select-drag = Drag out a box
tool-select-tap = Or tap a thing to take it
tool-sphere = Sphere
tool-group-solids = Solids
tool-stamp = Stamp
tool-stamp-save = Or select a part and save it
tool-stamp-choose = Choose a stamp
tool-stamp-carve = Carve
tool-stamp-scatter = Scatter
tool-stamp-how = Touch to put down
tool-terrain = Terrain
tool-terrain-raise = Raise
tool-terrain-lower = Lower
tool-terrain-smooth = Smooth
tool-terrain-flatten = Flatten
tool-terrain-paint = Paint

## What was undone or redone

change-in-mode =
    { $mode ->
        [erase] erase { $change }
        [paint] paint { $change }
       *[add] { $change }
    }
change-name =
    { $kind ->
        [block] block
        [stroke] stroke
        [line] line
        [rectangle] rectangle
        [ellipse] ellipse
        [room] room
        [roof] roof
        [stairs] stairs
        [door] door
        [window] window
        [prefab] prefab
        [update-prefab] prefab update
        [delete-prefab] delete prefab
        [unlink] unlink
        [merge] outside changes
        [sphere] sphere
        [dome] dome
        [cone] cone
        [fill] fill
        [move] move
        [scatter] scatter
        [repeat] repeat
        [paste] paste
        [delete] delete
        [replace] replace
        [raise] raise
        [lower] lower
        [smooth] smooth
        [flatten] flatten
        [paint-ground] paint the ground
        [marker] marker
        [markers] markers
        [delete-marker] delete marker
        [marker-kind] marker kind
        [delete-marker-kind] delete marker kind
        [block-type] block type
        [delete-block-type] delete block type
        [tiles] tiles
        [joining] corners
        [resize] resize
        [terrain] terrain
        [time-of-day] time of day
        [sea] sea
        [properties] properties
        [surroundings] surroundings
        [fix] fix
       *[other] edit
    }

## Notice

notice-undid = Undid { $change }
notice-redid = Redid { $change }
notice-nothing-to-undo = Nothing to undo
notice-nothing-to-redo = Nothing to redo
notice-copied = Copied
notice-replaced =
    { $count ->
        [one] The copies replace 1 block
       *[other] The copies replace { $count } blocks
    }
notice-hidden = The cutaway would hide it: raise the level
notice-link-to-itself = A marker cannot link to itself
notice-link-refused = Not linked: this link cannot lead to that kind
notice-link-missed = Not linked: no marker there
notice-dropped = Not done: it would not fit in the map
notice-no-place =
    { $kind ->
        [roof] A roof goes on a building whose walls have bare tops
        [door] A door goes in a wall with a floor beside it
        [window] A window goes in a wall with room behind it
       *[other] There is no room for that here
    }
notice-failed = Could not make that edit: { $cause }
