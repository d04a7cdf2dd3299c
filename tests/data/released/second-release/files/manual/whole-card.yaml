kind: template
boxes: [{image: $image}]
