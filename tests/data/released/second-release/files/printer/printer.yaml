# Fill this in from the printed calibration sheet. Then: printkit build --printer printer.yaml
kind: printer
format: 1
paper: letter
backs: short-edge
across: 150mm   # the measured length of each line
down: 150mm
a: [0, 0]       # where each cross falls on its target: [right, down], in mm
b: [0, 0]
