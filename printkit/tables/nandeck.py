"""The lists in a nanDECK script, such as [title] = Wolf|Bear|Owl, as rows."""

import re

from printkit.tables.worksheets import Row, Worksheet

_LIST = re.compile(r"^ *\[(\w[\w ]*)\] *= *(.*\|.*)$", re.MULTILINE)


def read_script_lists(text: str) -> Worksheet | None:
    """Each list is a column, and as in nanDECK a short one repeats. None if there are no lists."""
    found = list(_LIST.finditer(text))
    if not found:
        return None
    line = text.count("\n", 0, found[0].start()) + 1
    lists = [[cell.strip('" ') for cell in each[2].split("|")] for each in found]
    cards = (
        Row(line, [cells[n % len(cells)] for cells in lists], n + 1)
        for n in range(max(map(len, lists)))
    )
    header = Row(line, [each[1] for each in found])
    return Worksheet([header, *cards], header=header)
