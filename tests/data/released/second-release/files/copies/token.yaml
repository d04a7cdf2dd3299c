# yaml-language-server: $schema=.schemas/template.json
# A round token. Columns: name, value, icon, image, colour.
# A value prints large, with the name small beneath it; an icon or an image goes above them.
kind: template
format: 1
size: 25x25mm
outline: circle
safe_zone: 1.5
optional: [value, icon, image, colour]
boxes:
  - {shape: rectangle, fill: "#2c526d"}
  - {shape: rectangle, fill: $colour}
  - {shape: ellipse, at: [1.9, 1.9], size: [21.2, 21.2], fill: "#d9b25a", stroke: "#4a3413",
     line: 0.15}
  - {shape: ellipse, at: [2.5, 2.5], size: [20, 20], fill: ["#fffdf5", "#f1e6c8"],
     stroke: "#4a3413", line: 0.15}
  - {shape: ellipse, at: [2.6, 2.6], size: [19.8, 19.8], fill: [white, pale $colour], if: colour}

  # A picture fills the face, and the words lie on a label across it.
  - {image: $image, at: [2.55, 2.55], size: [19.9, 19.9], radius: 10}
  - {if: [image, "name !="], shape: rectangle, at: [4, 14.6], size: [17, 4.2], radius: 2.1,
     fill: "#fffdf5", stroke: "#4a3413", line: 0.15}
  - {if: image, text: $name, at: [4.4, 14.7], size: [16.2, 4], bold: true, font_size: 7.5,
     align: centre, valign: middle}
  - {if: [image, "value !="], shape: ellipse, at: [8.9, 2.2], size: [7.2, 7.2], fill: "#fffdf5",
     stroke: "#4a3413", line: 0.15}
  - {if: image, text: $value, at: [9.2, 3.5], size: [6.6, 4.6], bold: true, font_size: 10,
     align: centre, valign: middle}

  # An icon, over the name or the value, or beside the value where there are both.
  - {if: [image =, value =, name =], icon: $icon, at: [5.5, 5.5], size: [14, 14]}
  - {if: [image =, value =, "name !="], icon: $icon, at: [7.5, 4], size: [10, 10]}
  - {if: [image =, "value !=", name =], icon: $icon, at: [8, 3.8], size: [9, 9]}
  - {if: [image =, "value !=", name =, icon], text: $value, at: [6, 13], size: [13, 7],
     bold: true, font_size: 16, align: centre, valign: middle}
  - {if: [image =, "value !=", "name !=", icon], text: "{$icon}$value", at: [5, 6], size: [15, 8.4],
     bold: true, font_size: 19, align: centre, valign: middle}
  - {if: [image =, icon], text: $name, at: [4.2, 14.2], size: [16.6, 6], bold: true,
     font_size: 8, align: centre}

  # Words alone.
  - {if: [image =, icon =, name =], text: $value, at: [4.5, 6], size: [16, 13], bold: true,
     font_size: 30, align: centre, valign: middle}
  - {if: [image =, icon =, "name !="], text: $value, at: [6, 4.8], size: [13, 10], bold: true,
     font_size: 24, align: centre, valign: middle}
  - {if: [image =, icon =, "value !="], text: $name, at: [4.2, 14.6], size: [16.6, 6], bold: true,
     font_size: 8, align: centre}
  - {if: [image =, icon =, value =], text: $name, at: [3.9, 7.3], size: [17.2, 10.4], bold: true,
     font_size: 22, align: centre, valign: middle}

# The back has the same colour, and tells nothing else.
back:
  - {shape: rectangle, fill: "#2c526d"}
  - {shape: rectangle, fill: $colour}
  - {unless: colour, drawing: rosette, style: round, colour: "#2c526d", at: [2.5, 2.5], size: [20, 20]}
  - {if: colour, drawing: rosette, style: round, colour: deep $colour, at: [2.5, 2.5], size: [20, 20]}
