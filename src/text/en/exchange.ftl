### The command line prints these too, so DIGITS() keeps their numbers free of separators.

## The "Export as" menu

exchange-glb-name = glTF
exchange-glb-purpose = For Godot, Unity and Blender
exchange-glb-lit-name = glTF for your own lights
exchange-glb-lit-purpose = The same, with no light baked in
exchange-vox-name = MagicaVoxel
exchange-vox-purpose = Coloured cubes
exchange-json-name = JSON
exchange-json-purpose = All of the map, as data
exchange-png-name = Tile sheet
exchange-png-purpose = To paint over and import

## Writing glTF

exchange-glb-land = The land around the map is left out; its settings are in the extras.

## Writing a tile sheet

exchange-png-no-types = the map has no block types, so it has no tiles
exchange-png-stretched = Tiles of { DIGITS($side) } pixels are stretched unevenly, to the { DIGITS($largest) } of the largest.
exchange-png-unused-tiles = Custom tiles that no block type uses are left out: { DIGITS($count) }.
exchange-png-too-tall = The sheet has { DIGITS($count) } rows. To import it again, cut it to { DIGITS($most) } or fewer.

## Writing MagicaVoxel files

exchange-vox-too-many = the map has { DIGITS($count) } blocks, and a .vox file that voxpad can read holds { DIGITS($most) }
exchange-vox-too-high = the scene is { DIGITS($height) } voxels high, and MagicaVoxel's world ends at { DIGITS($most) }: it may move or cut what lies above
exchange-vox-shapes =
    { $count ->
        [one] slabs, stairs and ramps became cubes: { DIGITS($count) } block
       *[other] slabs, stairs and ramps became cubes: { DIGITS($count) } blocks
    }
exchange-vox-tiles =
    { $count ->
        [one] the tiles of { DIGITS($count) } block type became plain colours
       *[other] the tiles of { DIGITS($count) } block types became plain colours
    }
exchange-vox-merged = { DIGITS($count) } colours were merged into the { DIGITS($most) } of a .vox file
exchange-vox-invisible =
    { $count ->
        [one] { DIGITS($count) } invisible block type became clear glass
       *[other] { DIGITS($count) } invisible block types became clear glass
    }
exchange-vox-lit-glass =
    { $count ->
        [one] { DIGITS($count) } block type kept light but not transparency
       *[other] { DIGITS($count) } block types kept light but not transparency
    }
exchange-vox-names =
    { $count ->
        [one] left out the names, tags and solidity of { DIGITS($count) } block type
       *[other] left out the names, tags and solidity of { DIGITS($count) } block types
    }
exchange-vox-markers =
    { $count ->
        [one] left out { DIGITS($count) } marker
       *[other] left out { DIGITS($count) } markers
    }
exchange-vox-sea = left out the sea
exchange-vox-terrain = left out the terrain's settings
exchange-vox-properties = left out the map's properties and its character
exchange-vox-origin = left out the map's origin and the empty space around its blocks

## Reading MagicaVoxel files

exchange-vox-empty = the file shows no voxels, so the map is empty
exchange-vox-hidden =
    { $count ->
        [one] left out { DIGITS($count) } hidden part
       *[other] left out { DIGITS($count) } hidden parts
    }
exchange-vox-animated = took only the first frame of the animation
exchange-vox-metals =
    { $count ->
        [one] made { DIGITS($count) } metallic colour matte
       *[other] made { DIGITS($count) } metallic colours matte
    }
exchange-vox-colourless =
    { $count ->
        [one] left out { DIGITS($count) } voxel with no colour
       *[other] left out { DIGITS($count) } voxels with no colour
    }

## Reading Minecraft builds. $list holds the names of blocks.

exchange-schem-matched =
    { $blocks ->
        [one] { DIGITS($blocks) } block of { DIGITS($kinds) } kind became the nearest built-in block: { $list }
       *[other]
            { $kinds ->
                [one] { DIGITS($blocks) } blocks of { DIGITS($kinds) } kind became the nearest built-in block: { $list }
               *[other] { DIGITS($blocks) } blocks of { DIGITS($kinds) } kinds became the nearest built-in block: { $list }
            }
    }
exchange-schem-plain =
    { $blocks ->
        [one] { DIGITS($blocks) } block of { DIGITS($kinds) } kind had no match, and kept the name with a plain colour: { $list }
       *[other]
            { $kinds ->
                [one] { DIGITS($blocks) } blocks of { DIGITS($kinds) } kind had no match, and kept the name with a plain colour: { $list }
               *[other] { DIGITS($blocks) } blocks of { DIGITS($kinds) } kinds had no match, and kept the name with a plain colour: { $list }
            }
    }
exchange-schem-surplus =
    { $blocks ->
        [one] { DIGITS($blocks) } block of { DIGITS($kinds) } kind became stone, as the map can hold no more block types: { $list }
       *[other]
            { $kinds ->
                [one] { DIGITS($blocks) } blocks of { DIGITS($kinds) } kind became stone, as the map can hold no more block types: { $list }
               *[other] { DIGITS($blocks) } blocks of { DIGITS($kinds) } kinds became stone, as the map can hold no more block types: { $list }
            }
    }
exchange-schem-match = { $theirs } as { $ours }
exchange-and-more = { $list } and { DIGITS($count) } more
exchange-schem-alike =
    { $blocks ->
        [one] { DIGITS($blocks) } block kept its name, with the look of a built-in one: { $list }
       *[other] { DIGITS($blocks) } blocks kept their names, with the look of a built-in one: { $list }
    }
exchange-schem-reshaped =
    { $blocks ->
        [one] { DIGITS($blocks) } block took the nearest shape: { $list }
       *[other] { DIGITS($blocks) } blocks took the nearest shape: { $list }
    }
exchange-schem-waterlogged =
    { $count ->
        [one] left out the water in { DIGITS($count) } waterlogged block
       *[other] left out the water in { DIGITS($count) } waterlogged blocks
    }
exchange-schem-contents =
    { $count ->
        [one] left out the contents and text of { DIGITS($count) } block
       *[other] left out the contents and text of { DIGITS($count) } blocks
    }
exchange-schem-entities = left out mobs, items and other entities: { DIGITS($count) }
