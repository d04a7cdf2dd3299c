kind: cards
template: auto
markup: rich
missing_pictures: blank
cards:
  - {name: Wolf, text: "*Howls*<br>at 2 * 3 <b>moons</b> \\*", image: wolf}
  - {name: Ox, text: Pulls., image: ox.png}
