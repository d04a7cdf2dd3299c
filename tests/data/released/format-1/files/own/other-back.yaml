kind: template
boxes:
  - {text: Another back, at: [10, 40], size: [43, 10]}
