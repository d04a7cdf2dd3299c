# Fleet upgrades for WarCraft: The Board Game. The variant's own cards are not available, so the
# three levels, their strengths and the victory point are printkit's ruling: edit them here.
# If you have the variant's values, take the † and its footnote out with ours.
kind: cards
format: 1
name: Naval upgrades
credit: "Toco’s unofficial variant for WarCraft: The Board Game"
size: 63x88mm
template: ship
by:
  level:
    1: {footnote: This card starts on top of the stack.}
    2: &ours {mark: †, footnote: "† Our ruling, not an official value."}
    3: *ours
cards:
  - {name: Human Sloop, race: Human, colour: "#2763b8", level: 1, strength: 1,
     speed: 2, units: 2, workers: 3, build: "3 {wood} wood", upgrade: "2 {gold} gold + 2 {wood} wood"}
  - {name: Human Frigate, race: Human, colour: "#2763b8", level: 2, strength: 2,
     speed: 2, units: 2, workers: 3, build: "3 {wood} wood", upgrade: "2 {gold} gold + 2 {wood} wood"}
  - {name: Human Galleon, race: Human, colour: "#2763b8", level: 3, strength: 3,
     speed: 2, units: 2, workers: 3, build: "3 {wood} wood", victory: "{victory} 1 victory point†"}

  - {name: Orc Raider, race: Orc, colour: "#b92f28", level: 1, strength: 1,
     speed: 2, units: 2, workers: 3, build: "3 {wood} wood", upgrade: "2 {gold} gold + 2 {wood} wood"}
  - {name: Orc Marauder, race: Orc, colour: "#b92f28", level: 2, strength: 2,
     speed: 2, units: 2, workers: 3, build: "3 {wood} wood", upgrade: "2 {gold} gold + 2 {wood} wood"}
  - {name: Orc Warhulk, race: Orc, colour: "#b92f28", level: 3, strength: 3,
     speed: 2, units: 2, workers: 3, build: "3 {wood} wood", victory: "{victory} 1 victory point†"}

  - {name: Undead Barge, race: Undead, colour: "#7440a5", level: 1, strength: 1,
     speed: 2, units: 2, workers: 3, build: "3 {wood} wood", upgrade: "2 {gold} gold + 2 {wood} wood"}
  - {name: Undead Ghostship, race: Undead, colour: "#7440a5", level: 2, strength: 2,
     speed: 2, units: 2, workers: 3, build: "3 {wood} wood", upgrade: "2 {gold} gold + 2 {wood} wood"}
  - {name: Undead Dreadnought, race: Undead, colour: "#7440a5", level: 3, strength: 3,
     speed: 2, units: 2, workers: 3, build: "3 {wood} wood", victory: "{victory} 1 victory point†"}

  - {name: Night Elf Skiff, race: Night Elf, colour: "#2b8a4b", level: 1, strength: 1,
     speed: 2, units: 2, workers: 3, build: "3 {wood} wood", upgrade: "2 {gold} gold + 2 {wood} wood"}
  - {name: Night Elf Cutter, race: Night Elf, colour: "#2b8a4b", level: 2, strength: 2,
     speed: 2, units: 2, workers: 3, build: "3 {wood} wood", upgrade: "2 {gold} gold + 2 {wood} wood"}
  - {name: Night Elf Flagship, race: Night Elf, colour: "#2b8a4b", level: 3, strength: 3,
     speed: 2, units: 2, workers: 3, build: "3 {wood} wood", victory: "{victory} 1 victory point†"}
