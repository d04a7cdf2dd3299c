"""CSV files and workbooks to tables, however they were saved."""
