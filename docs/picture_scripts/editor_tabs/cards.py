"""The Cards tab, with a table pasted into a new deck."""

from support.browser import open_tab, press, says

TABLE = """Name\tType\tCost\tText\tCount
Grey Wolf\tCreature\t2\tGets +1 {strength} for each other wolf.\t4
Fireball\tSpell\t3\tDeal **3 damage** to any creature.\t2
Old Shield\tArmour\t1\tIgnore the first hit in each battle.\t2
Barn Owl\tCreature\t1\tLook at the top card of any deck.\t3
Buried Chest\tTreasure\t0\tGain 3 {gold}.\t1
Thick Fog\tSpell\t2\tNobody attacks this turn.\t2"""


def shoot(page, save) -> None:
    open_tab(page, "Cards")
    press(page, "New deck")
    page.get_by_role("img", name="New card").wait_for()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", TABLE)
    page.keyboard.press("ControlOrMeta+v")
    page.get_by_role("gridcell", name="Fireball").click()
    page.get_by_text("Pasted 6 cards").wait_for(state="detached")
    says(page, "Ready")
    save("editor-cards")
