"""CSV files, workbooks and lists as tables: their headers, rows and columns' roles."""
