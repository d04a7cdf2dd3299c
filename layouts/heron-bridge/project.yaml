# Heron Bridge: a small wargame, as an example of a whole game in one folder (docs/tutorial.md).
kind: project
format: 1
name: Heron Bridge
version: v1
credit: A wargame for two, and printkit’s example. It has had no playtest.
parts:
  - rules.md
  - {file: aid.md, size: a6, copies: 2}
  - board.yaml
  - {file: units.csv, size: 16mm, backs: long-edge}
  - {file: events.csv, size: mini european, backs: long-edge}
