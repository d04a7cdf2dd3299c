# Player aids for both variants. A † marks a ruling: a gap in the variant that printkit fills.
# Each card with a † needs the footnote. `--only naval` picks cards by their game.
kind: cards
format: 1
name: Reference cards
credit: Unofficial variants by Eric Pietrocupo (StarCraft) and Toco (WarCraft)
size: 88x126mm
template: reference
by:
  game:
    battlefield:
      credit: "Eric Pietrocupo’s unofficial variant for StarCraft: The Board Game"
    naval:
      credit: "Toco’s unofficial variant for WarCraft: The Board Game"
      naval: yes
      colour: "#1f5673"
cards:
  - name: Reading a tile
    game: battlefield
    topic: Battlefield 1/8
    diagram: anatomy
    text: |
      Each planet is a **tile**, and each of its areas a **hex**. The name ties it to its resource cards.
      {limit} **Unit limit** for each player, transports aside. It never stops a path. Fill in Moria’s blank one from its planet in the box.
      {minerals} Minerals {gas} Gas {points} Conquest points {strategic} Strategic
      {order} **Order tokens** stack on the hexagon and act on the whole tile. A mobilize order draws troops from every neighbouring tile that has a path to it.
      **Ramps** join a tile’s levels, so inside one tile, levels don’t matter.
      The **numbers** in small discs and the arrowhead only help you to lay out a ready-made map.
  - name: Setup
    game: battlefield
    topic: Battlefield 2/8
    diagram: setup
    footnote: &ruling "† Our ruling, where the variant is silent."
    text: |
      1. **Replace four events:** Emergency Rerouting, Stellar Maelstrom, Navigation Error and Invasion Preparation (fill in its lines first). Sleeve each in front of its original†.
      2. Each of 2 to 6 players takes **two tiles**. Lay one each in turn, then the second in reverse order. The first goes mid-table. Every later tile needs **a connection** to one already down.
      3. As you lay one of your tiles, put your one **base** on it. Bases stand only on low, high or cavern†. You start with no transport.
      4. When all tiles are down, take turns adding **water**, to fill holes or give flyers another way. Water never makes a tile’s position legal.
  - name: Terrain
    game: battlefield
    topic: Battlefield 3/8
    diagram: terrain
    footnote: *ruling
    text: |
      **Stop:** may pass, start and end there. **Cross:** may only pass.
      {ground} **Ground units** keep to low, high and cavern.
      {air} **Flyers** pass over any hex of a tile, but never stop on a cavern. They cross one water hex at most, and never stop on it.
      **Together**, ground units and flyers move as ground units do†, and start and end on low or high.
      Water hexes have a single border and belong to no tile.
  - name: Connections
    game: battlefield
    topic: Battlefield 4/8
    diagram: connections
    footnote: *ruling
    text: |
      Ground units pass from tile to tile only by a **connection**. Where two tiles share a side, compare the bands between their border lines: each terrain has its own.
      {yes} Low meets low.
      {yes} High meets high.
      {yes} A cavern meets low, high or another cavern†.
      {no} Low meets high.
      {no} Islands†, swamps† and water never connect.
  - name: One move
    game: battlefield
    topic: Battlefield 5/8
    diagram: crossing
    footnote: *ruling
    text: |
      A move follows a **path** of touching hexes, of any length, and ends on a different hex.
      It makes **at most one crossing**: a step from one tile onto another, or a flyer’s hop over water.
      {ground} Ground units cross only at a **connection**. So do mixed groups of ground units and flyers†.
      The movers must be able to stand on the start hex. Whatever else stands there never blocks them.
      Every other player is an **enemy**. In these pictures, enemies have a spiked ring.
  - name: Flying
    game: battlefield
    topic: Battlefield 6/8
    diagram: flight
    footnote: *ruling
    text: |
      Flyers and transports need no connection. Their one crossing is either of these:
      • a **step** onto any touching tile;
      • a **hop** from a tile, over exactly one water hex, onto a tile.
      A hop may come back to the tile that it left, and still uses up the crossing†.
      Flyers and empty transports start and end on low, high, island or swamp.
  - name: Enemies
    game: battlefield
    topic: Battlefield 7/8
    diagram: enemies
    footnote: *ruling
    text: |
      {ground} **Ground units**, alone or with flyers†, may end on a hex with any enemy unit or base, but not pass it.
      {air} **Flyers and transports** may end on a hex with an enemy that can attack air, but not pass it. Other units and bases don’t block them, nor does any unit in a cavern.
      {base} **Anti-air module:** no move with a flyer or transport may pass or end on that enemy’s bases, even in a cavern†.
      **Can attack air:** Marine, Ghost, Goliath, Wraith, Battlecruiser, Valkyrie; Dragoon, Archon, Scout, Carrier, Corsair; Hydralisk, Mutalisk, Devourer, Scourge†.
  - name: Transports
    game: battlefield
    topic: Battlefield 8/8
    diagram: transport
    footnote: *ruling
    text: |
      {base} Build one at a base, once you have the **Reaver** (Protoss), **Queen** (Zerg) or **Wraith** (Terran) available.
      {base} Built at a **cavern** base, it stands on any hex of that tile that is no cavern and holds no enemy. With no such hex, it can’t be built there†.
      {transport} It moves as a flyer. It picks up your units anywhere on its path, and sets them **all** down on the last hex.
      {ground} With ground units aboard, it must end on low or high†.
      {no} If it ends where an enemy unit can attack air, it sets its cargo down† and is **destroyed**.

  - name: Building a ship
    game: naval
    topic: Naval 1/4
    diagram: launch
    text: |
      All must agree to ships before the game. They play best with all water in one sea.
      {ship} Each race has **one ship** at most: a pawn in its colour.
      {wood} It costs **3 wood** and is built at the Town Hall, which may have no worker or spell research under construction meanwhile.
      {yes} Launch it on water that touches your town or an outpost. With no such hex, it is lost.
      {gold} For **fleet upgrades**, see the Battles card.
  - name: Moving
    game: naval
    topic: Naval 2/4
    diagram: sailing
    footnote: *ruling
    text: |
      {ship} **Ship:** up to 2 steps, on water only.
      {melee} **Melee and ranged:** 1 step, onto any land but a mountain, or onto their own ship’s hex.
      {worker} **Workers:** the same, but up to 2 steps.
      {wing} **Flyers:** up to 2 steps over anything. They stop on any land, mountains too, or on their own ship’s hex.
      {no} A hex with an enemy unit, worker or outpost is **hostile**; a bare town is not. Entering one ends the move, a ship’s too†. Workers walk into one only if you already have a unit there that is not a worker.
  - name: Riding
    game: naval
    topic: Naval 3/4
    diagram: riding
    footnote: *ruling
    text: |
      {capacity} You may have **3 units and 3 workers** on a hex. The ship takes one unit’s place, so it carries **2 units, flyers included, and 3 workers**.
      All aboard move with the ship, flyers too†. Each takes its own move **before or after** the ship’s:
      1. Move aboard, or start aboard; then the ship sails.
      2. Start aboard; the ship sails; then move off.
      Entering a hostile hex ends the whole move there. A ship can serve as a **bridge**.
  - name: Battles
    game: naval
    topic: Naval 4/4
    diagram: battle
    footnote: *ruling
    text: |
      Battles follow the usual rules, with a fourth attack phase:
      **1** ranged → **2** flying → **3** melee → **4 ships**
      {no} A battle at sea has **no flanks**, and units at sea are no flank to a battle on land.
      {ship} A sunk ship takes **all aboard** with it, flyers too.
      {strength} A ship has **strength 1**, until upgraded to 2† and then 3†. Level 3 is worth 1 victory point†.
      {gold} **Fleet upgrades**, if all agree: stack your ship cards, level 1 on top. Pay 2 gold + 2 wood to take the top one off, once per Spend step. No building is needed†.
