kind: printer
format: 1
paper: letter
backs: long-edge
across: 149.5mm   # the measured length of each line
down: 150mm
a: [0.5, 0]       # where each cross falls on its target: [right, down], in mm
b: [0, 0]
