kind: cards
template: creature.yaml
cards:
  - {name: Wasp, power: Strikes first., attack: 1, flies: yes}
  - {name: Ox, attack: 4}
