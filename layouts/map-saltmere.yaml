# One way to lay Saltmere. For another: printkit generate --tileset saltmere
kind: map
format: 1
name: Saltmere island
tileset: saltmere
tiles:
  - {name: The Mere, at: [0, 0]}
  - {name: Pasture, at: [0, -1]}
  - {name: Forest, at: [1, -1]}
  - {name: Field, at: [1, 0]}
  - {name: Forest, at: [0, 1]}
  - {name: Pasture, at: [-1, 1]}
  - {name: Forest, at: [-1, 0]}
  - {name: Forest, at: [0, -2]}
  - {name: Clay Pit, at: [1, -2]}
  - {name: Pasture, at: [2, -2]}
  - {name: Clay Pit, at: [2, -1]}
  - {name: Mountain, at: [2, 0]}
  - {name: Pasture, at: [1, 1]}
  - {name: Field, at: [0, 2]}
  - {name: Mountain, at: [-1, 2]}
  - {name: Clay Pit, at: [-2, 2]}
  - {name: Field, at: [-2, 1]}
  - {name: Pasture, at: [-2, 0]}
  - {name: Field, at: [-1, -1]}
  - {name: Sea, at: [0, -3]}
  - {name: Market Quay, at: [1, -3]}
  - {name: Sea, at: [2, -3]}
  - {name: Sea, at: [3, -3]}
  - {name: Wool Quay, at: [3, -2], turn: 1}
  - {name: Sea, at: [3, -1]}
  - {name: Sea, at: [3, 0]}
  - {name: Corn Quay, at: [2, 1], turn: 2}
  - {name: Sea, at: [1, 2]}
  - {name: Sea, at: [0, 3]}
  - {name: Market Quay, at: [-1, 3], turn: 4}
  - {name: Sea, at: [-2, 3]}
  - {name: Sea, at: [-3, 3]}
  - {name: Timber Quay, at: [-3, 2], turn: 5}
  - {name: Sea, at: [-3, 1]}
  - {name: Sea, at: [-3, 0]}
  - {name: Salt Quay, at: [-2, -1]}
  - {name: Sea, at: [-1, -2]}
tokens:
  - {at: [0, -1], roll: 11}
  - {at: [1, -1], roll: 8}
  - {at: [1, 0], roll: 3}
  - {at: [0, 1], roll: 2}
  - {at: [-1, 1], roll: 11}
  - {at: [-1, 0], roll: 3}
  - {at: [0, -2], roll: 10}
  - {at: [1, -2], roll: 5}
  - {at: [2, -2], roll: 4}
  - {at: [2, -1], roll: 12}
  - {at: [2, 0], roll: 8}
  - {at: [1, 1], roll: 4}
  - {at: [0, 2], roll: 6}
  - {at: [-1, 2], roll: 10}
  - {at: [-2, 2], roll: 9}
  - {at: [-2, 1], roll: 5}
  - {at: [-2, 0], roll: 9}
  - {at: [-1, -1], roll: 6}
