# yaml-language-server: $schema=.schemas/cards.json
# Player aids for both variants. A † marks a ruling: a gap in the variant that printkit fills.
kind: cards
format: 1
name: Reference cards
size: 88x126mm
template: reference.yaml
cards:
  - name: Reading a tile
    topic: Battlefield 1/8
    diagram: anatomy
    text: |
      Each planet is a **tile**, and each of its areas a **hex**. The name ties it to its resource cards.
      {limit} **Unit limit.** It never stops a path, and transports never count toward it.
      {minerals} Minerals {gas} Gas {points} Conquest points {strategic} Strategic
      {order} **Order tokens** stack on the hexagon and act on the whole tile. A mobilize order draws troops from every neighbouring tile that has a path to it.
      **Ramps** join a tile’s levels, so inside one tile levels don’t matter. The arrowhead points up at turn 0.
      † on these cards marks a printkit ruling.
  - name: Setup
    topic: Battlefield 2/8
    diagram: setup
    text: |
      1. Each of 2 to 6 players takes **two tiles**.
      2. Lay one each in turn, then the second in reverse order. The first goes mid-table. Every later tile needs **a connection** to one already down.
      3. As you lay one of your tiles, put your **base** on it, on low, high or cavern. You start with no transport.
      4. When all tiles are down, take turns adding **water**, to fill holes or give flyers another way. Water never makes a tile’s position legal.
  - name: Terrain
    topic: Battlefield 3/8
    diagram: terrain
    text: |
      **Stop:** may pass, start and end there. **Cross:** may only pass.
      {ground} **Ground units** keep to low, high and cavern.
      {air} **Flyers** pass over any hex of a tile, but never stop on a cavern. They cross one water hex at most, and never stop on it.
      **Together**, ground units and flyers go the way ground units do, and start and end on low or high.
      Water hexes have a single border and belong to no tile.
  - name: Connections
    topic: Battlefield 4/8
    diagram: connections
    text: |
      Ground units pass from tile to tile only by a **connection**. Compare the bands between the border lines, where two tiles share a side.
      {yes} Low meets low.
      {yes} High meets high.
      {yes} A cavern meets low, high or another cavern†.
      {no} Low meets high.
      {no} Islands†, swamps† and water never connect.
  - name: One move
    topic: Battlefield 5/8
    diagram: crossing
    text: |
      A move follows a **path** of touching hexes, of any length, and ends on a different hex.
      It makes **at most one crossing**: a step from one tile onto another, or a flyer’s hop over water.
      {ground} Ground units cross only at a **connection**. So do ground units and flyers that move together.
      The movers must be able to stand on the start hex. Whatever else stands there never blocks them.
      Every other player is an **enemy**.
  - name: Flying
    topic: Battlefield 6/8
    diagram: flight
    text: |
      Flyers and transports need no connection. Their one crossing is either of these:
      • a **step** onto any touching tile;
      • a **hop** from a tile, over exactly one water hex, onto a tile.
      A hop may come back to the tile that it left, and still uses up the crossing†.
      Flyers and empty transports start and end on low, high, island or swamp.
  - name: Enemies
    topic: Battlefield 7/8
    diagram: enemies
    text: |
      {ground} **Ground units**, alone or with flyers, may end on a hex with any enemy unit or base, but not pass it.
      {air} **Flyers and transports** may end on a hex with an enemy that can attack air, but not pass it. Other units, bases, and any units in a cavern don’t block them.
      {base} **Anti-air module:** no move with a flyer or transport may pass or end on that enemy’s bases, even in a cavern†.
      **Can attack air:** Marine, Ghost, Goliath, Wraith, Battlecruiser, Valkyrie; Dragoon, Archon, Scout, Carrier, Corsair; Hydralisk, Mutalisk, Devourer, Scourge†.
  - name: Transports
    topic: Battlefield 8/8
    diagram: transport
    text: |
      {base} Build one at a base, once you have the **Reaver** (Protoss), **Queen** (Zerg) or **Wraith** (Terran) available.
      {transport} It moves as a flyer. It picks up your units anywhere on its path, and sets them **all** down on the last hex.
      {ground} With ground units aboard, it must end on low or high†.
      {no} If it ends where an enemy unit can attack air, it sets its cargo down† and is **destroyed**.

  - name: Building a ship
    topic: Naval 1/4
    naval: yes
    colour: "#1f5673"
    diagram: launch
    text: |
      All players agree to ships before the game. They play best with all water in one sea.
      {ship} Each race has **one ship** at most.
      {wood} It costs **3 wood** and is built at the Town Hall, which may have no worker or spell research under construction meanwhile.
      {yes} Launch it on water that touches your town or an outpost. With no such hex, it is lost.
      {gold} **Fleet upgrades** (optional) cost 2 gold + 2 wood, once per Spend step, and need no building†. The top card gives the strength. Level 3 is worth 1 victory point†.
  - name: Moving
    topic: Naval 2/4
    naval: yes
    colour: "#1f5673"
    diagram: sailing
    text: |
      {ship} **Ship:** up to 2 steps, on water only.
      {melee} **Melee and ranged:** 1 step, onto open land (any but mountain) or their own ship’s hex.
      {worker} **Workers:** the same, up to 2 steps.
      {wing} **Flyers:** up to 2 steps over anything. They stop on land, a mountain or their own ship’s hex.
      {no} A hex with an enemy unit, worker or outpost is **hostile**; a bare town is not. Entering one ends the move, a ship’s too†. Workers walk into one only if you already have a unit there that is not a worker.
  - name: Riding
    topic: Naval 3/4
    naval: yes
    colour: "#1f5673"
    diagram: riding
    text: |
      {capacity} You may have **3 units and 3 workers** on a hex. The ship is one unit, which leaves room for 2 more, flyers included, and 3 workers.
      All aboard move with the ship, flyers too†. Each takes its own move **before or after** the ship’s:
      1. Move aboard, or start aboard; then the ship sails.
      2. Start aboard; the ship sails; then move off.
      Entering a hostile hex in the first part ends the whole move. A ship can serve as a **bridge**.
  - name: Battles
    topic: Naval 4/4
    naval: yes
    colour: "#1f5673"
    diagram: battle
    text: |
      Battles follow the usual rules, with a fourth attack phase:
      **1** ranged → **2** flying → **3** melee → **4 ships**
      {strength} A ship has **strength 1** before upgrades.
      {no} A battle at sea has **no flanks**, and units at sea are no flank to a battle on land.
      {ship} A sunk ship takes **all aboard** with it, flyers too.
