kind: cards
cards:
  - {name: Mist, text: "*Not* <i>rich</i>, but **bold** {gold}", cost: 2, strength: 007}
