kind: tiles
rules: shire.yaml
tiles: hexes.csv
hex_size: 50mm
back: plain
