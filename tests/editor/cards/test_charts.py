"""The Cards tab's charts follow the table."""

from support.browser import expect
from support.running import deck


def test_the_charts_follow_an_edit(visit):
    cards = [
        {"name": "Spark", "count": 3, "type": "Fire", "cost": 1, "text": "Deal {sword}."},
        {"name": "Mend", "count": 2, "type": "<b>Water", "cost": 4, "text": "Gain {heart}."},
    ]
    deck(cards, template="auto")
    page = visit("cards")
    page.get_by_label("Show charts").check()
    charts = page.get_by_role("region", name="Charts")
    expect(charts).to_contain_text("5 cards")
    expect(charts.get_by_role("row", name="<b>Water 2")).to_be_visible()
    page.get_by_role("gridcell", name="2", exact=True).last.click()
    page.keyboard.type("6")
    page.keyboard.press("Enter")
    expect(charts).to_contain_text("mean 3, median 4")
    water, fire = (charts.locator("td div").nth(n).bounding_box()["width"] for n in (0, 1))
    assert abs(water - 2 * fire) < 1
