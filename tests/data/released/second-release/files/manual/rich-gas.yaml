kind: tiles
include: battlefield
rules:
  like: battlefield
  properties: {gas: {worth: 1.5}}
  checks: [{apart: {points: some}}]
tiles:
  - name: Halcyon Deep
    hexes:
      - {at: [0, 0], terrain: low, minerals: 2}
      - {at: [1, 0], terrain: high, gas: 2}
