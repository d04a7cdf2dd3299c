# The hex battlefield for StarCraft: The Board Game: a tile for each planet, a hex for each area.
#
# Limits and resources come from fan sources and were not checked against a box (docs/rules.md).
# If your box differs, correct them here. Shapes, terrain and the order of hexes are fixed:
# people have glued these tiles to board, and saved maps depend on them.
#
# An area for ground units only became a cavern, and one for flyers only an island or a swamp.
# The two sources swap the limits of Tarsonis's mineral and gas areas. The tile follows
# RottenNoob/StarcraftBoardGame, which lists all 18 planets and all units. The other source,
# Wiwiweb/Starcraft-Boardgame, has Abaddon, Braken, Chau Sara, Pridewater, Tarsonis and the Zerg.
kind: tiles
format: 1
name: Battlefield
rules: battlefield
hex_size: 75mm
water: 6
tiles:
  - name: Abaddon  # two hexes
    palette: volcanic
    hexes:
      - {at: [0, 0], terrain: high, limit: 4, points: 1}
      - {at: [1, 0], terrain: low, limit: 3, minerals: 3}
  - name: Antiga Prime  # bar
    palette: badlands
    hexes:
      - {at: [0, 0], terrain: high, limit: 4, points: 1}
      - {at: [-1, 0], terrain: low, limit: 3, minerals: 2}
      - {at: [1, 0], terrain: high, limit: 3, minerals: 2}
  - name: Bhekar Ro  # triangle, all low
    palette: steppe
    hexes:
      - {at: [0, 0], terrain: low, limit: 4, gas: 3}
      - {at: [1, 0], terrain: low, limit: 3, minerals: 2}
      - {at: [0, 1], terrain: low, limit: 3, minerals: 1}
  - name: Braken  # bent
    palette: jungle
    hexes:
      - {at: [0, 0], terrain: high, limit: 4, points: 1}
      - {at: [1, 0], terrain: high, limit: 3, gas: 2}
      - {at: [1, 1], terrain: low, limit: 2, minerals: 1}
  - name: Chau Sara  # triangle
    palette: scorched
    hexes:
      - {at: [0, 0], terrain: low, limit: 4, gas: 1}
      - {at: [1, -1], terrain: high, limit: 3, points: 1}
      - {at: [1, 0], terrain: low, limit: 3, minerals: 2}
  - name: Dylar IV  # diamond
    palette: shipyard
    hexes:
      - {at: [0, 0], terrain: high, limit: 3, points: 1}
      - {at: [1, -1], terrain: high, limit: 3, gas: 2}
      - {at: [1, 0], terrain: low, limit: 3, minerals: 2}
      - {at: [0, 1], terrain: low, limit: 2, minerals: 2}
  - name: Halcyon  # bent
    palette: meadow
    hexes:
      - {at: [0, 0], terrain: low, limit: 4, gas: 1}
      - {at: [1, -1], terrain: high, limit: 3, minerals: 2}
      - {at: [2, -1], terrain: high, limit: 3, points: 1}
  - name: Helios  # worm
    palette: desert
    hexes:
      - {at: [0, 0], terrain: high, limit: 2, points: 1}
      - {at: [0, 1], terrain: low, limit: 4, minerals: 2}
      - {at: [0, 2], terrain: high, limit: 2, points: 1}
      - {at: [1, -1], terrain: low, limit: 3, gas: 1}
  - name: Pridewater  # bent, all low
    palette: lagoon
    hexes:
      - {at: [0, 0], terrain: low, limit: 4, minerals: 3}
      - {at: [1, 0], terrain: low, limit: 4, gas: 2}
      - {at: [-1, 1], terrain: low, limit: 3, minerals: 1}
  - name: Tarsonis  # bar
    palette: city
    hexes:
      - {at: [0, 0], terrain: high, limit: 3, points: 1}
      - {at: [1, 0], terrain: low, limit: 4, minerals: 2}
      - {at: [2, 0], terrain: high, limit: 3, gas: 2}
  - name: Torus  # arch
    palette: fungal
    hexes:
      - {at: [0, 0], terrain: high, limit: 2, points: 2}
      - {at: [1, 0], terrain: high, limit: 2, minerals: 1}
      - {at: [1, 1], terrain: low, limit: 4, gas: 2}
      - {at: [-1, 1], terrain: low, limit: 2, minerals: 1}
  - name: Vyctor V  # two hexes
    palette: glacier
    hexes:
      - {at: [0, 0], terrain: high, limit: 3, points: 2}
      - {at: [1, 0], terrain: low, limit: 4, gas: 1}
  - name: Avernus Station  # triangle
    expansion: Brood War
    palette: ember
    hexes:
      - {at: [0, 0], terrain: island, limit: 2, points: 1}
      - {at: [-1, 1], terrain: cavern, limit: 3, minerals: 1}
      - {at: [0, 1], terrain: cavern, limit: 4, gas: 3}
  - name: Erebus Station  # two hexes
    expansion: Brood War
    palette: midnight
    hexes:
      - {at: [0, 0], terrain: cavern, limit: 4, strategic: true}
      - {at: [1, 0], terrain: island, limit: 3, points: 2}
  - name: Gehenna Station  # bent
    expansion: Brood War
    palette: sulphur
    hexes:
      - {at: [0, 0], terrain: swamp, limit: 2, strategic: true}
      - {at: [1, 0], terrain: cavern, limit: 3, minerals: 2}
      - {at: [1, 1], terrain: cavern, limit: 3, gas: 2}
  - name: Hydrax  # diamond
    expansion: Brood War
    palette: fen
    hexes:
      - {at: [0, 0], terrain: swamp, limit: 3, strategic: true}
      - {at: [1, 0], terrain: low, limit: 3, minerals: 2}
      - {at: [1, 1], terrain: swamp, limit: 2, points: 1}
      - {at: [0, 1], terrain: high, limit: 2, gas: 3}
  - name: Moria  # trapezoid
    expansion: Brood War
    palette: copper
    hexes:
      - {at: [0, 0], terrain: high, limit: 3, minerals: 1}
      - {at: [1, 0], terrain: swamp, limit: 3, gas: 1, points: 1}
      - {at: [-1, 1], terrain: high, limit: 2, minerals: 2}
      - {at: [0, 1], terrain: low, limit: 2, gas: 2}
      - {at: [1, 1], terrain: low}  # no source lists this area: write its limit in the empty badge
  - name: Paladino Belt  # pistol
    expansion: Brood War
    palette: asteroid
    hexes:
      - {at: [0, 0], terrain: island, limit: 3, points: 1}
      - {at: [1, 0], terrain: high, limit: 3, minerals: 1}
      - {at: [2, 0], terrain: island, limit: 2, points: 1}
      - {at: [0, 1], terrain: low, limit: 2, minerals: 2}
