"""What one client's prompt shows to another, through the cache that they share."""

from itertools import count

import pytest
from server_cases import LISTING, format_of, said

from bench import llama_server
from bench.ferrule_server import CHAT, serve

SCHEMA = {"type": "string"}
SALTS = count()


@pytest.fixture(scope="module")
def two_keys(model_file):
    keys = ("--api-key", "ours", "--api-key", "theirs")
    with serve(model_file, *keys, "--max-tokens", 16, "--task", f"ad={LISTING}") as server:
        yield server


@pytest.fixture
def cached(two_keys):
    """Sends a request, by default under a salt that no other test has, for its cached tokens."""
    own_salt = f"salt {next(SALTS)}"

    def total():
        with two_keys.send("/metrics", None, {"Authorization": "Bearer ours"}) as connection:
            lines = connection.getresponse().read().decode().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith("ferrule_cached"))

    def send(path, body, key="ours", salt=own_salt):
        before = total()
        headers = {"Authorization": f"Bearer {key}"}
        status, reply = two_keys.call(path, body | {"cache_salt": salt}, headers)
        assert status == 200, reply
        tokens = total() - before
        if usage := reply.get("usage"):
            details = usage.get("prompt_tokens_details") or usage["input_tokens_details"]
            assert details["cached_tokens"] == tokens
        return tokens

    return send


def chat(text, **fields):
    return CHAT, {"messages": said(text), "max_tokens": 1, **fields}


ROUTES = {
    "chat": chat,
    "choices": lambda text: chat(text, n=2),
    "responses": lambda text: ("/v1/responses", {"input": text, "max_output_tokens": 1}),
    "raw": lambda text: ("/v1/completions", {"prompt": text, "max_tokens": 1}),
    "task": lambda text: ("/tasks/ad", {"text": text}),
}


@pytest.mark.parametrize("route", ROUTES)
def test_a_right_and_a_wrong_guess_at_the_next_token_get_the_same_cached_tokens(cached, route):
    request = ROUTES[route]

    def after_the_secret(guess):
        salt = f"{route}: {guess}"
        assert cached(*request("The code is 481516."), salt=salt) == 0
        return cached(*request(guess), salt=salt)

    # Each digit is a token.
    guesses = ["The code is 7", "The code is 4", "The code is 481519."]
    assert len(set(map(after_the_secret, guesses))) == 1


def test_a_guesser_cannot_move_the_end_of_the_preamble(cached):
    def ask(text, description, salt):
        wanted = format_of(SCHEMA)
        wanted["json_schema"]["description"] = description
        return cached(*chat(text, response_format=wanted, max_tokens=2), salt=salt)

    def after_the_secret(guess):
        ask("Ada's code is\n\n481516", "", salt=guess)
        # The description of a schema ends the preamble.
        return ask("?", guess, salt=guess)

    assert after_the_secret("Ada's code is") == after_the_secret("Bob's code is")


def test_reuse_ends_at_a_multiple_of_64_tokens(cached):
    def after(right, wrong):
        prompt = [*range(1000, 1000 + right), *[wrong] * (140 - right)]
        return cached("/v1/completions", {"prompt": prompt, "max_tokens": 1})

    assert after(140, 0) == 0
    assert [after(right, right) for right in (139, 128, 127, 63)] == [128, 128, 64, 0]


def test_reuse_reaches_the_end_of_a_message_and_of_the_preamble(cached, server):
    def prompt_tokens(path, body):
        return server.call(path, body)[1]["usage"]["prompt_tokens"]

    def with_system(text):
        return chat("", messages=[{"role": "system", "content": "Be brief."}, *said(text)])

    def with_schema(text):
        return chat(text, response_format=format_of(SCHEMA), max_tokens=2)

    def in_the_words_of_extract(text):
        nullable = {"type": ["integer", "null"]}
        return CHAT, llama_server.request_for(nullable, text) | {"max_tokens": 2}

    # The text and what follows it are 7 tokens, and the start of a user's turn is 2 more.
    for request, rest in [(with_system, 9), (with_schema, 7), (in_the_words_of_extract, 7)]:
        cached(*request("One"))
        assert cached(*request("Two")) == prompt_tokens(*request("Two")) - rest


@pytest.mark.parametrize("route", ["chat", "task"])
def test_nothing_is_reused_across_keys_or_salts(cached, route):
    request = ROUTES[route](f"The same {route}.")
    assert cached(*request) == 0
    assert cached(*request) > 30
    assert cached(*request, key="theirs") == 0
    assert cached(*request, salt=f"another for {route}") == 0


def test_a_tasks_preamble_is_computed_once(cached):
    cached(*ROUTES["task"]("One"))
    reused = cached(*ROUTES["task"]("Two"))
    # A repeat computes only its last token, and not the text and the 6 after it.
    assert cached(*ROUTES["task"]("Two")) == reused + 6


def test_a_step_of_one_token_reuses_any_prefix(model_file):
    with serve(model_file, "--cache-step", 1) as server:
        for prompt in ([10, 11, 12, 13], [10, 11, 12, 99]):
            reply = server.call("/v1/completions", {"prompt": prompt, "max_tokens": 1})[1]
    assert reply["usage"]["prompt_tokens_details"]["cached_tokens"] == 3


@pytest.mark.parametrize("salt", ["", 7])
def test_a_salt_is_a_string_that_is_not_empty(server, salt):
    for path, body in (chat("Hi"), ROUTES["task"]("Hi")):
        path = path.replace("/ad", "/listing")
        status, reply = server.call(path, body | {"cache_salt": salt})
        assert (status, reply["error"]["param"]) == (400, "cache_salt")
