### The command line prints these too, so DIGITS() keeps their numbers free of separators.

## Warnings about the whole map

check-no-spawn = The map has no spawn
check-no-goal = The map has a checkpoint but no goal
check-no-route = No route to the goal was found
check-gave-up-time = The route finder gave up at its limit of time: { DIGITS($hours) } hours of simulated play
check-gave-up-memory = The route finder gave up at its limit of memory: { DIGITS($megabytes) } MB
check-pit = A player can fall into a pit with no way out
# Both numbers are in thousands.
check-triangles = { DIGITS($thousands) }k triangles: over the budget of { DIGITS($budget) }k

## Warnings about a marker. $named is 1 if it has a name, or else 0.

check-buried =
    { $named ->
        [0] The { $kind } is inside a block
       *[1] The { $kind } “{ $name }” is inside a block
    }
check-no-head-room =
    { $named ->
        [0] The { $kind } has no head room
       *[1] The { $kind } “{ $name }” has no head room
    }
check-over-void =
    { $named ->
        [0] The { $kind } is over the void
       *[1] The { $kind } “{ $name }” is over the void
    }
check-on-hazard =
    { $named ->
        [0] The { $kind } puts the player on a hazard
       *[1] The { $kind } “{ $name }” puts the player on a hazard
    }
check-kill-zone =
    { $named ->
        [0] The { $kind } puts the player in a kill zone
       *[1] The { $kind } “{ $name }” puts the player in a kill zone
    }
check-twin-spawn =
    { $named ->
        [0] More than one spawn has no name
       *[1] More than one spawn is named “{ $name }”
    }
check-broken-link =
    { $named ->
        [0] The { $kind } has a broken link: { $link }
       *[1] The { $kind } “{ $name }” has a broken link: { $link }
    }
check-no-link =
    { $named ->
        [0] The { $kind } links to nothing
       *[1] The { $kind } “{ $name }” links to nothing
    }
check-idle-link =
    { $named ->
        [0] The { $kind } links to a { $target } that is no gate
       *[1] The { $kind } “{ $name }” links to a { $target } that is no gate
    }
check-wrong-link =
    { $named ->
        [0] The { $kind } links to the wrong kind: { $link }
       *[1] The { $kind } “{ $name }” links to the wrong kind: { $link }
    }
check-missing-value =
    { $named ->
        [0] The { $kind } needs a value: { $property }
       *[1] The { $kind } “{ $name }” needs a value: { $property }
    }
check-no-path =
    { $named ->
        [0] The { $kind } has no path
       *[1] The { $kind } “{ $name }” has no path
    }
check-out-of-reach =
    { $named ->
        [0] The { $kind } is out of reach
       *[1] The { $kind } “{ $name }” is out of reach
    }
check-bypass =
    { $named ->
        [0] The { $kind } can be bypassed
       *[1] The { $kind } “{ $name }” can be bypassed
    }
check-dead-end =
    { $named ->
        [0] No route was found from the checkpoint
       *[1] No route was found from the checkpoint “{ $name }”
    }

## Fixes

check-add-spawn = Add a spawn
check-move-out = Move it out
check-clear-link = Clear the link
check-move-to-safety = Move it to safe ground
check-name-spawn = Give it its own name
check-add-goal = Add a goal
check-link-nearest = Link it to the nearest { $kind }
check-make-gate = Make each { $kind } a gate
check-keep-default = Give it the default
check-move-within-reach = Move it within reach
check-delete-it = Delete it
check-add-kill-zone = Put a kill zone in it
check-move-goal = Move the goal within reach

## Warnings that need the whole project

check-exit =
    { $named ->
        [0] The { $kind } leads nowhere: { $cause }
       *[1] The { $kind } “{ $name }” leads nowhere: { $cause }
    }
check-exit-unset = no level is chosen
check-exit-no-level = there is no level “{ $level }”
check-exit-no-spawns = “{ $level }” has no spawn
check-exit-no-spawn = “{ $level }” has no spawn “{ $spawn }”
check-no-way-in = No chain of exits leads here from “{ $first }”
