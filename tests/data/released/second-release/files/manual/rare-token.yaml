kind: template
like: token
boxes:
  - {if: [rare, value >= 5], icon: star, at: [10, 18], size: [5, 5], opacity: 0.8}
