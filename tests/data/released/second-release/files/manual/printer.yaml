kind: printer
paper: a4
backs: long-edge
across: 149.5mm
down: 150mm
a: [1, -0.5]    # the cross on A was 1 mm to the right, and 0.5 mm up
b: [0.5, 0]
