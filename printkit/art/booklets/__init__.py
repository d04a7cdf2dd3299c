"""A booklet as pages: `blocks` cuts its text into rows, which `flow` lays in columns."""
