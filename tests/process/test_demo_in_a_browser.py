import asyncio
import contextlib
import re
import shutil
import sqlite3
import sys

import pytest
from playwright.async_api import TimeoutError as PlaywrightTimeout
from playwright.async_api import async_playwright, expect

from bot.hosting.demo import table
from bot.hosting.scenes import SCENES
from tests.support.wire import ROOT

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")


async def run_command(page, name):
    composer = page.locator("#channel-composer-input")
    await composer.press_sequentially(f"/{name}")
    await page.locator(".command-entry", has_text=f"/{name}").first.click()
    await expect(page.locator("#send-message")).to_be_in_viewport(ratio=1)
    await page.locator("#send-message").click()


async def choose(page, menu, option):
    """A redraw closes an open menu, and then a person would open it again."""
    wanted = page.get_by_role("option", name=re.compile(option))
    for _ in range(5):
        await page.locator("#channel-message-list").get_by_text(menu).last.click()
        with contextlib.suppress(PlaywrightTimeout):
            return await wanted.click(timeout=5000)
    pytest.fail(f"{menu} never offered {option}")


async def latest_is_in_view(page, saying):
    latest = page.locator("#channel-message-list > [data-message-id]").last
    await expect(latest).to_contain_text(saying)
    await expect(latest).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("scene", SCENES)
async def test_a_scene_opens_with_buttons_and_no_refusal(scene, tmp_path):
    async with table(tmp_path, scene=scene) as page:
        said = page.channel.history()
        assert said[-1].embeds[0].title.startswith("Try it") and said[-1].components
    assert len(stored_rows(tmp_path / "demo.db")) == 1 + len(SCENES[scene].steps)


async def test_the_page_is_redrawn_for_a_nudge_and_not_under_a_finger(tmp_path, monkeypatch):
    async with table(tmp_path) as page:
        redrawn = asyncio.Event()

        async def refresh():
            redrawn.set()

        monkeypatch.setattr(page, "refresh", refresh)
        await page.viewers[0].slash(page.channel, "table settings", nudge="1 minute")
        asked = page.env.now()
        while (page.capture_time - asked).total_seconds() < 1.5:  # the page's clock keeps up
            assert (page.env.now() - asked).total_seconds() < 30
            await asyncio.sleep(0.1)
        assert not redrawn.is_set()
        page.env.backend.advance_clock(60)
        await asyncio.wait_for(redrawn.wait(), 30)


def stored_rows(file):
    with contextlib.closing(sqlite3.connect(file)) as connection:
        return connection.execute("SELECT * FROM journal").fetchall()


async def test_draw_and_sanity_on_a_phone():
    start = (
        "from tests.support import loopback; from bot.__main__ import main; exit(main(['demo']))"
    )
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-c", start, cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    expect.set_options(timeout=30_000)
    try:
        url = (await asyncio.wait_for(demo.stdout.readline(), 60)).decode().split()[-1]
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
            page = await browser.new_page(viewport={"width": 390, "height": 844})
            await page.goto(url)
            messages = page.locator("#channel-message-list")
            await latest_is_in_view(page, "Try it")
            await run_command(page, "draw")
            await latest_is_in_view(page, re.compile("left in the bag|End of round 1"))
            devtools = await page.context.new_cdp_session(page)
            await devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})  # an old phone
            await page.reload()
            await latest_is_in_view(page, re.compile("left in the bag|End of round 1"))
            await devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

            await page.locator("#viewer-picker").select_option(label="Ada")
            # The GM's private card goes, and then the page is drawn afresh.
            await expect(messages).not_to_contain_text("Players do not see")
            await expect(messages).to_contain_text("The encounter begins")
            await run_command(page, "sanity")
            await choose(page, "The source of the horror", "Ghost")
            await latest_is_in_view(page, "Ada tests Sanity: Ghost")

            # A menu that has been refreshed takes the same choice again.
            await run_command(page, "sheet")
            for verb, outcome in (("Grab", "Ada takes knife"), ("Drop", "Ada drops knife")):
                await choose(page, "Do…", f"^{verb}")
                await choose(page, f"{verb}: which?", "^knife")
                await latest_is_in_view(page, outcome)
            await browser.close()
    finally:
        demo.terminate()
        code = await demo.wait()
    assert code == 0
