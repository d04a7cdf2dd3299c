kind: game
terrains:
  woods: {}
  dark forest: {}
  fairy ring: {look: forest, colour: orchid}
  lava: {colour: "#c8401e"}
  cold fire: {look: lava, colour: royalblue}
  red desert: {}
  yellow: {}
  limbo: {}
