import asyncio
import re
import shutil
import sys

import pytest
from playwright.async_api import async_playwright, expect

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
    await page.locator("#send-message").click()


async def test_draw_and_sanity_in_the_demo():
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
            page = await browser.new_page()
            await page.goto(url)
            messages = page.locator("#channel-message-list")
            await expect(messages).to_contain_text("The encounter begins")
            await run_command(page, "draw")
            await expect(messages).to_contain_text(re.compile("left in the bag|End of round 1"))

            await page.locator("#viewer-picker").select_option(label="Ada")
            # The GM's private card goes, and then the page is drawn afresh.
            await expect(messages).not_to_contain_text("Players do not see")
            await expect(messages).to_contain_text("The encounter begins")
            await run_command(page, "sanity")
            await messages.get_by_text("The source of the horror").first.click()
            await page.get_by_role("option", name=re.compile("Ghost")).click()
            await expect(messages).to_contain_text("Ada tests Sanity: Ghost")
            await browser.close()
    finally:
        demo.terminate()
        code = await demo.wait()
    assert code == 0
