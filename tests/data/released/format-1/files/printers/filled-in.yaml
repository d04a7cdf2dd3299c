# Fill this in from the printed calibration sheet. Then: printkit build --printer printer.yaml
kind: printer
format: 1
paper: a4
backs: long-edge
across: 148mm   # the measured length of each line
down: 151mm
a: [1, -0.5]       # where each cross falls on its target: [right, down], in mm
b: [0.5, 0]
