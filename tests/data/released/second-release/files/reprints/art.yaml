kind: cards
cards: [{name: Wolf, image: ../own/art/Wolf.png}]
