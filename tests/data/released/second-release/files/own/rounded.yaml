kind: template
like: hexagon.yaml
outline: rectangle
radius: 4
by: {name: {Tab: {tint: gold}}}
