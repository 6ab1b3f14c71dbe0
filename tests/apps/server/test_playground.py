import json
import re
import shlex
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

# Chromium logs each 4xx answer itself, whatever the page does with it.
REFUSAL = re.compile(r"Failed to load resource: the server responded with a status of (400|401)")


@pytest.fixture
def page(browser):
    """Every test also shows that the page asks no other origin for anything, and has no fault."""
    context = browser.new_context(permissions=["clipboard-read"])
    page = context.new_page()
    page.set_default_timeout(60_000)
    faults, urls = [], []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: urls.append(request.url))
    yield page
    own_host = urlsplit(page.url).netloc
    context.close()
    assert [fault for fault in faults if not REFUSAL.match(fault)] == []
    assert {urlsplit(url).netloc for url in urls if not url.startswith("data:")} == {own_host}


def run(page, **boxes):
    """Fills the boxes that have these ids, and gives the status in which the run ends."""
    for name, text in boxes.items():
        page.fill(f"#{name}", text)
    page.keyboard.press("Control+Enter")
    page.wait_for_selector("#stop:disabled")
    return page.text_content("#status")


def copied(page, button):
    page.click(button)
    return page.evaluate("navigator.clipboard.readText()")


def test_the_first_example_streams_to_a_valid_value(page, server):
    page.goto(server.url)
    assert run(page) == "Complete"
    text = page.text_content("#value")
    value = json.loads(text)
    assert list(value) == ["name", "age", "emotion", "born", "owns_a_boat"]
    assert 1 <= value["age"] <= 150
    assert value["emotion"] in ("happy", "pensive", "busy")
    assert copied(page, "#copy-value") == text


def test_forced_and_overruled_tokens_are_marked_counted_and_explained(page, server):
    page.goto(server.url)
    schema = '{capital_city_of_france: "Quux" | "Zyzzy"}'
    assert run(page, schema=schema, prompt="What is the capital of France?") == "Complete"
    sources = ("model", "forced", "mask", "budget")
    counts = {source: page.locator(f"#value .{source}").count() for source in sources}
    assert page.locator("#legend b").all_text_contents() == [str(n) for n in counts.values()]
    assert page.locator("#overrulings tr").count() == counts["mask"] > 0

    page.locator("#value .forced").first.hover()
    expect(page.locator("#detail")).to_contain_text("the model was not asked")
    page.locator("#value .mask").last.focus()
    wanted = page.locator("#overrulings tr").last.locator("td").nth(1).text_content()
    expect(page.locator("#detail")).to_contain_text(f"It wanted {wanted}")
    page.keyboard.press("Home")
    expect(page.locator("#value .token").first).to_be_focused()


def test_a_schema_error_is_shown_until_the_next_run(page, server):
    page.goto(server.url)
    assert run(page, schema="{name: strnig}") == "Failed"
    assert "line 1, column 8" in page.text_content("#notice")
    assert run(page, schema="boolean") == "Complete"
    assert page.text_content("#notice") == ""


def test_markup_stays_text(page, server):
    markup = "<img src=x onerror=alert(1)><b>bold</b>"
    page.goto(server.url)
    assert run(page, schema=json.dumps({"const": markup}), prompt=markup) == "Complete"
    assert json.loads(page.text_content("#value")) == markup
    assert page.locator("img, #value b").count() == 0


def test_the_curl_command_holds_the_request_that_was_sent(page, server):
    schema = '{"enum": [9007199254740993, 1.50]}'
    page.goto(server.url)
    with page.expect_request("**/v1/chat/completions") as sent:
        assert run(page, schema=schema, prompt='It\'s "$HOME" \\ `or` not') == "Complete"
    words = shlex.split(copied(page, "#copy-curl"))
    assert f"{server.url}/v1/chat/completions" in words
    assert json.loads(words[-1]) == sent.value.post_data_json
    assert sent.value.post_data_json["structured_outputs"] == {"json": schema}


def test_a_key_is_asked_for_and_never_copied_or_kept(page, keyed_server):
    page.goto(keyed_server.url)
    page.fill("#key", "wrong")
    page.keyboard.press("Enter")
    expect(page.locator("#key-problem")).not_to_be_empty()
    page.fill("#key", keyed_server.key)
    page.keyboard.press("Enter")
    expect(page.locator("#key-box")).to_be_hidden()
    assert run(page, schema="boolean") == "Complete"
    assert keyed_server.key not in copied(page, "#copy-curl")
    page.reload()
    expect(page.locator("#key-box")).to_be_visible()
