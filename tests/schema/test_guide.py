import re
import subprocess

import pytest

from tools.server import ROOT

GUIDE = (ROOT / "docs" / "frontends.md").read_text()

# The server makes the first roll, but its answer never arrives.
LOSING_AN_ANSWER = """
const realFetch = fetch;
let lost = false;
globalThis.fetch = async (url, options) => {
  const response = await realFetch(url, options);
  if (lost || !url.endsWith("/roll")) return response;
  lost = true;
  console.log("lost");
  throw new TypeError("fetch failed");
};
"""


@pytest.mark.sqlite
@pytest.mark.needs("node")
def test_the_guides_program_finishes_a_game_though_an_answer_is_lost(server):
    program = re.search("```js\n(.*?)```", GUIDE, re.DOTALL)[1]
    program = LOSING_AN_ANSWER + program.replace("http://127.0.0.1:8000", server.url)
    command = ["node", "--input-type=module"]
    said = subprocess.check_output(command, input=program, text=True, timeout=180)
    assert said in ("lost\nAna wins\n", "lost\nBot (easy) wins\n")
