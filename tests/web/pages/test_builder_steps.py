"""The builder's steps on a phone: what only a browser can show."""

from playwright.sync_api import expect

from tests.web.browsing import Table


def test_a_hero_is_built_from_a_starting_point_in_steps(site, phone):
    table, page = Table.made(site, "martin"), phone.with_gm_session().page
    phone.go(f"{table.path}/party").follow("New hero").see("Step 1 of 10")
    phone.act(page.get_by_role("button", name="Healer").click).press("Next")
    expect(page.get_by_role("group", name="Who you are")).to_be_focused()
    expect(page.locator("#sheet")).to_be_hidden()
    # As on an iPhone, this press leaves the caret in the box.
    phone.fill("Name", "Wren").act(lambda: phone.button("Skills").dispatch_event("click"))
    phone.see("Step 6 of 10")
    page.reload()
    phone.ready().see("Step 6 of 10")

    # A folded skill is set in one press, and stays where it is until the step is opened again.
    folded, sing = page.locator("#skills details"), page.locator("[data-key$=' Sing']")
    leads = not folded.locator(sing).count()  # a spare rank may have gone to it
    phone.open("more").act(sing.locator(".ranks span").nth(4).click).see("1 problem")
    expect(page.get_by_role("spinbutton", name="Sing")).to_have_value("5")
    expect(folded.locator(sing)).to_have_count(0 if leads else 1)
    phone.step("Starting point").press("1 problem").see("overspent")
    expect(folded.locator(sing)).to_have_count(0)

    phone.step("Starting point").act(page.get_by_role("button", name="Archer").click)
    phone.press("Replace them").see("Legal").step("Last look")
    expect(page.locator("#sheet")).to_contain_text("Longbow")
    phone.follow("Add to the party").see("Wren joins the party")
